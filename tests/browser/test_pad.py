"""The pad under a thumb and under a keyboard."""

import pytest
from playwright.sync_api import expect

from scoresheet.models import Match

from ..evenings import FOUR, OWN_HAND, STANDARD, scored, stored
from .table import Table

TEN_LONG = [
    f"{name} Featherstonehaugh-Cholmondeley"
    for name in ["Anna", "Ben", "Cara", "Dan", "Eve", "Finn", "Gus", "Hal", "Ida", "Jo"]
]


@pytest.mark.parametrize("leave", ["reload", "close the tab", "back"])
def test_a_half_entered_deal_survives(phone, group, leave):
    match = stored(group, scoringMode=OWN_HAND)
    table = Table(phone, match)
    table.went_out("Anna")
    table.hands(34, 5)
    if leave == "reload":
        phone.reload()
    elif leave == "back":
        phone.go_back()
        expect(table.pad).to_be_hidden()
        table.went_out("Anna")
    else:
        table = Table(phone.context.new_page(), match)
        phone.close()
    table.hands(1, 22)
    table.save()
    table.expect_standings("Anna 0, Dan 22, Ben 34, Cara 51")


def test_back_leaves_the_match_once_nothing_is_open(phone, group, site):
    phone.goto("/")
    table = Table(phone, stored(group))
    table.deal("Anna", 5)
    phone.evaluate("history.back()")
    expect(phone).to_have_url(f"{site}/")


def test_a_keyboard_drives_the_pad(phone, group):
    table = Table(phone, stored(group, scoringMode=OWN_HAND))
    table.button("Anna", table.names).press("Enter")
    phone.keyboard.type("349")
    phone.keyboard.press("Backspace")
    phone.keyboard.type("\ncw1\nt22\n")
    table.expect_standings("Anna 0, Dan 22, Ben 34, Cara 51")
    expect(table.button("Anna", table.names)).to_be_focused()


def test_a_high_total_is_pointed_out_and_one_over_the_deck_is_kept_with_its_reason(phone, group):
    table = Table(phone, stored(group))
    table.went_out("Anna")
    table.enter(4500)
    table.press("Save")
    expect(table.pad.get_by_role("alert")).to_contain_text("worth only 1240")
    table.key("Delete")
    expect(table.pad.get_by_role("alert")).to_contain_text("450 is far above the usual")
    table.save()
    table.expect_standings("Anna 450, Ben 0, Cara 0, Dan 0")


def test_a_blank_hand_is_asked_for_and_zero_is_a_hand(phone, group):
    table = Table(phone, stored(group, scoringMode=OWN_HAND))
    table.went_out("Anna")
    table.hands(34, 51)
    table.press("Save")
    expect(table.pad.get_by_role("alert")).to_contain_text("No hand for Dan")
    table.enter(0)
    table.save()
    table.expect_standings("Anna 0, Dan 0, Ben 34, Cara 51")


def test_hand_by_hand_is_remembered(phone, group):
    table = Table(phone, stored(group))
    table.went_out("Anna")
    table.tap(table.button("Ben", table.pad))
    table.hands(1, 2, 3)
    table.save()
    table.deal("Ben", 10, 20, 30)
    table.switch("Rescore from the hands")
    table.expect_standings("Ben 1, Anna 10, Cara 22, Dan 33")


def test_double_taps_happen_once(phone, group):
    match = stored(group, FOUR, STANDARD[:5])
    table = Table(phone, match)
    table.deal("Ben", 5)
    table.went_out("Ben")
    table.enter(6)
    table.button("Save").dblclick(delay=40)
    table.expect_standings("Anna 416, Cara 132, Ben 107, Dan 0")
    expect(table.pad).to_be_hidden()
    table.button("Undo").dblclick(delay=80)
    expect(table.button("Undo deal 6")).to_be_visible()
    table.needs_no_server().deal("Anna", 118)
    table.button("Rematch").dblclick()
    table.expect_standings("Anna 0, Ben 0, Cara 0, Dan 0")
    assert (len(scored(match).sheet.deals), Match.objects.count()) == (7, 2)


def test_ten_long_names_and_200_deals_stay_usable(phone, group):
    rows = [tuple(7 * (seat == number % 10) for seat in range(10)) for number in range(200)]
    table = Table(phone, stored(group, TEN_LONG, rows, format="openEnded"))
    expect(phone.get_by_role("link", name="Correct deal 200")).to_be_in_viewport()
    table.deal(TEN_LONG[9], 12)
    expect(phone.get_by_role("link", name="Correct deal 201")).to_be_in_viewport()
    expect(table.standings.get_by_role("listitem").first).to_contain_text("152")
    assert phone.evaluate("document.documentElement.scrollHeight <= innerHeight")


def test_next_hand_after_a_first_number_counts_that_number(phone, group):
    table = Table(phone, stored(group))
    table.went_out("Anna")
    table.hands(34, 5)
    expect(table.pad.locator("output")).to_have_text("5 39 in all Anna 0 → 39")
    table.hands(1, 22)
    table.save()
    table.expect_standings("Anna 107, Ben 0, Cara 0, Dan 0")


def test_the_pad_says_what_it_is_about_to_replace(phone, group):
    table = Table(phone, stored(group))
    table.went_out("Anna")
    table.enter(79)
    table.key("Cards")
    expect(table.pad.get_by_role("alert")).to_have_text("Tapping a card clears the 79 you typed.")
    table.tap(table.button("Ben", table.pad))
    table.hands(["1"], ["2"], ["3"])
    expect(table.pad.get_by_role("alert")).to_have_text(
        "These hands add up to 6. They are saved, not your total of 79."
    )


def test_names_that_start_alike_keep_their_full_accessible_names(phone, group):
    names = ["Christopher Alexander Senior", "Christopher Alexander Junior", "Grandma Margaret"]
    table = Table(phone, stored(group, names))
    table.went_out(names[2])
    table.enter(0)
    expect(table.button("Save")).to_have_text("Save Grandma Margaret +0")
    table.save()
    table.went_out(names[1])
    table.enter(5)
    expect(table.button("Save")).to_have_text("Save Junior +5")
