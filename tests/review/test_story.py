import re
from dataclasses import replace
from itertools import pairwise
from xml.etree import ElementTree

import pytest
from hypothesis import given
from hypothesis import strategies as st

from scoresheet.review.plot import spread
from scoresheet.review.race_chart import race_chart
from scoresheet.review.telling import facts
from scoresheet.rules import Deal, Method, replay
from scoresheet.rules.story import Tally, leads_taken, tallies
from scoresheet.scoring import Scored
from scoresheet.services.creating import create_match
from tests.evenings import FOUR, OWN_HAND, OWN_HANDS, STANDARD, holding, sheet, stored


def leads(match):
    return [(deal, match.names[seat]) for deal, seat in leads_taken(match, replay(match))]


def test_the_story_of_the_standard_match():
    assert dict(facts(Scored(sheet(FOUR, STANDARD)))) == {
        "Lead changes": "2 changes. Anna went ahead in deal 3.",
        "Biggest deal": "175 points in deal 5, when Anna went out.",
    }


def test_the_story_of_a_match_on_own_hands():
    assert dict(facts(Scored(sheet(FOUR, OWN_HANDS, scoringMode=OWN_HAND)))) == {
        "Lead changes": "None. Only Anna ever led alone.",
        "Biggest deal": "203 points in deal 5, when Anna went out.",
        "Worst hand": "95 points, held by Ben.",
    }


def test_drawing_level_takes_no_lead():
    match = sheet("Anna Ben", [(50, 0), (0, 50), (10, 0), (0, 10), (0, 1)])
    assert leads(match) == [(1, "Anna"), (5, "Ben")]


def test_nobody_leads_before_joining_or_after_leaving():
    rows = [(0, 10, None), (20, 0, None), (0, 30, 50), (None, 0, 5), (None, 30, 0)]
    match = sheet("Anna Ben Eve", rows, scoringMode=OWN_HAND)
    match = replace(match, seats=(replace(match.seats[0], left=True), *match.seats[1:]))
    assert leads(match) == [(1, "Anna"), (2, "Ben"), (3, "Anna"), (4, "Ben"), (5, "Eve")]


def test_tapped_hands_count_at_todays_prices_and_a_pool_is_nobodys_hand():
    tapped = Deal(Method.WINNER_COLLECTS, 0, frozenset({0, 1, 2}), {1: ("wild", "7"), 2: 12})
    match = sheet("Anna Ben Cara", [tapped, (0, 0, 200)], wildValue=40)
    assert tallies(match, replay(match)) == {
        0: Tally(deals=2, deals_won=1, haul=59, hand=0, points=59, scored_deals=2),
        1: Tally(deals=2, deals_won=0, haul=0, hand=47, points=0, scored_deals=2),
        2: Tally(deals=2, deals_won=1, haul=200, hand=12, points=200, scored_deals=2),
    }


def test_a_knocked_out_line_and_average_stop_there():
    rows = [(0, 100, 5), (0, 30, 5), (0, None, 95)]
    scored = Scored(sheet("Anna Ben Cara", rows, scoringMode=OWN_HAND, format="knockout", targetScore=100))
    chart = race_chart(scored)
    assert {line.name: line.end for line in chart.lines} == {
        "Anna": (chart.x(3), chart.y(0)),
        "Ben": (chart.x(1), chart.y(100)),
        "Cara": (chart.x(3), chart.y(105)),
    }
    assert chart.target == ("Out at 100", chart.y(100))
    assert tallies(scored.sheet, scored.outcome)[1].scored_deals == 1


def test_the_chart_draws_the_running_totals():
    chart = race_chart(Scored(sheet(FOUR, STANDARD)))
    corners = [(0, 0), (1, 87), (2, 87), (3, 241), (4, 241), (5, 416), (6, 534)]
    assert chart.lines[0].points == " ".join(
        f"{chart.x(deal):g},{chart.y(total):g}" for deal, total in corners
    )
    assert chart.y(534) < chart.target[1] < chart.y(416)


def test_there_is_no_chart_without_points():
    assert race_chart(Scored(sheet(FOUR))) is None
    assert race_chart(Scored(sheet(FOUR, STANDARD[:1], format="oneAndDone"))) is None


@given(st.lists(st.integers(20, 340), min_size=1, max_size=20).map(sorted))
def test_labels_never_overlap_or_leave_the_chart(wanted):
    placed = spread(wanted, 16, 14, 340)
    assert 14 <= placed[0] <= placed[-1] <= 340
    assert all(lower - upper > 15.8 for upper, lower in pairwise(placed))
    if all(lower - upper >= 16 for upper, lower in pairwise(wanted)):
        assert placed == wanted


def test_a_watcher_gets_the_result_for_a_chat_and_nothing_of_the_household(group):
    match = stored(group, rows=STANDARD)
    response = holding(match.watch_key).get(f"/m/{match.uid}/story/")
    assert response.context["chat_text"].splitlines() == [
        "UNO: Anna won",
        "1. Anna: 534",
        "2. Cara: 132",
        "3. Ben: 96",
        "4. Dan: 0",
        "Classic · Highest wins · to 500 · 6 deals",
    ]
    assert not any(
        private in response.text for private in ("/people/", "/details/", match.score_key, group.key)
    )


def test_the_printed_sheet_has_running_totals_and_flags(owner, group):
    match = stored(group, rows=[*STANDARD, (0, 11, None, 0)])
    text = owner.get(f"/m/{match.uid}/print/").text
    assert "<td>154* <small>241</small></td>" in text
    assert "<td>11* <small></small></td><td>–</td>" in text
    assert "† Deal 7: It came after the end." in text


@pytest.mark.parametrize("page", ["story", "print", "details"])
def test_markup_stays_text(owner, group, page):
    match = create_match(group, sheet(["<x>", "</svg>&"], [(500, 0)]), title='"><x>', note="</textarea><x>")
    text = owner.get(f"/m/{match.uid}/{page}/").text
    assert "<x>" not in text
    assert "&lt;x&gt;" in text
    if page == "story":
        chart = ElementTree.fromstring(re.search('<svg class="race".*?</svg>', text, re.S)[0])
        assert {"<x>", "</svg>&"} <= {label.text for label in chart.iter("text")}
