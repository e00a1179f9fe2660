import re
from pathlib import Path

STYLESHEETS = Path(__file__).parents[1] / "static" / "css"


def test_no_selector_with_has_ends_in_a_star():
    """Chromium would restyle the whole page for each new total."""
    text = "".join(path.read_text() for path in STYLESHEETS.glob("*.css"))
    selectors = re.findall(r"[^{}]+(?=\{)", re.sub(r"/\*.*?\*/", "", text, flags=re.DOTALL))
    with_has = [each.strip() for each in selectors if ":has(" in each]
    assert with_has
    assert [each for each in with_has if re.search(r"\) [^()]*\*($|,)", each)] == []
