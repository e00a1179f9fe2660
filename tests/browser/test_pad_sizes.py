"""The pad fits every screen, whatever the edition, the names and the size of the text."""

from itertools import product

import pytest
from playwright.sync_api import expect

from scoresheet.models import new_key
from scoresheet.rules import EDITIONS, HouseRules
from scoresheet.services.starting import start_match

from ..evenings import FOUR, OWN_HAND, STANDARD, stored
from .table import Table

pytestmark = pytest.mark.drill

PHONES = [(360, 640), (375, 550), (844, 390)]
TWENTY = [f"{letter}{letter.lower()} Featherstonehaugh-Cholmondeley" for letter in "ABCDEFGHIJKLMNOPQRST"]
ODD_NAMES = ["Joker", "Swap hands with anyone at the table", "<b>x</b>", "💣", "W" * 40, "ג'וקר", "7!", "?"]
OWN_CARDS = [
    {"key": f"custom{place}", "name": name, "points": 500, "copies": 20}
    for place, name in enumerate(ODD_NAMES)
]
CONTROLS = ".keys button, #pad-foot button, #pad-head button"

# What spills out of its box, or has a word on two lines. A player's or a card's name may end in "…".
_SPOILED_TEXT = """pad => {
    const spoiled = [];
    const texts = document.createTreeWalker(pad, NodeFilter.SHOW_TEXT);
    for (let text; (text = texts.nextNode()); ) {
        if (text.parentElement.closest(".clip, .own")) continue;
        const room = text.parentElement.closest("button, p, #display").getBoundingClientRect();
        for (const word of text.data.matchAll(/[\\p{L}\\d]+/gu)) {
            const range = new Range();
            range.setStart(text, word.index);
            range.setEnd(text, word.index + word[0].length);
            const [box, ...more] = range.getClientRects();
            const middle = (box.top + box.bottom) / 2;
            const inside = box.left >= room.left && box.right <= room.right + 1
                && middle - box.height / 4 >= room.top && middle + box.height / 4 <= room.bottom;
            if (more.length || !inside) spoiled.push(word[0]);
        }
    }
    return spoiled;
}"""


def boxes(table, selector):
    return table.pad.locator(selector).evaluate_all(
        "all => all.map(each => each.getBoundingClientRect().toJSON())"
    )


def tap_all(table, selector):
    """From inside the page, as there are many."""
    table.pad.locator(selector).evaluate_all("all => all.forEach(each => each.click())")


def scrolls(part):
    return part.evaluate(
        "box => box.scrollHeight > box.clientHeight + 1 || box.scrollWidth > box.clientWidth"
    )


def assert_fits(table, notch=0):
    """Every control is whole on the screen and large enough for a thumb, and no text is spoiled."""
    size, controls = table.page.viewport_size, boxes(table, CONTROLS)
    assert not scrolls(table.pad)
    assert len(controls) >= 15  # as many as All Wild has
    for box in controls:
        assert min(box["width"], box["height"]) >= 43.9
        assert 0 <= box["top"] < box["bottom"] <= size["height"]
        assert notch <= box["left"] < box["right"] <= size["width"] - notch
    assert table.pad.evaluate(_SPOILED_TEXT) == []


def assert_fits_every_phone(table):
    for width, height in PHONES:
        table.page.set_viewport_size({"width": width, "height": height})
        assert_fits(table)
        assert not scrolls(table.page.locator("#pad-top"))


@pytest.mark.parametrize("edition", EDITIONS.values(), ids=EDITIONS)
def test_an_editions_pad_fits_and_no_two_of_its_cards_look_alike(phone, group, edition):
    table = Table(phone, stored(group, TWENTY[:14], edition=edition.key))
    table.went_out(TWENTY[0])
    phone.keyboard.type("t999")
    assert_fits_every_phone(table)
    phone.keyboard.type("c")
    for side in edition.sides or [None]:
        tap_all(table, "#key-side")
        tap_all(table, f".side[data-value={side}]")
        pictures = table.pad.locator(".keys .playing-card svg").evaluate_all(
            "all => all.map(svg => svg.innerHTML)"
        )
        assert len(set(pictures)) == sum(
            1 for card in edition.cards if card.price and card.side in (None, side)
        )
        tap_all(table, ".keys .playing-card")
        assert_fits_every_phone(table)
        for _ in edition.cards:
            phone.keyboard.press("Backspace")


