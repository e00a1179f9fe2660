from dataclasses import replace

import pytest

from scoresheet.rules import EDITIONS, HouseRules, Refused, check_entry
from scoresheet.rules.editions import Card
from tests.evenings import sheet

from .attack import ATTACK
from .table import ANNA, BEN, TWO, banked, flags, own, played


@pytest.mark.parametrize(
    ("settings", "worth"),
    [
        ({}, 1240),
        ({"decks": 2}, 2480),
        ({"numberCards": "flatTen"}, 1640),
        ({"actionCardValue": 0, "wildValue": 100, "wildDrawFourValue": 0}, 760),
        ({"edition": "classic112"}, 1400),
        ({"edition": "flip"}, 1480),
        ({"edition": "flip", "drawOneValue": 100}, 2000),
        ({"edition": "noMercy"}, 5880),
        ({"edition": "noMercy", "mercyActionValue": 100}, 9560),
        ({"edition": "noMercy", "wildDrawTenValue": 0}, 4960),
        ({"edition": "noMercy", "specialWildValue": 100, "decks": 2}, 11760),
        ({"edition": "noMercyBoxed"}, 2840),
        ({"edition": "noMercyBoxed", "mercyBonus": 500, "numberCards": "flatTen"}, 3280),
        ({"edition": "attack"}, 2360),
        ({"edition": "attack", "numberCards": "flatTen", "hitTwoValue": 60}, 3120),
        ({"edition": "allWild"}, 5600),
        ({"edition": "allWild", "numberCards": "flatTen"}, 5600),
        ({"edition": "flex"}, 5200),
        ({"edition": "flex", "actionCardValue": 5, "wildValue": 0}, 1040),
        ({"edition": "express"}, 820),
        ({"edition": "dos"}, 1036),
        ({"edition": "dos", "numberCards": "flatTen"}, 1440),
    ],
)
def test_the_decks_worth_follows_todays_prices(settings, worth):
    assert HouseRules.checked(settings).deck_worth == worth


def test_each_side_of_flip_has_its_own_worth():
    rules = HouseRules.checked({"edition": "flip"})
    assert (rules.side_worth("light"), rules.side_worth("dark")) == (1280, 1480)


@pytest.mark.parametrize(
    ("edition", "cards"),
    [
        ("classic", 108),
        ("classic112", 112),
        ("flip", 112),
        ("noMercy", 168),
        ("noMercyBoxed", 168),
        ("attack", 112),
        ("allWild", 112),
        ("flex", 104),
        ("express", 56),
        ("dos", 108),
    ],
)
def test_the_cards_add_up_to_the_box(edition, cards):
    assert EDITIONS[edition].size == cards


@pytest.mark.parametrize("edition", [*EDITIONS.values(), ATTACK], ids=lambda edition: edition.key)
def test_an_editions_data_holds_together(edition):
    assert len({card.key for card in edition.cards}) == len(edition.cards)
    assert {card.price for card in edition.cards} - {None} == set(edition.prices) - {"mercyBonus"}
    assert all(card.price for card in edition.cards if not card.key.isdecimal())
    assert all(set(keys) <= set(edition.prices) for _, keys in edition.uncounted)
    assert edition.uncounted or all(card.copies for card in edition.cards)
    assert set(edition.defaults) <= set(HouseRules().settings) - set(edition.prices)


def test_an_edition_added_as_data_alone_scores_a_deal_at_its_own_price(monkeypatch):
    monkeypatch.setitem(EDITIONS, "attack", ATTACK)
    deal = banked(ANNA, ["wildHitFire", "hitTwo", "7"], None)

    assert played(TWO, [deal], edition="attack").totals == {ANNA: 67, BEN: 0}
    assert played(TWO, [deal], edition="attack", wildHitFireValue=75).totals == {ANNA: 102, BEN: 0}


def test_an_edition_added_as_data_alone_gets_its_defaults_limits_and_refusals(monkeypatch):
    monkeypatch.setitem(EDITIONS, "attack", ATTACK)
    match = sheet(TWO, edition="attack")

    assert (match.rules.target, match.rules.deck_worth) == (300, 840)
    assert match.rules.settings["wildHitFireValue"].label == "Wild Hit-Fire value"
    assert flags(played(TWO, [banked(ANNA, ["wildHitFire"] * 5, None)], edition="attack")) == {
        1: ["overDeck"]
    }
    with pytest.raises(Refused, match="Attack has no card “Draw Two”"):
        check_entry(own(ANNA, None, ["drawTwo"]), match)
    with pytest.raises(Refused, match=r"wildHitFireValue .* 0 to 100 in steps of 5"):
        match.rules.changed({"wildHitFireValue": 42})
    assert match.rules.changed({"edition": "classic", "wildHitFireValue": 75}).deck_worth == 1240


def test_a_card_whose_copies_the_box_does_not_give_is_not_limited(monkeypatch):
    spare = Card("spare", "Spare", "Spare", "actionCardValue")
    monkeypatch.setitem(EDITIONS, "attack", replace(ATTACK, cards=(*ATTACK.cards, spare)))
    assert flags(played(TWO, [banked(ANNA, ["spare"] * 9, None)], edition="attack")) == {}
