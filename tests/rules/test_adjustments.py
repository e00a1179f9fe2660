"""Penalties, bonuses and landings: what moves a total with no deal."""

from dataclasses import replace

import pytest

from scoresheet.rules import Refused, Uncounted, check_sheet
from scoresheet.rules.absences import brought_back
from scoresheet.rules.changing import lift, under
from scoresheet.rules.highlights import Feat, highlights
from scoresheet.rules.replay import would_win
from scoresheet.rules.seating import fair_start, fair_starts
from scoresheet.rules.story import leads_taken, tallies
from tests.evenings import sheet

from .table import (
    ANNA,
    BEN,
    CARA,
    HALVES,
    KNOCKOUT,
    OWN,
    THREE,
    TWO,
    adjusted,
    bonus,
    penalty,
    played,
    result,
    winners,
)


def test_a_penalty_still_hurts_after_a_switch_of_method():
    match = adjusted(sheet(TWO, [(0, 80)]), penalty(BEN, 25, 1))
    assert result(match).totals[BEN] == 55
    assert result(under(match, OWN)).totals[BEN] == 105


def test_they_apply_in_their_order_and_stop_at_zero():
    match = sheet(TWO, [(0, 10)])
    first, second = bonus(BEN, 30, 1), penalty(BEN, 25, 1)
    assert result(adjusted(match, first, second)).totals[BEN] == 15
    rows = result(adjusted(match, second, first)).adjustments
    assert [(row.points, row.moved, row.total) for row in rows] == [(-25, -10, 0), (30, 30, 30)]


def test_each_stands_under_its_deal_however_they_are_listed():
    outcome = result(adjusted(sheet(TWO, [(5, 0), (0, 7)]), bonus(BEN, 2, 2), bonus(ANNA, 1, 0)))
    assert [(line.number, line.totals[ANNA], line.totals[BEN]) for line in outcome.lines] == [
        (0, 1, 0),
        (1, 6, 0),
        (2, 6, 7),
        (2, 6, 9),
    ]


@pytest.mark.parametrize(
    ("settings", "why"),
    [
        ({**OWN, "targetScore": 100}, Uncounted.AFTER_END),
        ({**OWN, "roundLimit": 1}, Uncounted.AFTER_END),
        (KNOCKOUT, Uncounted.KNOCKED_OUT),
        ({**OWN, "format": "oneAndDone"}, Uncounted.NO_POINTS),
    ],
)
def test_one_that_cannot_count_is_shown_with_the_reason(settings, why):
    match = sheet(THREE, [(0, 120, 5)], **settings)
    outcome = result(adjusted(match, bonus(BEN, 50, 1)))
    assert [row.uncounted for row in outcome.adjustments] == [why]
    assert outcome.standings == result(match).standings


def test_a_match_that_is_ended_early_ends_after_its_penalties():
    match = adjusted(sheet(TWO, [(30, 0), (0, 20)]), penalty(ANNA, 25, 2))
    assert [seat.name for seat in would_win(match, result(match))] == ["Ben"]
    assert winners(result(replace(match, ended_early=True))) == ["Ben"]


def test_playing_on_counts_the_penalty_that_came_after_the_end():
    match = adjusted(sheet(TWO, [(510, 0)]), penalty(ANNA, 50, 1))
    assert result(under(match, lift(match))).totals[ANNA] == 460


def test_a_newcomer_starts_level_with_last_place_as_it_stood_penalties_and_all():
    match = sheet(THREE, [(0, 30, None), (0, 10, 5)], **OWN)
    match = adjusted(match, penalty(BEN, 25, 1), penalty(CARA, 90, 1), penalty(BEN, 100, 2))
    assert fair_starts(match) == {CARA: 55}


def test_a_penalty_past_the_limit_does_not_put_a_newcomer_out_at_once():
    match = adjusted(sheet(THREE, [(0, 90, 5)], **KNOCKOUT), penalty(BEN, 50, 1))
    assert fair_start(match, result(match)) == 99


def test_a_penalty_is_no_haul_and_no_hand_but_can_cost_the_lead():
    match = sheet(TWO, [(60, 0), (0, 50), (40, 0)])
    given = adjusted(match, penalty(ANNA, 55, 2), bonus(ANNA, 500, 3))
    assert tallies(given, result(given)) == tallies(match, result(match))
    assert leads_taken(given, result(given)) == [(1, ANNA), (2, BEN), (3, ANNA)]


def test_a_comeback_is_measured_from_the_lowest_that_a_penalty_left_the_winner():
    match = adjusted(
        sheet(TWO, [(0, 90), (80, 0), (100, 0)], targetScore=100), penalty(ANNA, 80, 2), bonus(BEN, 5, 2)
    )
    assert (Feat.COMEBACK, 95) in [(each.feat, each.amount) for each in highlights(match, result(match))]


@pytest.mark.parametrize(
    ("adjustment", "message"),
    [
        (penalty(BEN, 0, 1), "The points must be a whole number from 1 to 1000, not “0”."),
        (penalty(BEN, 1001, 1), "from 1 to 1000, not “1001”."),
        (penalty(BEN, True, 1), "from 1 to 1000, not true."),
        (penalty(BEN, 5, 2), r"\(afterDeal\) must be a whole number from 0 to 1, not “2”."),
        (penalty(CARA, 5, 1), "someone who is at the table"),
        (replace(penalty(BEN, 5, 1), kind="fine"), "a penalty or a bonus, not “fine”."),
        (penalty(BEN, 5, 1, "x" * 201), "The reason can have up to 200 characters, and this has 201."),
        (penalty(BEN, 5, 1, "a\0"), "The reason holds a character that cannot be shown."),
    ],
)
def test_a_bad_one_is_refused_by_its_number(adjustment, message):
    with pytest.raises(Refused, match=f"^Penalty or bonus 2: .*{message}"):
        check_sheet(adjusted(sheet(TWO, [(5, 0)]), bonus(ANNA, 1000, 0), adjustment))


def test_two_can_land_in_one_deal_and_one_can_land_twice():
    outcome = played(THREE, [(0, 100, 100), (0, 50, 49)], **HALVES)
    assert [row.landings for row in outcome.rows] == [{BEN: 50, CARA: 50}, {BEN: 50}]
    assert (outcome.finished, outcome.totals) == (False, {ANNA: 0, BEN: 50, CARA: 99})


def test_one_landing_does_not_save_a_match_that_another_player_ends():
    outcome = played(THREE, [(0, 100, 101)], **HALVES | {"exactTarget": "resets"})
    assert winners(outcome) == ["Anna", "Ben"]


def test_someone_whom_a_penalty_put_on_the_target_has_not_landed():
    outcome = result(adjusted(sheet(TWO, [(0, 75), (5, 0)], **HALVES), penalty(BEN, 25, 1)))
    assert (outcome.finished, outcome.totals[BEN]) == (True, 100)


def test_an_open_ended_match_has_no_target_to_land_on():
    assert played(TWO, [(0, 100)], **HALVES, format="openEnded").totals[BEN] == 100


def test_allowing_landings_brings_back_whoever_was_knocked_out_on_the_limit():
    match = sheet(THREE, [(0, 100, 5), (0, None, 20)], **KNOCKOUT)
    back = brought_back(result(match), under(match, {"exactTarget": "halves"}))
    assert {seat.name: [row.number for row in rows] for seat, rows in back.items()} == {"Ben": [2]}


def test_playing_on_gets_past_a_total_that_no_longer_lands():
    match = sheet(TWO, [(0, 100), (0, 220)], **HALVES | {"exactTarget": "resets"})
    assert lift(match) == {"targetScore": 500}
