"""Cards of a table's own, its rules in its own words, and the boxes that are unlike Classic."""

import pytest

from scoresheet.rules import EDITIONS, HouseRules, Refused, check_entry
from scoresheet.rules.changing import for_next_match, under
from tests.evenings import sheet

from .table import ANNA, JOKER, TWO, banked, flags, played, result


@pytest.mark.parametrize("edition", EDITIONS)
def test_an_own_card_adds_to_every_box_and_its_copies_are_limited(edition):
    plain = HouseRules.checked({"edition": edition, "decks": 2, "numberCards": "flatTen"})
    rules = plain.changed({"customCards": [JOKER]})
    assert (rules.prices["custom1"], rules.deck_worth) == (75, plain.deck_worth + 300)
    deals = [banked(ANNA, ["custom1"] * copies, None) for copies in (4, 5)]
    assert flags(played(TWO, deals, **rules.chosen, format="openEnded")) == {2: ["overDeck"]}


def test_an_own_card_is_on_both_sides_of_flip():
    deals = [banked(ANNA, ["custom1", card], None) for card in ("drawOne", "drawFive")]
    assert played(TWO, deals, edition="flip", customCards=[JOKER]).totals[ANNA] == 180


def test_it_is_repriced_in_mid_match_and_outlasts_a_change_of_box():
    match = sheet(TWO, [banked(ANNA, ["custom1", "7"], None)], customCards=[JOKER])
    assert result(under(match, {"customCards": [JOKER | {"points": 0}]})).totals[ANNA] == 7
    assert result(under(match, {"edition": "dos"})).totals[ANNA] == 82
    with pytest.raises(Refused, match="Deal 1: All Wild has no card “7”"):
        under(match, {"edition": "allWild"})


@pytest.mark.parametrize("left", [None, [], [JOKER | {"key": "custom2"}]])
def test_one_that_a_deal_holds_cannot_be_removed(left):
    match = sheet(TWO, [(5, 0), banked(ANNA, ["custom1"], None)], customCards=[JOKER])
    with pytest.raises(Refused, match=r"^Joker was not taken out, because deal 2 holds it"):
        under(match, {"customCards": left})
    assert "custom1" not in under(match.up_to(1), {"customCards": left}).rules.cards


def test_a_hand_with_a_card_that_has_been_removed_says_so():
    with pytest.raises(Refused, match="not among this table's own cards"):
        check_entry(banked(ANNA, ["custom1"], None), sheet(TWO))


def test_the_next_match_keeps_all_of_them():
    own = {
        "customCards": [JOKER],
        "tableRules": ["No phones"],
        "exactTarget": "halves",
        "finishOnAction": False,
    }
    assert for_next_match(HouseRules.checked(own), {}).chosen == own


def test_rules_with_lists_can_key_a_cache():
    one = HouseRules.checked({"customCards": [JOKER], "tableRules": [" No\nphones "]})
    same = HouseRules({"tableRules": ["No phones"], "customCards": [dict(reversed(JOKER.items()))]})
    assert len({one, same, one.changed({"customCards": [JOKER | {"copies": 3}]})}) == 2


@pytest.mark.parametrize(
    ("cards", "message"),
    [
        ("Joker", "must be a list, not “Joker”"),
        ([JOKER | {"key": f"custom{number}"} for number in range(9)], "up to 8, and this has 9"),
        ([JOKER, JOKER], "the key custom1 twice"),
        (["Joker"], "card 1: A card has key, name, points and copies"),
        ([JOKER | {"colour": "red"}], "card 1: A card has key, name, points and copies"),
        ([JOKER | {"key": "wild"}], "such as custom1, not “wild”"),
        ([JOKER | {"name": " \u200b"}], "A card's name cannot be blank"),
        ([JOKER | {"name": 7}], "A card's name must be text"),
        ([JOKER | {"name": "J" * 41}], "up to 40 characters, and this has 41"),
        ([JOKER | {"points": 501}], "The price of Joker must be a whole number from 0 to 500, not “501”"),
        ([JOKER | {"points": "75"}], "not the text “75”"),
        ([JOKER | {"copies": 0}], "copies of Joker must be a whole number from 1 to 20, not “0”"),
    ],
)
def test_a_bad_card_is_refused_with_its_cause(cards, message):
    with pytest.raises(Refused, match=f"^customCards .*{message}"):
        HouseRules.checked({"customCards": cards})


@pytest.mark.parametrize(
    ("lines", "message"),
    [
        (["x"] * 11, "up to 10, and this has 11"),
        (["x" * 200, "x" * 201], "rule 2: A rule can have up to 200 characters"),
        ([""], "rule 1: A rule cannot be blank"),
        ([None], "rule 1: A rule must be text, not null"),
    ],
)
def test_a_bad_rule_is_refused_with_its_cause(lines, message):
    with pytest.raises(Refused, match=f"^tableRules .*{message}"):
        HouseRules.checked({"tableRules": lines})


def test_dos_has_a_ten_and_no_two_and_all_wild_has_no_numbers_to_flatten():
    deal = banked(ANNA, ["10", "1"], None)
    assert played(TWO, [deal], edition="dos", numberCards="flatTen").totals[ANNA] == 20
    with pytest.raises(Refused, match="DOS has no card “2”"):
        check_entry(banked(ANNA, ["2"], None), sheet(TWO, edition="dos"))
    assert "numberCards" in HouseRules.checked({"edition": "allWild"}).idle
