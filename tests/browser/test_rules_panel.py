"""Changing the rules in a match, with the standings in view."""

from playwright.sync_api import expect

from tests.evenings import FOUR, STANDARD, scored, stored

from .table import Table


def test_the_rule_button_leads_to_the_target_and_each_tap_on_the_rules_applies(phone, group):
    match = stored(group, FOUR, STANDARD[:2])
    table = Table(phone, match)
    table.press("Highest wins")
    for choice in ("300", "Keep the numbers as written", "Rescore from the hands"):
        expect(table.button(choice, table.panel)).to_be_in_viewport(ratio=1)
    table.tap(table.button("300", table.panel))
    expect(table.button("Highest wins · to 300")).to_be_visible()
    expect(table.panel).to_be_hidden()
    assert table.count() == 2

    table.menu("Rules")
    expect(table.panel.get_by_text("Play an identical card out of turn.")).to_be_visible()
    for rule in ("Stacking", "Jump-in", "Seven-Zero"):
        table.press(rule)
    expect(table.panel.locator("#rules-of-play > .tiles [aria-pressed=true]")).to_have_count(3)
    expect(table.standings.get_by_role("listitem").last).to_be_in_viewport(ratio=1)
    table.press("Undo rule change")
    expect(table.panel.locator("#rules-of-play > .tiles [aria-pressed=true]")).to_have_count(2)
    assert len(scored(match).sheet.rules.chosen) == 3
    table.tap(table.panel.get_by_text("Endings, card prices and decks"))
    for ending in ("Knockout", "One and done"):
        expect(table.panel.get_by_role("button", name=ending)).to_be_in_viewport(ratio=0.5)
