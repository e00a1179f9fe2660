"""The twin and Python make the same of every worked case, and of seeded random matches."""

import json

import pytest
from django.utils import translation

from scoresheet.rules import EDITIONS, Ending, Flag, Format, Uncounted, refusals
from scoresheet.rules.highlights import Feat
from scoresheet.rules.messages import Sentence
from scoresheet.rules.settings import settings_of
from tests.language.fixtures import made_up_language, made_up_locale  # noqa: F401
from tests.test_scoring_cases import CASES

from .node import in_node
from .random_matches import random_matches
from .readings import Reader

NO_TRIES = dict.fromkeys(("deals", "adjustments", "seats", "changes", "starts"), ())
# No random match comes near these. test_input.py has them.
TRIED_ELSEWHERE = {"too_many_deals", "too_many_adjustments", "unshowable_name", "long_name", "blank_name"}


def agreed(matches, reader=None):
    """What the twin reads in each match, once Python has read the same."""
    reader, twins = reader or Reader(), in_node("readings.js", matches)
    for match, twin in zip(matches, twins, strict=True):
        python = reader.read(match)
        assert twin.keys() == python.keys()
        for part in python:
            # As text, since Python holds True equal to 1.
            assert json.dumps(twin[part]) == json.dumps(python[part]), f"{part} of {match['name']}"
    return twins


def from_file(name, file):
    """A seat's id is its place at the table."""
    ids = {player["name"]: place for place, player in enumerate(file["players"])}
    seat = {"startingScore": 0, "left": False, "sittingOut": False, "stayedOut": False, "playsNext": None}
    deals = [
        {
            "key": f"deal{index}",
            "method": deal["method"],
            "out": ids.get(deal["out"]),
            "dealtIn": [ids[player] for player in ids if player not in deal.get("absent", ())],
            "entries": [[ids[player], entry] for player, entry in deal["entries"].items()],
            "dealer": None,
        }
        for index, deal in enumerate(file["deals"])
    ]
    return {"name": name, "endedEarly": False, "abandoned": False, "dealer": None, "tries": NO_TRIES} | {
        **file,
        "seats": [seat | player | {"id": ids[player["name"]]} for player in file["players"]],
        "deals": deals,
        "adjustments": [
            {"note": "", "seat": ids[each["player"]]} | each for each in file.get("adjustments", ())
        ],
    }


def test_the_twin_gets_every_worked_case_right():
    for case, twin in zip(
        CASES, agreed([from_file(case["name"], case["match"]) for case in CASES]), strict=True
    ):
        names = [player["name"] for player in case["match"]["players"]]
        assert case["expected"] == {
            "finished": twin["ending"] is not None,
            "countedDeals": twin["counted deals"],
            "winners": [names[seat] for seat in twin["winners"]],
            "standings": [
                {"player": names[seat], "total": total, "rank": rank}
                for seat, total, rank, *_ in twin["standings"]
            ],
            "flags": [
                {"deal": deal, "flag": flag} for deal, row in enumerate(twin["flags"], 1) for flag in row
            ],
        }, case["name"]


def test_a_win_by_a_twentieth_is_a_close_finish_on_both():
    deals = [
        {"method": "winnerCollects", "out": name, "entries": {name: points}}
        for name, points in (("Ben", 475), ("Anna", 500))
    ]
    file = {"settings": {}, "players": [{"name": "Anna"}, {"name": "Ben"}], "deals": deals}
    (twin,) = agreed([from_file("a close finish", file)])
    assert [feat for feat, *_ in twin["highlights"]] == [
        Feat.COMEBACK,
        Feat.MARGIN,
        Feat.HAUL,
        Feat.DEALS_WON,
    ]


@pytest.mark.parametrize("count", [400, pytest.param(5000, marks=pytest.mark.drill)])
def test_the_twin_agrees_on_random_matches_that_reach_every_rule(count):
    matches, reader = random_matches(range(count)), Reader()
    read = agreed(matches, reader)

    tables = [match["settings"] for match in matches]
    assert {(each["edition"], each["format"]) for each in tables} == {
        (edition, format) for edition in EDITIONS for format in Format
    }
    assert {key for each in tables for key in each} > {
        key for box in EDITIONS.values() for key in settings_of(box)
    }
    assert {each["ending"] for each in read} == {*Ending, None}
    assert {flag for each in read for row in each["flags"] for flag in row} == set(Flag)
    assert {feat for each in read for feat, *_ in each["highlights"]} == set(Feat)
    assert {len(each["winners"]) for each in read} >= {0, 1, 2}

    landed = {
        (table["exactTarget"], table["format"])
        for table, each in zip(tables, read, strict=True)
        if any(each["landings"])
    }
    assert landed == {
        (landing, format) for landing in ("halves", "resets") for format in ("match", "knockout")
    }
    adjustments = [row for each in read for row in each["adjustments"]]
    assert {why for why, *_ in adjustments} == {*Uncounted, None}
    assert any(not why and moved != points for why, points, moved, _ in adjustments), "none stops at 0"

    assert {key for each in read for key, _ in each["lift"]} == {"targetScore", "roundLimit", "format"}
    assert any(each["filled in"] for each in read)
    changes = [change for each in read for change in each["tried changes"] if change[0] != "refused"]
    assert any(missed for *_, brought_back in changes for _, missed in brought_back)
    refusable = {each.code for each in vars(refusals).values() if isinstance(each, Sentence)}
    assert refusable - reader.codes == TRIED_ELSEWHERE


def test_the_twin_agrees_in_another_language(made_up_language):  # noqa: F811
    with translation.override(made_up_language):
        read = agreed(random_matches(range(5000, 5060)))
    assert not any(each["result"].isascii() for each in read)
