"""Each edition and each format, played to its end."""

import pytest
from playwright.sync_api import expect

from scoresheet.rules import EDITIONS, Card, Edition
from scoresheet.rules.editions import number_cards

from ..evenings import OWN_HAND, stored
from . import rules_screen
from .table import Table

pytestmark = pytest.mark.drill

THREE = "Anna Ben Cara"


@pytest.mark.parametrize(
    ("edition", "cards", "worth"),
    [
        ("classic112", ["Wild Shuffle Hands", "Wild Customizable", "Wild"], 130),
        (
            "noMercy",
            ["8", "Skip Everyone", "Reverse Draw Two", "Discard All", "Wild Draw Six", "Wild Draw Ten"],
            208,
        ),
    ],
)
def test_an_editions_own_cards_reach_500(phone, edition, cards, worth):
    table = Table(phone)
    table.start(THREE, edition=edition)
    table.deal("Ben", 400)
    table.needs_no_server().went_out("Ben")
    table.key("Cards")
    table.enter(cards)
    table.save()
    table.expect_standings(f"Ben {400 + worth}, Anna 0, Cara 0")
    expect(table.result).to_contain_text("Ben wins")


def test_flip_asks_for_the_side_each_deal(phone):
    table = Table(phone)
    table.start(THREE, edition="flip", targetScore="250")
    table.went_out("Anna")
    table.key("Cards")
    table.press("Light side")
    table.enter(["Draw One", "Skip", "Flip", "Wild", "Wild Draw Two", "4"])
    expect(table.button("Draw Five")).to_have_count(0)
    table.save()
    table.needs_no_server().went_out("Anna")
    table.press("Dark side")
    table.enter(["Draw Five", "Skip Everyone", "Wild Draw Color", "Reverse", "9"])
    table.save()
    table.expect_standings("Anna 283, Ben 0, Cara 0")
    expect(table.result).to_contain_text("Anna wins")


def test_boxed_no_mercy_has_a_mercy_key_and_plays_to_1000(phone):
    table = Table(phone)
    table.start("Anna Ben Cara Dan", edition="noMercyBoxed")
    table.went_out("Anna")
    table.key("Cards")
    for name in ("Ben", "Cara"):
        table.press("Mercy")
        table.tap(table.button(name, table.pad.get_by_role("group", name="Who was put out")))
    table.enter(["Wild Draw Ten", "Discard All", "Draw Four", "6"])
    table.save()
    table.expect_standings("Anna 596, Ben 0, Cara 0, Dan 0")
    table.needs_no_server().went_out("Anna")
    for _ in range(3):
        table.key("Next hand")
        table.press("Mercy")
    table.save()
    table.expect_standings("Anna 1346, Ben 0, Cara 0, Dan 0")
    expect(table.result).to_contain_text("Anna reached 1000")


def test_an_edition_added_as_data_gets_its_pad_and_its_prices(phone, group, monkeypatch):
    cards = (*number_cards(zeroes=4), Card("wildSwap", "Wild Swap", "Swap", "swapValue", 4))
    monkeypatch.setitem(
        EDITIONS, "swap", Edition("swap", "Swap", "Has a Wild Swap.", cards, {"swapValue": 35})
    )
    table = Table(phone, stored(group, THREE, edition="swap"))
    table.went_out("Cara")
    table.key("Cards")
    expect(table.button("Wild Swap").locator("b")).to_have_text("Swap")  # it has no symbol
    table.enter(["Wild Swap", "2"])
    table.save()
    table.menu("Rules")
    table.set_rule("Wild Swap value", "60")
    table.expect_standings("Cara 62, Anna 0, Ben 0")


