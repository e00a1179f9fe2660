"""An answer as a browser would take it in, without what is new each time that it is drawn."""

import json
import re
from html.parser import HTMLParser

# Hidden fields whose value is random, or names the server's own state of the match.
_ONE_TIME = ("token", "csrfmiddlewaretoken", "revision")
# The first two tell the phone's state from the server's, and the last moves the phone's copy on.
_OWN_STATE = ("local", "revision", "step")
_SPACES = re.compile(r"[ \t\r\n]+")


class _Parsed(HTMLParser):
    def __init__(self):
        super().__init__()
        self.lines, self.inside = [], ("", {})

    def handle_starttag(self, tag, attributes):
        self.inside = tag, dict(attributes)
        is_one_time = tag == "input" and self.inside[1].get("name") in _ONE_TIME
        shown = [
            (name, "…" if is_one_time and name == "value" and text else text) for name, text in attributes
        ]
        self.lines.append(f"<{tag} {sorted(shown, key=lambda each: each[0])}>")

    def handle_endtag(self, tag):
        self.inside = "", {}
        self.lines.append(f"</{tag}>")

    def handle_data(self, text):
        tag, attributes = self.inside
        if attributes.get("type") == "application/json":
            own = _OWN_STATE if attributes["id"] == "state" else ()
            self.lines += json_lines({key: each for key, each in json.loads(text).items() if key not in own})
        elif not (tag == "time" and "data-style" in attributes):  # a script rewrites that text
            self.lines.append(repr(_SPACES.sub(" ", text)))


def html_lines(html):
    """One for each tag and each run of text."""
    parsed = _Parsed()
    parsed.feed(html)
    parsed.close()
    return parsed.lines


def json_lines(data):
    """JavaScript does not tell 22.0 from 22."""
    plain = json.loads(
        json.dumps(data), parse_float=lambda text: float(text) if float(text) % 1 else int(float(text))
    )
    return json.dumps(plain, indent=1, sort_keys=True, ensure_ascii=False).splitlines()


def undo_id(html):
    """The change that the Undo button names."""
    found = re.search(r'name="change" value="([^"]*)"', html)
    return found[1] if found else None
