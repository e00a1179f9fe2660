"""A table's own cards and words, on real phones."""

import pytest
from playwright.sync_api import expect

from tests.evenings import penalise, scored, send, stored, totals
from tests.test_own_rules import JOKER, card

from .checks import assert_sound
from .table import Table

pytestmark = pytest.mark.drill


def begin(table, what):
    """Opens the form behind the chip."""
    expect(table.page.locator(".rules")).to_be_visible()
    if not table.button(what).is_visible():
        table.page.get_by_text("+ Our own rule").tap()
    table.press(what)
    return table.page.locator("#own-editor")


def fill(editor, name, points):
    editor.get_by_label("Name of the card").fill(name)
    editor.get_by_label("Points").fill(points)


def test_a_card_made_before_the_match_is_tapped_and_repriced_while_another_phone_adds_one(
    phone, owner, group
):
    table = Table(phone)
    phone.goto("/start/rules?player=Anna&player=Ben")
    editor = begin(table, "Add a card")
    expect(editor.get_by_label("Name of the card")).to_be_focused()
    fill(editor, "Joker", "750")
    phone.keyboard.press("Enter")
    expect(editor.get_by_role("alert")).to_contain_text("from 0 to 500")
    editor.get_by_label("Points").press("Backspace")
    table.press("Save card")
    expect(table.button("Joker 75 points")).to_be_visible()
    table.press("Start match")
    table.deal("Anna", ["Cards", "Joker", "7"])
    table.expect_standings("Anna 82, Ben 0")

    table.menu("Rules")
    table.press("Joker")
    editor.get_by_label("Points").fill("40")
    send(owner, group.matches.get(), "rules", card("Bomb"))
    expect(table.notice).to_contain_text("New card: Bomb")
    assert_sound(phone)
    table.press("Save card")
    table.expect_standings("Anna 47, Ben 0")
    expect(table.button("Joker 40 points")).to_be_focused()
    expect(table.button("Bomb 75 points")).to_be_visible()


def test_without_script_a_rule_is_written_before_a_match_and_changed_in_it(new_phone, group):
    table = Table(new_phone(group, java_script_enabled=False))
    table.page.goto("/start/rules?player=Anna&player=Ben")
    begin(table, "Write a rule").get_by_role("textbox").fill("No phones")
    table.press("Save rule")
    table.press("Start match")
    table.menu("Rules")
    table.press("No phones")
    table.page.get_by_role("textbox").fill("No phones\nat all")
    table.press("Save rule")
    table.follow("How we play")
    expect(table.page.get_by_text("No phones at all")).to_be_visible()


def test_a_half_entered_deal_outlasts_the_removal_of_its_card(phone, owner, group):
    match = stored(group, "Anna Ben", customCards=[JOKER])
    table = Table(phone, match)
    table.went_out("Anna")
    table.enter(["Cards", "Joker", "7"])
    send(owner, match, "rules", card(key="custom1", do="remove"))
    expect(table.pad).to_contain_text("was removed from the rules")
    phone.reload()
    table.press("Save")
    expect(table.pad).to_contain_text("not among this table's own cards")
    table.press("Take back the removed card")
    table.save()
    table.expect_standings("Anna 7, Ben 0")


def test_a_waiting_deal_whose_card_was_removed_is_asked_about_and_mended(phone, owner, group):
    match = stored(group, "Anna Ben", customCards=[JOKER])
    table = Table(phone, match)
    table.needs_no_server()
    phone.context.set_offline(True)
    table.deal("Anna", ["Cards", "Joker", "7"])
    send(owner, match, "rules", card(key="custom1", do="remove"))
    phone.context.set_offline(False)
    table.press("Correct it")
    table.press("Take back the removed card")
    table.save()
    table.press("Save it as entered")
    table.expect_all_sent()
    assert totals(match) == [("Anna", 7), ("Ben", 0)]


def test_two_phones_that_each_add_a_card_one_with_no_signal_keep_both(phone, owner, group):
    match = stored(group, "Anna Ben")
    table = Table(phone, match)
    table.needs_no_server()
    phone.context.set_offline(True)
    table.menu("Rules")
    fill(begin(table, "Add a card"), "Joker", "75")
    table.press("Save card")
    expect(table.button("Joker 75 points")).to_be_visible()
    table.close_panel()
    table.deal("Anna", ["Cards", "Joker"])
    send(owner, match, "rules", card("Bomb", "10"))
    phone.context.set_offline(False)
    table.press("Save it as entered")  # any change of prices is asked about
    table.expect_all_sent()
    assert [each.name for each in scored(match).sheet.rules.own_cards] == ["Bomb", "Joker"]
    assert totals(match) == [("Anna", 75), ("Ben", 0)]


def test_with_no_signal_a_card_is_made_before_the_match_and_read_in_how_we_play(phone, group):
    table = Table(phone, stored(group, "Anna Ben"))
    table.is_kept()
    phone.goto("/start/rules?player=Anna&player=Ben")
    phone.context.set_offline(True)
    fill(begin(table, "Add a card"), "Jökull", "75")
    table.press("Save card")
    table.press("Start match")
    table.deal("Anna", ["Cards", "Jökull"])
    table.switch("Rescore from the hands")
    table.expect_standings("Anna 0, Ben 75")
    table.menu("How we play")
    expect(phone.get_by_role("row", name="Jökull")).to_contain_text("75")
    expect(phone.get_by_text("The deck is worth 1540.")).to_be_visible()


def test_a_cards_name_is_not_broken_and_a_long_reason_takes_two_lines(phone, owner, group):
    match = stored(group, customCards=[{"key": "custom1", "name": "Dragon", "points": 75, "copies": 2}])
    penalise(owner, match, "Ben", 25, note="Forgot to say Uno, and argued. " * 6)
    table = Table(phone, match)
    assert phone.locator("#sheet .line p > bdi").bounding_box()["height"] < 36
    table.went_out("Anna")
    table.enter(["Cards", "Dragon"])
    whole = "all => all.map(face => face.offsetHeight < 15 && face.scrollWidth <= face.clientWidth)"
    assert phone.locator("#pad .own").evaluate_all(whole) == [True, True]
