"""A table whose people come and go."""

import pytest
from playwright.sync_api import expect

from ..evenings import FOUR, OWN_HAND, stored
from .table import Table

pytestmark = pytest.mark.drill


def test_a_late_joiner_on_own_hands_starts_on_the_worst_total(phone, group):
    table = Table(phone, stored(group, "Anna Ben", [(0, 60)], scoringMode=OWN_HAND, targetScore=100))
    table.menu("Players")
    table.follow("Someone joins")
    expect(table.panel.get_by_label("Starting score")).to_have_value("60")
    table.panel.get_by_label("Name").fill("Eve")
    table.press("Join the match")
    table.needs_no_server().deal("Eve", 20, 45)
    table.expect_standings("Anna 20, Eve 60, Ben 105")
    expect(table.result).to_contain_text("Anna wins")

    table.switch("Rescore from the hands")
    expect(table.panel.get_by_label("Eve starts on")).to_have_value("0")
    table.press("Make the change")
    table.expect_standings("Eve 65, Anna 60, Ben 0")


def test_the_lowest_total_does_not_win_by_leaving(phone, group):
    table = Table(phone, stored(group, "Anna Ben Cara", [(10, 60, 0)], scoringMode=OWN_HAND, targetScore=100))
    table.player("Cara", "Leave the match")
    table.needs_no_server().deal("Anna", 45)
    table.expect_standings("Anna 10, Ben 105, Cara 0")
    expect(table.result).to_contain_text("Anna wins")


def test_the_last_one_left_is_offered_the_end(phone, group):
    table = Table(phone, stored(group, "Anna Ben", [(0, 60)]))
    table.player("Anna", "Leave the match")
    table.press("End with a winner")
    expect(table.result).to_contain_text("Ben wins")


@pytest.mark.parametrize(
    ("average", "standings"),
    [(True, "Anna 0, Ben 30, Cara 41, Dan 51"), (False, "Anna 0, Cara 0, Ben 30, Dan 51")],
)
def test_sitting_out_on_own_hands_proposes_the_average(phone, group, average, standings):
    table = Table(phone, stored(group, scoringMode=OWN_HAND))
    table.player("Cara", "Sit out the next deal")
    table.went_out("Anna")
    table.hands(30, 51)
    if not average:
        table.tap(table.button("Cara", table.pad))
        table.tap(table.button("Cara", table.pad.get_by_role("group", name="Gets the average")))
    table.save()
    table.expect_standings(standings)


def test_two_against_two(phone):
    table = Table(phone)
    phone.goto("/")
    table.seat(FOUR)
    phone.get_by_label("Play in teams").check()
    table.press("Start match")
    table.deal("Anna & Cara", 120)
    table.deal("Ben & Dan", 260)
    table.needs_no_server().deal("Ben & Dan", 245)
    table.expect_standings("Ben & Dan 505, Anna & Cara 120")
    expect(table.result).to_contain_text("Ben & Dan win")
    phone.goto("/leaderboard/")
    expect(phone.locator("main")).to_contain_text("Dan")


def test_renaming_moving_and_dealing(phone, group):
    table = Table(phone, stored(group))
    table.player("Cara", "Deal next")
    expect(table.standings.get_by_role("listitem").nth(2)).to_contain_text("deals next")
    table.menu("Players")
    table.press("Move Dan up")
    expect(table.notice).to_contain_text("Seats: Anna, Ben, Dan, Cara.")
    table.follow("Ben")
    table.panel.get_by_label("Name").fill("anna")
    table.press("Save")
    expect(table.panel.get_by_role("alert")).to_contain_text("at the table twice")
    table.panel.get_by_label("Name").fill("Benny")
    table.press("Save")
    expect(table.names.get_by_role("button")).to_have_text(["Anna", "Benny", "Dan", "Cara"])
