"""The comparison of the server's answers with the phone's can fail."""

import pytest

from tests.evenings import FOUR, STANDARD, stored

from .markup import html_lines
from .side_by_side import side_by_side


@pytest.fixture
def menu_with(settings, tmp_path):
    """Puts this in place of the menu's template, for the server and for the phone."""

    def replace(source):
        (tmp_path / "match/panels").mkdir(parents=True)
        (tmp_path / "match/panels/menu.html").write_text(source)
        engine = settings.TEMPLATES[0]
        settings.TEMPLATES = [engine | {"DIRS": [tmp_path, *engine["DIRS"]]}]

    return replace


@pytest.mark.parametrize(
    ("source", "complaint"),
    [
        ("<p>{{ match.watch_key }}</p>", "1 of 1 answers differ"),
        (
            "{% if match.group.name %}Never shown{% endif %}",
            "lacks match.group.name in match/panels/menu.html",
        ),
        ("{{ match.title|upper }}", "The phone lacks upper"),
    ],
)
def test_a_template_that_gains_what_the_phone_lacks_is_caught(owner, group, menu_with, source, complaint):
    menu_with(source)
    with pytest.raises(AssertionError, match=complaint), side_by_side(owner) as phone:
        phone.get(stored(group).get_absolute_url() + "menu")


def test_a_total_that_differs_is_caught(owner, group, monkeypatch):
    monkeypatch.setattr("scoresheet.presenters.standings._to_go", lambda total, rules: 7)
    with pytest.raises(AssertionError, match=r"-'7 to go'\n\+'368 to go'"), side_by_side(owner) as phone:
        phone.get(stored(group, FOUR, STANDARD[:2]).get_absolute_url())


def test_only_what_is_new_each_time_is_passed_over():
    form = '<input name="{}" value="{}"><time datetime="{}" data-style="date">{}</time>'.format
    drawn = html_lines(form("token", "a", "2020", "1 Jan"))
    assert drawn == html_lines(form("token", "b", "2020", "2020-01-01"))
    assert drawn != html_lines(form("token", "", "2020", "1 Jan"))
    assert drawn != html_lines(form("token", "a", "2021", "1 Jan"))
    assert html_lines(form("winners", "1", "", "")) != html_lines(form("winners", "2", "", ""))
    assert html_lines("<p>&lt;b&gt;</p>") != html_lines("<p><b></p>")
