import re

import pytest
from django.urls import reverse
from playwright.sync_api import expect

from scoresheet.rules import EDITIONS
from tests.evenings import FOUR, OWN_HAND, stored

from .checks import assert_sound
from .test_pad_sizes import OWN_CARDS

pytestmark = pytest.mark.drill

LONG_NAMES = [f"Wilhelmina Featherstonehaugh-Cholmond {number}" for number in range(20)]
HOUSE_RULES = {
    "scoringMode": OWN_HAND,
    "format": "knockout",
    "targetScore": 300,
    "roundLimit": 30,
    "jumpIn": True,
    "wildValue": 75,
    "decks": 2,
}


def open_rules(phone, match):
    phone.goto(reverse("our_rules", args=[match.uid]))


def printed_pages(phone, paper):
    return len(re.findall(rb"/Type /Page\b", phone.pdf(format=paper)))


@pytest.mark.parametrize("edition", ["classic", "flip", "noMercyBoxed"])
def test_the_rules_read_well_on_a_phone_with_each_house_rule_marked_in_words(phone, group, edition):
    open_rules(phone, stored(group, LONG_NAMES[:10], edition=edition, **HOUSE_RULES))

    expect(phone.get_by_role("listitem").filter(has_text="played out of turn")).to_contain_text("House rule")
    expect(phone.get_by_role("heading", name="Score sheet")).to_be_hidden()
    assert_sound(phone)


def test_a_tables_longest_words_stay_on_the_screen_and_the_printout(phone, group):
    open_rules(phone, stored(group, edition="dos", customCards=OWN_CARDS, tableRules=["W" * 200]))
    assert_sound(phone)
    phone.emulate_media(media="print")
    for words in ("W" * 200, "<b>x</b>", "Follow its leaflet"):
        expect(phone.get_by_text(words)).to_be_visible()


def test_print_opens_the_browsers_dialog_and_swaps_the_buttons_for_a_blank_sheet(phone, group):
    open_rules(phone, stored(group))
    phone.evaluate("() => { window.print = () => { window.printed = true } }")
    phone.get_by_role("button", name="Print").click()
    assert phone.evaluate("window.printed")

    phone.emulate_media(media="print")
    expect(phone.get_by_role("columnheader", name="Cara")).to_be_visible()
    expect(phone.get_by_role("button")).to_have_count(0)
    expect(phone.get_by_role("link")).to_have_count(0)


@pytest.mark.parametrize("paper", ["A4", "Letter"])
def test_the_rules_print_on_one_page_and_ten_players_sheet_on_another(phone, group, paper):
    for edition in EDITIONS:
        open_rules(phone, stored(group, FOUR, edition=edition, **HOUSE_RULES))
        assert printed_pages(phone, paper) == 2, edition
    own = {
        "customCards": OWN_CARDS[:2],
        "tableRules": ["Blank Wild: everyone passes a card to the left."] * 3,
    }
    open_rules(phone, stored(group, FOUR, edition="classic112", **own, **HOUSE_RULES))
    assert printed_pages(phone, paper) == 2
    open_rules(phone, stored(group, LONG_NAMES, **HOUSE_RULES))
    assert printed_pages(phone, paper) == 3
