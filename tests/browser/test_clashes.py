"""What was done with no signal meets what another phone did meanwhile."""

import pytest
from playwright.sync_api import expect

from scoresheet.models import new_key
from scoresheet.services.house_rules import change_rules

from ..evenings import FOUR, STANDARD, scored, send, stored, winners
from .checks import assert_sound
from .table import Table
from .test_made_up_language import another_phones_deal
from .test_no_signal import offline
from .test_on_the_phone import in_words, join


@pytest.fixture
def match(group):
    return stored(group, FOUR, STANDARD[:2])


@pytest.fixture
def away(phone, match):
    table = Table(phone, match)
    offline(table)
    return table


def set_rule(table, label, value):
    table.menu("Rules")
    table.set_rule(label, value)
    table.close_panel()


@pytest.mark.parametrize(("answer", "target"), [("Use mine", 300), ("Keep theirs", 200)])
def test_both_sides_of_a_clash_are_shown_while_the_rest_goes_through(away, match, answer, target):
    set_rule(away, "Play to", "300")
    away.deal("Ben", 5)
    change_rules(match, new_key(), {"targetScore": 200})
    offline(away, False)
    mine, theirs = away.waiting.locator(".side").nth(0), away.waiting.locator(".side").nth(1)
    for side, words in (
        (mine, "On this phone:"),
        (mine, "300"),
        (theirs, "On another phone:"),
        (theirs, "200"),
    ):
        expect(side).to_contain_text(words)
    expect(away.page.locator("#state")).not_to_contain_text('"local"')
    assert in_words(match) == "Cara 132, Anna 87, Ben 5, Dan 0"
    assert_sound(away.page)
    away.page.reload()
    away.press(answer)
    away.expect_all_sent()
    expect(away.button(f"Highest wins · to {target}")).to_be_visible()
    assert scored(match).sheet.rules.target == target


def test_questions_come_one_at_a_time_and_mine_lets_the_deals_behind_it_in(away, match):
    set_rule(away, "Play to", "300")
    set_rule(away, "Wild value", "20")
    away.deal("Ben", 5)
    change_rules(match, new_key(), {"targetScore": 200, "wildValue": 40})
    offline(away, False)
    expect(away.page.locator("#waiting-deals tr")).to_have_count(1)
    expect(away.waiting).to_contain_text("300")
    away.press("Keep theirs")
    expect(away.waiting).to_contain_text("Wild value")
    away.press("Use mine")
    away.expect_all_sent()
    rules = scored(match).sheet.rules
    assert (rules.target, rules.prices["wild"], len(scored(match).sheet.deals)) == (200, 20, 3)


def test_nobody_is_asked_about_what_they_have_undone(away, match):
    set_rule(away, "Play to", "300")
    away.deal("Ben", 5)
    away.press("Undo deal 3")
    away.press("Undo")
    change_rules(match, new_key(), {"targetScore": 200})
    another_phones_deal(match, "Dan", 9)
    offline(away, False)
    away.expect_all_sent()
    assert (scored(match).sheet.rules.target, in_words(match)) == (200, "Cara 132, Anna 87, Dan 9, Ben 0")


def test_a_refused_deal_is_asked_about_as_it_was_corrected(away, match):
    away.deal("Ben", 5)
    away.open_deal(3)
    away.enter(50)
    away.save()
    another_phones_deal(match, "Ben", 50)
    offline(away, False)
    expect(away.waiting).to_contain_text("Yours is the same, and is not saved: Ben +50.")
    away.press("Drop it")
    away.expect_all_sent()
    assert in_words(match) == "Cara 132, Anna 87, Ben 50, Dan 0"


def test_a_change_that_would_now_crown_someone_is_asked_about(away, match):
    set_rule(away, "Play to", "200")
    another_phones_deal(match, "Ben", 250)
    offline(away, False)
    expect(away.waiting).to_contain_text("This ends the match: Ben wins.")
    assert winners(match) == []
    away.press("Make the change")
    expect(away.result).to_contain_text("Ben wins")


def test_a_latecomer_whom_both_phones_seated_sits_once(away, match, owner):
    join(away, "Eve")
    away.deal("Eve", 5)
    send(owner, match, "players/new", {"name": "Eve", "starting_score": 0})
    offline(away, False)
    away.expect_all_sent()
    assert in_words(match) == "Cara 132, Anna 87, Eve 5, Ben 0, Dan 0"
