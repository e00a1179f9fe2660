"""What was done with no signal meets what another phone did meanwhile."""

import pytest
from playwright.sync_api import expect

from scoresheet.models import new_key
from scoresheet.services.corrections import remove_deal
from scoresheet.services.house_rules import change_rules
from scoresheet.services.starting import rematch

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


@pytest.mark.drill
def test_what_is_held_up_behind_a_question_waits_in_its_order_and_out_of_the_totals(away, match):
    for out, points in [("Dan", 30), ("Anna", 40)]:
        away.deal(out, points)
        another_phones_deal(match, out, points)
    away.deal("Ben", 5)
    away.open_deal(5)
    away.enter(50)
    away.save()
    away.deal("Cara", 1)
    away.press("Undo deal 6")
    offline(away, False)
    expect(away.button("Add it as deal 5")).to_be_visible()
    away.deal("Dan", 7)
    away.open_deal(1)
    away.enter(88)
    away.save()
    expect(away.waiting).to_contain_text("1 change is waiting too")
    rows = away.page.locator("#waiting-deals tr")
    expect(rows.locator("th")).to_have_text([f"{number} waiting" for number in (5, 6, 7, 8)])
    expect(rows.locator("s, b")).to_have_text(["30", "40", "50", "7"])
    away.expect_standings("Cara 132, Anna 127, Dan 30, Ben 0")
    assert_sound(away.page)
    away.press("Drop it")
    expect(away.waiting).to_contain_text("Yours is the same, and is not saved: Anna +40.")
    away.press("Drop it")
    away.expect_all_sent()
    assert in_words(match) == "Cara 132, Anna 128, Ben 50, Dan 37"


@pytest.mark.drill
@pytest.mark.parametrize(("answer", "total"), [("Use mine", 5), ("Keep theirs", 25)])
def test_a_latecomers_two_starting_scores_are_asked_about(away, match, owner, answer, total):
    join(away, "eve")
    away.deal("eve", 5)
    set_rule(away, "Play to", "300")
    send(owner, match, "players/new", {"name": "Eve", "starting_score": 20})
    offline(away, False)
    expect(away.waiting.locator(".side")).to_contain_text(["starting on 0.", "Eve starts on 20."])
    away.expect_standings("Cara 132, Anna 87, Eve 25, Ben 0, Dan 0")
    away.press(answer)
    away.expect_all_sent()
    assert in_words(match) == f"Cara 132, Anna 87, Eve {total}, Ben 0, Dan 0"
    assert scored(match).sheet.rules.target == 300


@pytest.mark.drill
def test_a_deal_from_before_a_switch_can_be_made_to_count_the_new_way(phone, group):
    match = stored(group, "Anna Ben Cara")
    table = Table(phone, match)
    offline(table)
    table.deal("Cara", 60, 5)
    change_rules(match, new_key(), {"scoringMode": "ownHandCounts", "rescoreHands": False})
    offline(table, False)
    expect(table.waiting).to_contain_text("Cara +65. As entered, it counts the old way.")
    expect(table.waiting.locator(".primary")).to_have_text("Correct it")
    table.press("Correct it")
    table.key("Use the new rules")
    table.save()
    table.expect_all_sent()
    assert in_words(match) == "Cara 0, Ben 5, Anna 60"


def rematch_with_no_signal(phone, group):
    match = stored(group, FOUR, STANDARD[:5])
    table = Table(phone, match)
    table.is_kept()
    offline(table)
    table.deal("Anna", 118)
    table.press("Rematch")
    table.expect_standings("Anna 0, Ben 0, Cara 0, Dan 0")
    table.needs_no_server().deal("Ben", 5)
    return match, table


@pytest.mark.drill
@pytest.mark.parametrize("ending", ["Open that match", "Got it"])
def test_a_win_that_does_not_stand_is_told_wherever_the_phone_is(phone, group, ending):
    match, table = rematch_with_no_signal(phone, group)
    remove_deal(match, new_key(), scored(match).sheet.deals[-1].key)
    offline(table, False)
    note = phone.get_by_role("alert").filter(has_text="this phone showed for Anna does not stand")
    expect(note).to_be_visible()
    table.expect_all_sent()
    assert winners(match) == []
    assert_sound(phone)
    phone.goto("/")
    expect(note.get_by_role("link")).to_have_attribute("href", match.get_absolute_url())
    note.get_by_text(ending).tap()
    expect(note).to_be_hidden()
    phone.goto("/")
    expect(phone.locator("#stranded")).to_be_empty()


@pytest.mark.drill
def test_two_rematches_show_their_standings_and_a_win_that_stands_is_not_mentioned(phone, group):
    match, table = rematch_with_no_signal(phone, group)
    another_phones_deal(match, "Anna", 118)
    another_phones_deal(rematch(match, new_key()), "Dan", 9)
    offline(table, False)
    table.follow("Open that match")
    table.press("Drop it")
    table.page.wait_for_function("() => Object.values(localStorage).some(kept => kept.includes('standings'))")
    phone.go_back()
    sides = [f"A rematch with 1 deal so far. {lead}, Anna 0" for lead in ("Ben 5", "Dan 9")]
    expect(table.waiting.locator(".side")).to_contain_text(sides)
    expect(table.waiting).not_to_contain_text("does not stand")


@pytest.mark.drill
def test_a_guest_is_told_of_all_that_waits_for_a_match_in_the_bin(new_phone, match, owner):
    table = Table(new_phone())
    table.page.goto(f"/join/{match.score_key}")
    offline(table)
    table.deal("Ben", 5)
    set_rule(table, "Play to", "300")
    send(owner, match, "bin/", {})
    offline(table, False)
    expect(table.waiting).to_contain_text("The link was replaced, or the match is in the bin.")
    expect(table.waiting).to_contain_text("1 change is waiting too: Play to: 500 → 300.")
    table.page.reload()
    note = table.page.locator("#stranded .note")
    expect(note).to_contain_text("1 deal and 1 other change are waiting on this phone.")
    expect(note).to_contain_text("or ask for the match to be restored")
    send(owner, match, "restore/", {})
    table.page.reload()
    table.expect_all_sent()
    assert (scored(match).sheet.rules.target, in_words(match)) == (300, "Cara 132, Anna 87, Ben 5, Dan 0")
