"""The pad stores what it shows, whatever happened to the table round it."""

import pytest
from playwright.sync_api import expect

from scoresheet.models import new_key
from scoresheet.rules import HouseRules
from scoresheet.services.starting import start_match

from ..evenings import FOUR, OWN_HAND, STANDARD, scored, stored, totals, winners
from .table import Table
from .test_no_signal import TWIN, offline


def change_who_went_out(table, was, name):
    table.press(f"{was} went out")
    table.tap(table.button(name, table.pad.get_by_role("group", name="Went out")))


def test_the_hand_that_is_asked_for_is_the_one_that_the_keys_fill(phone, group):
    table = Table(phone, stored(group, "Anna Ben Cara Dev", [(0, 34, 51, 22)], scoringMode=OWN_HAND))
    table.open_deal(1)
    change_who_went_out(table, "Anna", "Dev")
    table.tap(table.button("Ben", table.pad))
    table.press("Save")
    expect(table.pad.get_by_role("alert")).to_contain_text("No hand for Anna")
    table.enter(9)
    table.save()
    table.expect_standings("Dev 0, Anna 9, Ben 34, Cara 51")


@pytest.mark.parametrize(
    ("settings", "hands", "standings"),
    [({}, [65], "Ben 65, Anna 7, Cara 0"), ({"scoringMode": OWN_HAND}, [65, 1], "Anna 65, Ben 7, Cara 8")],
)
def test_a_closed_draft_does_not_outlive_an_undo(phone, group, settings, hands, standings):
    match = stored(group, "Anna Ben Cara", **settings)
    table = Table(phone, match)
    for _ in range(2):
        table.deal("Anna", *[7] * len(hands))
    table.went_out("Ben")
    table.enter(8)
    table.key("Close")
    table.press("Undo deal 2")
    expect(table.names).to_contain_text("Deal 2")
    table.deal("Ben", *hands)
    table.expect_all_sent()
    assert sorted(f"{name} {total}" for name, total in totals(match)) == sorted(standings.split(", "))


def test_a_sit_out_that_was_called_off_is_not_kept_by_the_draft(phone, group):
    table = Table(phone, stored(group, "Anna Ben Cara", scoringMode=OWN_HAND))
    table.player("Ben", "Sit out the next deal")
    table.went_out("Anna")
    table.enter(30)
    table.key("Close")
    table.player("Ben", "Play the next deal")
    table.went_out("Anna")
    expect(table.button("Save")).to_have_text("Save · 1 hand to go")
    table.key("Next hand")
    table.enter(4)
    table.save()
    table.expect_standings("Anna 0, Ben 4, Cara 30")


def test_nobody_sits_out_once_only_two_are_left(phone, group):
    table = Table(phone, stored(group, "Anna Ben Cara", scoringMode=OWN_HAND))
    table.player("Ben", "Sit out the next deal")
    table.player("Cara", "Leave the match")
    table.went_out("Anna")
    expect(table.pad).to_contain_text("Ben's hand")
    table.enter(25)
    table.save()
    table.expect_standings("Anna 0, Ben 25, Cara 0")


@pytest.mark.parametrize("method", ["winnerCollects", OWN_HAND])
@pytest.mark.parametrize(
    ("mercies", "cards", "points"), [(1, ["Wild Draw Ten", "Skip", "7"], 327), (2, [], 500)]
)
def test_mercy_counts_for_each_partner(phone, group, method, mercies, cards, points):
    rules = HouseRules.checked({"edition": "noMercyBoxed", "scoringMode": method})
    match = start_match(group, new_key(), [["Anna", "Cara"], ["Ben", "Dan"]], rules)
    table = Table(phone, match)
    table.went_out("Anna & Cara")
    expect(table.pad.get_by_role("alert")).to_contain_text("Leave out the hand of the partner")
    table.key("Cards")
    table.enter(cards)
    for _ in range(mercies):
        table.press("Mercy")
        if method != OWN_HAND:
            table.tap(table.button("Ben & Dan", table.pad.get_by_role("group", name="Who was put out")))
    expect(table.button("Save")).to_contain_text(f"+{points}")
    table.save()
    table.expect_all_sent()
    assert max(total for _, total in totals(match)) == points


def test_without_the_twin_save_shows_that_it_is_working_and_asks_before_it_crowns(phone, group):
    match = stored(group, FOUR, STANDARD[:5])
    phone.route(TWIN, lambda route: route.abort())
    table, held = Table(phone, match), []
    table.went_out("Anna")
    table.enter(118)
    # The clock stops so that the pad goes on waiting. A jump would time out a poll that is under way.
    now = int(phone.evaluate("Date.now()") / 1000)
    phone.clock.set_fixed_time(now)
    phone.clock.pause_at(now)
    phone.route("**/deals", lambda route: route.continue_() if held else held.append(route))
    table.press("Save")
    phone.clock.run_for(1)
    expect(table.pad).to_contain_text("Saving…")
    held[0].continue_()
    phone.clock.resume()
    expect(table.waiting).to_contain_text("Anna wins")
    assert winners(match) == []
    # A second tap must not land on Play on. It is looked at as it appears, or the moment may pass.
    phone.evaluate(
        """() => new MutationObserver(() => {
            const buttons = document.getElementById("after");
            if (buttons) window.takesTaps ??= getComputedStyle(buttons).pointerEvents !== "none";
        }).observe(document.body, { childList: true, subtree: true })"""
    )
    table.press("Save it")
    expect(table.result).to_contain_text("Anna wins")
    assert phone.evaluate("window.takesTaps") is False


def test_a_sit_out_marked_on_the_pad_does_not_deal(phone, group):
    table = Table(phone, stored(group, FOUR, [(0, 1, 2, 3)], scoringMode=OWN_HAND))
    table.went_out("Anna")
    table.press("Anna went out")
    table.tap(table.button("Ben", table.pad.get_by_role("group", name="Sat this deal out")))
    table.press("Back to the keys")
    table.hands(10, 20)
    table.save()
    expect(table.standings.get_by_role("listitem").filter(has_text="deals next")).to_contain_text("Dan")


def test_the_average_for_sitting_out_leaves_out_the_mercy_bonus(phone, group):
    table = Table(phone, stored(group, edition="noMercyBoxed", scoringMode=OWN_HAND))
    table.player("Dan", "Sit out the next deal")
    table.went_out("Anna")
    table.hands(30, [])
    table.press("Mercy")
    table.save()
    table.expect_standings("Anna 0, Ben 30, Dan 30, Cara 250")


def test_save_says_who_would_win_with_no_signal_too(phone, group):
    match = stored(group, "Anna Ben Cara", [(0, 60, 30)], scoringMode=OWN_HAND, targetScore=100)
    table = Table(phone, match)
    offline(table)
    table.deal("Cara", 35, 5)
    table.went_out("Anna")
    table.hands(35, 4)
    expect(table.button("Save")).to_have_text("Save Ben +35, Cara +4 Cara wins")
    table.save()
    offline(table, False)
    expect(table.result).to_contain_text("Cara wins")


def test_a_correction_says_who_would_win_before_it_is_stored(phone, group):
    match = stored(group, FOUR, STANDARD)
    table = Table(phone, match)
    table.open_deal(2)
    table.enter(532)
    table.press("Save")
    expect(table.pad.get_by_role("alert")).to_have_text("This changes the winner: Cara wins.")
    assert winners(match) == ["Anna"]
    table.press("Save it")
    expect(table.result).to_contain_text("Cara wins")
    table.expect_all_sent()
    assert scored(match).outcome.counted_deals == 2
