"""Penalties at the table: few taps, said first, and a line of the sheet."""

import pytest
from playwright.sync_api import expect

from scoresheet.models import new_key
from scoresheet.services.ending import end_now

from ..evenings import FOUR, STANDARD, penalise, scored, stored, totals
from .checks import assert_sound
from .table import Table
from .test_no_signal import lose_replies

pytestmark = pytest.mark.drill
UNO = "Forgot to say Uno"


def choose(table, *names):
    for name in names:
        table.tap(table.panel.get_by_role("radio", name=name, exact=True))


def save(table):
    table.press("Save")
    expect(table.panel).to_be_hidden()


def field(table, name):
    return table.panel.get_by_role("textbox", name=name)


def expect_effect(table, words):
    expect(table.panel.get_by_role("status").get_by_text(words, exact=True)).to_be_visible()


def test_a_penalty_takes_five_taps_and_still_hurts_after_a_switch(phone, group):
    table = Table(phone, stored(group, FOUR, STANDARD[:4]))
    table.menu("Penalty")
    choose(table, "Ben", "25")
    expect_effect(table, "Ben 96 → 71.")
    save(table)
    assert table.count() == 5
    table.expect_standings("Anna 241, Cara 132, Ben 71, Dan 0")

    table.switch("Keep the numbers as written")
    table.expect_standings("Dan 0, Ben 121, Cara 132, Anna 241")
    line = phone.get_by_role("row").filter(has_text="Penalty for Ben")
    expect(line).to_contain_text("+25 121")

    table.tap(line.get_by_text("Penalty for Ben"))
    field(table, "Other points").fill("40")
    expect_effect(table, "Ben 121 → 136.")
    save(table)
    table.went_out("Anna")
    table.enter(4)
    expect(table.pad).to_contain_text("136 → 140")


def test_the_last_penalty_is_remembered_into_the_rematch(phone, group):
    table = Table(phone, stored(group, FOUR, STANDARD[:5]))
    table.menu("Penalty")
    choose(table, "Ben")
    field(table, "Other points").fill("3000")
    field(table, "Reason").fill(UNO)
    table.press("Save")
    expect(table.panel.get_by_role("alert")).to_contain_text("from 1 to 1000")
    field(table, "Other points").fill("30")
    save(table)
    table.needs_no_server().deal("Anna", 118)
    table.press("Rematch")
    table.deal("Cara", 50)

    table.count()
    table.menu("Penalty")
    expect(field(table, "Reason")).to_have_value(UNO)
    choose(table, "Cara")
    save(table)
    assert table.count() == 4
    table.expect_standings("Cara 20, Anna 0, Ben 0, Dan 0")

    # A bonus has reasons of its own.
    table.menu("Penalty")
    choose(table, "Bonus")
    expect(field(table, "Reason")).to_have_value("")


def test_another_phones_deal_moves_the_preview_and_leaves_what_was_chosen(phone, new_phone, group):
    match = stored(group, FOUR, STANDARD[:4])
    mine, theirs = Table(phone, match), Table(new_phone(group), match)
    mine.menu("Penalty")
    choose(mine, "Ben", "25")
    theirs.deal("Ben", 4)
    expect_effect(mine, "Ben 100 → 75.")
    assert_sound(phone)
    save(mine)
    assert_sound(phone)
    theirs.follow("Correct: Penalty of 25 for Ben")
    theirs.press("Remove")
    mine.expect_standings("Anna 241, Cara 132, Ben 100, Dan 0")


def test_penalties_with_no_signal_are_previewed_remembered_and_sent_later(phone, group):
    match = stored(group, FOUR, STANDARD[:4])
    table = Table(phone, match)
    table.needs_no_server()
    phone.context.set_offline(True)
    table.menu("Penalty")
    choose(table, "Ben", "25")
    field(table, "Reason").fill(UNO)
    expect_effect(table, "Ben 96 → 71.")
    save(table)
    table.deal("Ben", 4)
    table.menu("Penalty")
    choose(table, "Cara")
    save(table)
    table.follow("Correct: Penalty of 25 for Ben")
    choose(table, "50")
    save(table)
    table.expect_standings("Anna 241, Cara 107, Ben 50, Dan 0")
    assert not match.adjustments.exists()

    phone.context.set_offline(False)
    table.expect_all_sent()
    assert totals(match) == [("Anna", 241), ("Cara", 107), ("Ben", 50), ("Dan", 0)]
    assert [(each.after_deal, each.note) for each in scored(match).sheet.adjustments] == [(4, UNO), (5, UNO)]


def test_a_penalty_whose_reply_is_lost_is_given_once(phone, group):
    match = stored(group, FOUR, STANDARD[:4])
    table = Table(phone, match).needs_no_server()
    table.menu("Penalty")
    choose(table, "Ben", "25")
    expect_effect(table, "Ben 96 → 71.")
    lose_replies(phone, "**/adjustments")
    save(table)
    assert match.adjustments.count() == 1
    phone.unroute_all(behavior="wait")
    table.expect_all_sent()
    table.expect_standings("Anna 241, Cara 132, Ben 71, Dan 0")
    assert match.adjustments.count() == 1


def test_a_penalty_that_was_cancelled_is_not_remembered(phone, group):
    match = stored(group, FOUR, STANDARD[:4])
    end_now(match, new_key())
    table = Table(phone, match)
    table.menu("Penalty")
    choose(table, "Anna")
    field(table, "Other points").fill("200")
    field(table, "Reason").fill(UNO)
    table.press("Save")
    table.follow("Cancel")
    table.menu("Penalty")
    expect(field(table, "Reason")).to_have_value("")
    expect(field(table, "Other points")).to_have_value("")


def test_a_penalty_that_another_phone_gave_too_is_asked_about_with_a_signal_or_without(phone, owner, group):
    match = stored(group, FOUR, STANDARD[:4])
    table = Table(phone, match).needs_no_server()
    table.menu("Penalty")
    choose(table, "Ben", "25")
    penalise(owner, match, "Ben", 25)
    table.press("Save")
    expect(table.button("Add it again")).to_be_visible()
    assert_sound(phone)
    table.follow("Drop it")
    table.expect_standings("Anna 241, Cara 132, Ben 71, Dan 0")

    phone.context.set_offline(True)
    table.menu("Penalty")
    choose(table, "Cara")
    save(table)
    penalise(owner, match, "Cara", 25)
    phone.context.set_offline(False)
    table.press("Add it again")
    table.expect_all_sent()
    assert totals(match) == [("Anna", 241), ("Cara", 82), ("Ben", 71), ("Dan", 0)]