def test_a_refused_edition_goes_back_to_the_one_in_force(phone, group):
    table = Table(phone, stored(group, THREE))
    table.went_out("Cara")
    table.key("Cards")
    table.enter(["Wild Draw Four"])
    table.save()
    table.menu("Rules")
    rules_screen.choose(table.panel, "edition", "flip")
    expect(table.panel.get_by_role("alert")).to_contain_text("Deal 1: Flip has no card")
    expect(table.panel.locator("[name=edition][aria-pressed=true]")).to_have_attribute("value", "classic")


def test_knockout_drops_players_from_the_pad(phone):
    table = Table(phone)
    table.start(THREE, format="knockout", targetScore="100")
    table.deal("Anna", 60, 30)
    table.deal("Cara", 20, 40)
    expect(table.standings).to_contain_text("out on deal 2")
    expect(table.names.get_by_role("button")).to_have_text(["Anna", "Cara"])
    table.needs_no_server().deal("Anna", 75)
    table.expect_standings("Anna 20, Cara 105, Ben 100")
    expect(table.result).to_contain_text("Anna wins")


@pytest.mark.parametrize(
    ("back", "standings", "names"),
    [
        (False, "Anna 20, Cara 80, Ben 100", ["Anna", "Cara"]),
        (True, "Anna 20, Cara 80, Ben 150", THREE.split()),
    ],
)
def test_a_raised_limit_asks_about_whoever_is_out(phone, group, back, standings, names):
    rows = [(0, 60, 30), (20, 40, 0), (0, None, 50)]
    table = Table(phone, stored(group, THREE, rows, scoringMode=OWN_HAND, format="knockout", targetScore=100))
    table.menu("Rules")
    table.set_rule("Play to", "200")
    expect(table.panel.get_by_label("Ben stays out")).to_be_checked()
    if back:
        table.panel.get_by_label("Ben comes back").check()
    table.press("Make the change")
    table.expect_standings(standings)
    expect(table.button("Lowest wins · out at 200")).to_be_visible()
    table.close_panel()
    expect(table.names.get_by_role("button")).to_have_text(names)


def test_someone_whom_a_correction_brings_back_is_dealt_into_what_they_missed(phone, group):
    rows = [(0, 210, 20), (0, None, 30)]
    table = Table(phone, stored(group, THREE, rows, scoringMode=OWN_HAND, format="knockout", targetScore=200))
    table.open_deal(1)
    table.enter(21)
    table.save()
    expect(table.notice).to_contain_text("Ben is back in")
    table.open_deal(2)
    expect(table.pad).to_contain_text("This deal has no hand for Ben.")
    table.key("Deal them in")
    table.enter(7)
    table.save()
    table.expect_standings("Anna 0, Ben 28, Cara 50")


def test_one_and_done_is_one_tap_and_keeps_tonights_tally(phone):
    table = Table(phone)
    table.start(THREE, format="oneAndDone")
    for winner in ("Ben", "Anna", "Ben"):
        expect(table.names).to_be_visible()
        table.needs_no_server().went_out(winner)
        expect(table.result).to_contain_text(f"{winner} wins")
        table.press("Rematch")
    expect(phone.locator("#tally")).to_have_text("Wins tonight Ben 2 Anna 1")


def test_open_ended_play_ends_when_the_table_says(phone):
    table = Table(phone)
    table.start(THREE, format="openEnded")
    table.deal("Cara", 600)
    table.deal("Ben", 40)
    table.menu("End with a winner")
    expect(table.result).to_contain_text("Cara wins")
    table.press("Undo ending the match")
    table.menu("End with no winner")
    expect(table.result).to_contain_text("no winner")
    table.press("Undo ending with no winner")
    expect(table.names).to_contain_text("Deal 3")


def test_a_deal_limit_counts_down_to_a_shared_win(phone, group):
    table = Table(phone, stored(group, THREE, scoringMode=OWN_HAND, roundLimit=2))
    table.deal("Anna", 85, 200)
    expect(table.names).to_contain_text("Deal 2 of 2")
    table.needs_no_server().deal("Ben", 85, 100)
    expect(table.result).to_contain_text("Anna and Ben share the win")
