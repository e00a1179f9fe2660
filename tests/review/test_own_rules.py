"""Looking back on a match with penalties, bonuses and landings."""

import re
from dataclasses import replace
from html import unescape

import pytest
from django.urls import reverse
from hypothesis import given, settings

from scoresheet.models import Match
from scoresheet.review.checkpoint import household_careers
from scoresheet.review.race_chart import race_chart
from scoresheet.review.telling import facts
from scoresheet.review.unplayed import worth_listing
from scoresheet.scoring import Scored
from scoresheet.services.creating import create_match
from tests.evenings import sheet, stored
from tests.rules import strategies
from tests.rules.table import ANNA, BEN, CARA, HALVES, THREE, TWO, adjusted, bonus, penalty

EVENING = adjusted(
    sheet(THREE, [(0, 60, 30), (20, 15, 0), (0, 55, 10)], **HALVES),
    penalty(BEN, 25, 1, "<b>Forgot</b> Uno"),
    bonus(CARA, 100, 2),
    penalty(ANNA, 5, 3),
)


def table_of(page):
    rows = re.findall(r"<tr.*?</tr>", page.partition('class="full-sheet')[2].partition("<tbody>")[2])
    cells = (re.findall(r"<t[hd].*?</t[hd]>", row) for row in rows)
    return [[" ".join(unescape(re.sub("<.*?>", " ", cell)).split()) for cell in row] for row in cells]


@pytest.mark.parametrize("route", ["story", "print_sheet"])
def test_each_is_a_line_of_the_sheet_with_the_total_after_it(owner, group, route):
    match = create_match(group, EVENING)
    assert table_of(owner.get(reverse(route, args=[match.uid])).text) == [
        ["1", "0* 0", "60 60", "30 30"],
        ["Penalty", "", "+25 85", ""],
        ["", "<b>Forgot</b> Uno"],
        ["2", "20 20", "15 100", "0* 30"],
        ["Landing", "", "−50 50", ""],
        ["", "Ben lands on 100 and goes back to 50."],
        ["Bonus", "", "", "−30 0"],
        ["", "It was −100. No total goes below 0."],
        ["3", "0* 20", "55 105", "10 10"],
        ["Penalty", "+5", "", ""],
        ["", "Not counted: it comes after the end."],
        ["Total", "20", "105", "10"],
    ]


def test_the_story_tells_of_those_that_counted():
    told = dict(facts(Scored(EVENING)))
    assert told["Landing"] == "Deal 2: Ben lands on 100 and goes back to 50."
    assert (told["Penalties"], told["Bonuses"]) == ("25 points for Ben", "100 points for Cara")


def test_the_race_steps_at_each_and_marks_it_by_shape(owner, group):
    chart = race_chart(Scored(EVENING))
    (ben,) = (line for line in chart.lines if line.name == "Ben")
    corners = [(0, 0), (1, 60), (1, 85), (2, 100), (2, 50), (3, 105)]
    assert ben.points == " ".join(f"{chart.x(deal):g},{chart.y(total):g}" for deal, total in corners)
    assert [(mark.kind, mark.at[1]) for mark in ben.marks] == [
        ("penalty", chart.y(85)),
        ("landing", chart.y(100)),
    ]
    assert [entry.label for entry in chart.key] == ["Penalty", "Bonus", "Landing"]
    assert len({entry.mark.path.partition("m")[2] for entry in chart.key}) == 3
    page = owner.get(reverse("story", args=[create_match(group, EVENING).uid])).text
    assert sorted(re.findall(r'data-step="(\w+)"', page)) == ["bonus", "landing", "penalty"]


@settings(max_examples=60)
@given(strategies.sheets(min_deals=1))
def test_every_line_of_the_race_stays_in_the_chart_and_ends_at_its_total(match):
    chart = race_chart(Scored(match))
    for line in chart.lines if chart else ():
        heights = [float(point.partition(",")[2]) for point in line.points.split()]
        assert all(chart.y.end <= height <= chart.y.start for height in heights)
        assert heights[-1] == chart.y(line.total)


def test_a_penalty_can_decide_the_win_but_is_in_no_record_or_average(group):
    match = adjusted(sheet(TWO, [(60, 0), (0, 50)]), penalty(ANNA, 20, 2), bonus(BEN, 300, 2))
    create_match(group, replace(match, ended_early=True))
    ben = household_careers(group)[group.people.get(name="Ben").pk]
    assert (ben.wins, ben.deals, ben.haul.points, ben.hand.points) == (1, 2, 50, 60)
    assert list(ben.averages.values()) == [25]


def test_history_finds_a_new_box_and_lists_a_match_that_has_only_a_penalty(owner, group):
    dos = create_match(group, adjusted(sheet(TWO, edition="dos"), penalty(BEN, 5, 0)))
    classic = stored(group, TWO, [(5, 0)])
    assert dos in Match.objects.filter(worth_listing())
    page = owner.get(reverse("history"), {"edition": "dos"}).text
    assert (dos.uid in page, classic.uid in page) == (True, False)
