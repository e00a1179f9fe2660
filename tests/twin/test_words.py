"""Every kind of log line and news reads the same on the phone as on the server."""

import json
from itertools import product

import pytest
from django.utils import translation

from scoresheet.rules import EDITIONS
from scoresheet.rules.settings import settings_of
from scoresheet.text import events, news, results, say
from tests.language.fixtures import made_up_language, made_up_locale  # noqa: F401
from tests.test_events import ASKED, EVENTS, HANDS, NEWS, POOL, RULES

from .mistakes import JOKER
from .node import in_node

# A team takes the plural, and a name that runs backwards is set apart.
NAMES = ("Ben", "Ben & Dan", "שרה", "100%(name)s")
OTHER_CARD = JOKER | {"key": "custom2", "name": "Ben"}
LISTS = {
    "customCards": (
        [],
        [JOKER],
        [JOKER, OTHER_CARD],
        [OTHER_CARD | {"key": "custom1", "points": 5, "copies": 1}],
    ),
    "tableRules": ([], ["Sing"], ["Ben"], ["Sing", "Ben"]),
}


def rules_changed(*changes, **facts):
    settings = [
        {"key": key, "old": old, "new": new, "idle": key == "roundLimit"} for key, old, new in changes
    ]
    asked = {"asked": [key for key, *_ in changes] or ["scoringMode"], "settings": settings}
    return {"kind": "rules_changed", **RULES, **ASKED, **asked, **facts}


def all_events():
    yield from ({"kind": kind, **facts} for kind, facts, *_ in EVENTS)
    nothing = {"out": None, "scores": []}
    yield {"kind": "deal_added", "number": 1, "deal": nothing, "sat_out": []}
    yield {"kind": "deal_corrected", "number": 1, "deal": HANDS, "was": POOL, "left_out": [], "dealt_in": []}
    for method, reading in product(("winnerCollects", "ownHandCounts"), (None, "as_written", "rescored")):
        yield rules_changed(method=method, reading=reading, kept_target=500)
    for edition in EDITIONS.values():
        changes = [(key, each.allowed[0], each.allowed[-1]) for key, each in settings_of(edition).items()]
        yield from (rules_changed(*changes[-count:], edition=edition.key) for count in (2, 3, len(changes)))
    for key, values in LISTS.items():
        yield from (rules_changed((key, old, new)) for old, new in product(values, values))


def with_each_name(items):
    text = json.dumps(items)
    return [item for name in NAMES for item in json.loads(text.replace("Ben", name).replace("Anna", name))]


@pytest.mark.parametrize("made_up", [False, True], ids=["English", "made up"])
def test_the_log_and_its_news_read_the_same(made_up, request):
    stored = with_each_name(list(all_events()))
    stored += [{"kind": "undone", "undone": each} for each in stored if events.undo_name(each)]
    items = with_each_name([{"kind": kind, **facts} for kind, facts, _ in NEWS])
    lines = [[], *([each | {"count": count}] for each in items for count in (1, 2, 3)), items]
    summaries = [
        {"state": state, "standings": [{"name": name, "won": name in NAMES[first:last]} for name in NAMES]}
        for state in results.STATES
        for first, last in ((0, 0), (0, 1), (1, 2), (0, 3))
    ]
    assert {each["kind"] for each in stored} == events.KINDS
    assert {each["kind"] for each in items} == news.KINDS

    with translation.override(request.getfixturevalue("made_up_language") if made_up else "en"):
        twin = in_node("words.js", {"events": stored, "news": lines, "summaries": summaries})
        python = [*map(events.log_line, stored), *map(events.undo_name, stored), *map(news.news_line, lines)]
        assert twin == list(map(say, [*python, *map(results.verdict, summaries)]))
    assert ("Ben joined." in twin) != made_up
