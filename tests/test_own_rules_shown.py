"""The standings, the win, its picture and the big screen, at a table with penalties and landings."""

import json
import re
from dataclasses import replace

from scoresheet.presenters.picture import picture_data
from scoresheet.presenters.standings import outlook
from scoresheet.presenters.win import facts
from scoresheet.rules import Adjustment, AdjustmentKind
from scoresheet.services.creating import create_match

from .evenings import OWN_HAND, scored, sheet
from .test_win import hero, page, words

PENALTY, BONUS = AdjustmentKind.PENALTY, AdjustmentKind.BONUS
HALVES = {"scoringMode": OWN_HAND, "targetScore": 100, "exactTarget": "halves"}
ANNA, BEN = 0, 1


def played(group, rows, *adjustments, ended=False, **settings):
    given = tuple(Adjustment(*each) for each in adjustments)
    return create_match(
        group, replace(sheet("Anna Ben", rows, **settings), adjustments=given, ended_early=ended)
    )


def standings(client, match):
    return words(re.search(r'<section id="standings".*?</section>', page(client, match), re.S)[0])


def last_on_the_screen(client, match):
    return words(
        re.search(r'<p class="last">.*?</p>', client.get(f"{match.get_absolute_url()}screen").text)[0]
    )


def test_a_bonus_that_passes_the_target_says_why_nobody_has_won(owner, group):
    match = played(group, [(480, 0)], (ANNA, BONUS, 25, 1))
    assert standings(owner, match).startswith("1 Anna next deal decides 505")


def test_where_landing_goes_back_it_takes_one_point_more_to_end_the_match(owner, group):
    assert "Ben 20 more ends it" in standings(
        owner, played(group, [(0, 80)], **HALVES | {"exactTarget": "ends"})
    )
    match = played(group, [(0, 80)], **HALVES)
    assert "Ben 21 more ends it" in standings(owner, match)
    assert "Anna 101 · Ben 21" in outlook(scored(match))
    assert scored(played(group, [(0, 80), (0, 21)], **HALVES)).over
    assert not scored(played(group, [(0, 80), (0, 20)], **HALVES)).over


def test_a_penalty_after_the_last_deal_decides_a_match_that_is_stopped(owner, group):
    match = played(group, [(60, 0), (0, 50)], (ANNA, PENALTY, 25, 2), ended=True)
    assert "Ben wins" in hero(owner, match)
    told = dict(facts(match, scored(match)))
    assert (told["Comeback"], told["Biggest haul"]) == ("From 60 behind", "Anna, 60")
    picture = json.loads(re.search(r">(.*)</", picture_data(match, scored(match)))[1])
    assert [(line["name"], line["total"]) for line in picture["standings"]] == [("Ben", "50"), ("Anna", "35")]
    ends = [float(line["points"].rpartition(",")[2]) for line in picture["chart"]["lines"]]
    assert [line["label"] for line in picture["chart"]["lines"]] == ["Ben", "Anna"]
    assert ends[0] < ends[1]  # Ben's line ends higher


def test_whoever_landed_in_the_last_deal_did_not_reach_the_target(owner, group):
    three = sheet("Anna Ben Cara", [(0, 100, 120)], **HALVES)
    assert "Cara reached 100 on deal 1." in words(hero(owner, create_match(group, three)))


def test_the_big_screen_tells_what_last_moved_the_totals(owner, group):
    fined = played(group, [(60, 0)], (ANNA, PENALTY, 25, 1, "No Uno"))
    assert last_on_the_screen(owner, fined) == "Penalty of 25 for Anna: “No Uno”"
    landed = played(group, [(0, 100)], (BEN, BONUS, 5, 0), **HALVES)
    assert last_on_the_screen(owner, landed).startswith("Deal 1")
    assert last_on_the_screen(owner, landed).endswith("Ben lands on 100 and goes back to 50.")