@pytest.mark.parametrize(
    ("editions", "counts"),
    [
        (["flip", "noMercyBoxed", "allWild"], [8]),
        pytest.param(EDITIONS, [3, 8], marks=pytest.mark.drill),
    ],
)
def test_each_of_a_tables_own_cards_is_a_key_that_fits(phone, group, editions, counts):
    for edition, count in product(editions, counts):
        table = Table(phone, stored(group, edition=edition, customCards=OWN_CARDS[:count]))
        table.went_out("Anna")
        phone.keyboard.type("c")
        for side in EDITIONS[edition].sides or [None]:
            tap_all(table, "#key-side")
            tap_all(table, f".side[data-value={side}]")
            own = table.pad.locator(".keys [data-value^=custom]")
            expect(own.locator("b")).to_have_text(ODD_NAMES[:count])
            expect(own.last).to_have_accessible_name(f"{ODD_NAMES[count - 1]}, 500 points")
            places = [(box["x"], box["y"]) for box in boxes(table, ".keys button")]
            assert len(set(places)) == len(places)
            assert_fits(table)
            assert not scrolls(phone.locator("#pad-top"))


def test_a_phone_on_its_side_keeps_the_pad_clear_of_its_notch(new_phone, group):
    page = new_phone(group, 844, 390)
    insets = {"left": 47, "right": 47, "bottom": 21}
    page.context.new_cdp_session(page).send("Emulation.setSafeAreaInsetsOverride", {"insets": insets})
    table = Table(page, stored(group, edition="noMercyBoxed"))
    table.went_out("Anna")
    table.key("Cards")
    assert_fits(table, notch=47)
    assert max(box["bottom"] for box in boxes(table, CONTROLS)) <= 390 - 21


def test_at_double_text_size_with_twenty_players_nothing_is_cut_off(phone, group):
    table = Table(phone, stored(group, TWENTY, scoringMode=OWN_HAND, edition="noMercyBoxed"))
    table.went_out(TWENTY[0])
    phone.evaluate("document.documentElement.style.fontSize = '200%'")
    for keys in ("t123", "\ncs7"):
        phone.keyboard.type(keys)
        assert_fits(table)
        expect(table.pad.locator("output b")).to_be_in_viewport(ratio=0.9)


def test_a_teams_name_is_whole_in_the_heading(phone, group):
    teams = [["Bartholomew", "Maximiliane"], ["Anna", "Cara"]]
    table = Table(phone, start_match(group, new_key(), teams, HouseRules.checked({})))
    table.went_out("Bartholomew & Maximiliane")
    expect(table.button("Bartholomew", table.pad)).to_have_text("Bartholomew & Maximiliane went out")
    assert_fits_every_phone(table)


def test_no_key_moves_while_cards_remarks_and_errors_come_and_go(new_phone, group):
    table = Table(new_phone(group, 375, 550), stored(group, FOUR, STANDARD[:5]))
    table.went_out("Anna")
    for mode, keys in [("t", ["\n", "9", "99"]), ("c", ["w", "wwwwwwww"])]:
        table.page.keyboard.type(mode)
        places = boxes(table, ".keys button, #pad-foot button")
        for typed in keys:
            table.page.keyboard.type(typed)
            assert boxes(table, ".keys button, #pad-foot button") == places


def test_on_a_tablet_the_pad_leaves_the_standings_in_view(new_phone, group):
    table = Table(new_phone(group, 768, 1024), stored(group, FOUR, STANDARD[:2]))
    table.went_out("Anna")
    for width, height in [(768, 1024), (1024, 768)]:
        table.page.set_viewport_size({"width": width, "height": height})
        standings = table.page.locator("#standings").bounding_box()
        assert standings["x"] + standings["width"] <= table.pad.bounding_box()["x"]
        assert_fits(table)
