import re
from dataclasses import replace
from html import unescape

import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext
from django.urls import reverse
from django.utils.html import strip_tags

from scoresheet.presenters.our_rules import blank_pages
from scoresheet.rules import EDITIONS, HouseRules
from scoresheet.services.creating import create_match
from scoresheet.text.card_effects import effect

from .evenings import FOUR, OWN_HAND, OWN_HANDS, holding, sheet, stored
from .rules.attack import ATTACK

MARK = "House rule As printed:"
USUAL = {key: setting.show(setting.default) for key, setting in HouseRules().settings.items()}


def address(match):
    return reverse("our_rules", args=[match.uid])


def words(response):
    assert response.status_code == 200
    return " ".join(unescape(strip_tags(response.text)).split())


@pytest.fixture
def page(owner, group):
    """The words of the page, for a table with these settings."""
    return lambda **settings: words(owner.get(address(stored(group, **settings))))


def test_a_watcher_can_read_the_rules_and_only_a_scorer_is_offered_to_change_them(group, outsider):
    match = stored(group)
    watched = words(holding(match.watch_key).get(address(match)))
    assert "We play by the printed rules" in watched
    assert "Change the house rules" not in watched
    assert "Change the house rules" in words(holding(match.score_key).get(address(match)))
    assert holding(match.score_key).post(address(match)).status_code == 405
    assert outsider.get(address(match)).status_code == 404


CLASSIC = [
    "seven cards each",
    "Wild Draw Four, bury it",
    "by colour, number or symbol",
    "draw one card. If it fits, you may play it at once",
    "With two players it is a Skip",
    "only when you hold no card of the current colour",
    "guilty, you draw the four. A wrong challenger draws six and loses the turn",
    "Many tables allow it, but it is not an official rule",
    "Some tables ban it, but that is not an official rule",
    "you draw 2 cards, but only if you are caught before the next turn starts",
    "the next player still draws, and those cards are counted",
    "Draw Two The next player draws two and misses their turn. 20",
    "Equal totals share a place",
]
NO_MERCY = [
    "168 cards",
    "with an equal or higher one, and whoever cannot stack draws them all",
    "so you play again",
    "Put down all your other cards of its colour",
]


@pytest.mark.parametrize(
    ("edition", "facts", "untrue"),
    [
        ("classic", [*CLASSIC, "108 cards", "worth 1240", "reaches 500"], ["mercy", "dark side"]),
        ("classic112", [*CLASSIC, "112 cards", "worth 1400", "Wild Shuffle Hands"], ["mercy"]),
        (
            "flip",
            [
                "A Flip card turns every card over",
                "Draw One light side",
                "Wild Draw Two light side",
                "Draw Five dark side",
                "Skip Everyone dark side",
                "Wild Draw Color dark side Name a colour. The next player draws until that colour comes",
                "scored on the side that it ended on",
                "worth 1280 on the light side and 1480 on the dark side.",
            ],
            ["Wild Draw Four"],
        ),
        (
            "noMercy",
            [
                *NO_MERCY,
                "Nothing stacks on a +10",
                "Does both",
                "it takes effect",
                "at most 5880",
                "draw 4 cards",
            ],
            ["25 cards", "challenge", "No stacking"],
        ),
        (
            "noMercyBoxed",
            [
                *NO_MERCY,
                "A +10 may be stacked",
                "ignore it",
                "25 cards in hand put you out of that deal",
                "the last one left wins it",
                "in place of that player’s hand. 250",
                "keep drawing until you can play",
                "A 7 swaps your hand",
                "worth 2840",
                "reaches 1000",
            ],
            ["Nothing stacks", "draw one card"],
        ),
    ],
)
def test_each_edition_tells_its_own_rules_and_marks_nothing(page, edition, facts, untrue):
    text = page(edition=edition)
    assert [fact for fact in facts if fact not in text] == []
    assert [fact for fact in [*untrue, "House rule "] if fact in text] == []


@pytest.mark.parametrize(
    ("edition", "fact"),
    [
        ("noMercyBoxed", "With two players you draw the four yourself, unless you stack."),
        ("noMercyBoxed", "misses their turn. A Wild does not count as the colour."),
        (
            "classic",
            "If that card is an action card, it takes effect. But if it is a Wild Draw Four, bury it",
        ),
        ("flip", "If that card is an action card, it takes effect. But if it is a Wild Draw Two, bury it"),
        ("classic112", "Wild Swap Hands instead, at the same price: swap hands with anyone. 40"),
        ("noMercy", "Wild Draw Four is allowed only when you hold no card of the current colour."),
    ],
)
def test_it_settles_the_fine_points(page, edition, fact):
    assert fact in page(edition=edition)


@pytest.mark.parametrize("settings", [{}, {"stacking": False, "wildValue": 50}])
def test_the_tournament_tables_defaults_are_nowhere_called_printed(owner, group, settings):
    match = stored(group, edition="noMercy", **settings)
    pages = [words(owner.get(reverse(name, args=[match.uid]))) for name in ("our_rules", "rules")]
    assert ("printed" in pages[0], "As printed" in pages[1]) == (False, False)
    assert ("the usual rules" in pages[0], "Usually 40." in pages[1]) == (True, True)
    assert "As printed: 50." in words(owner.get(reverse("rules", args=[stored(group).uid])))


def test_every_card_that_does_something_says_what():
    cards = [card for edition in EDITIONS.values() if not edition.doubt for card in edition.cards]
    assert [card.key for card in cards if card.price and not effect(card)] == []


@pytest.mark.parametrize(
    ("settings", "sentence", "printed"),
    [
        ({"stacking": True}, "draws them all. Stacking is not an official rule.", "off"),
        ({"edition": "noMercyBoxed", "stacking": False}, "cannot be passed on with another.", "on"),
        ({"jumpIn": True}, "may be played out of turn, and play goes on from there.", "off"),
        ({"sevenZero": True}, "A 0 passes every hand on, in the direction of play.", "off"),
        ({"edition": "flip", "sevenZero": True}, "This deck has no 0 to pass the hands on.", "off"),
        ({"drawUntilPlayable": True}, "keep drawing until you can play.", "off"),
        ({"unoPenalty": 0}, "There is no penalty for forgetting.", "2"),
        ({"unoPenalty": 1}, "draw 1 card, but only if you are caught before the next turn starts.", "2"),
        ({"finishOnAction": False}, "If it is your last card, you cannot play it.", "allowed"),
        ({"decks": 2}, "2 decks of 108 cards together.", "1"),
        ({"targetScore": 300}, "reaches 300. Exactly 300 is enough.", "500"),
        ({"roundLimit": 10}, "after 10 deals at the latest, and the best total wins.", "No limit"),
        ({"scoringMode": OWN_HAND}, "The lowest total wins.", USUAL["scoringMode"]),
        ({"format": "openEnded"}, "No total ends the match.", USUAL["format"]),
        ({"format": "oneAndDone"}, "whoever goes out wins.", USUAL["format"]),
        ({"numberCards": "flatTen"}, "Number cards 10 each", f"{USUAL['numberCards']} 10"),
        ({"wildValue": 40}, "Name the colour that comes next.", "50 40"),
    ],
)
def test_a_house_rule_is_woven_in_and_marked_where_it_applies(page, settings, sentence, printed):
    text = page(**settings)
    assert f"{sentence} {MARK} {printed}" in text
    assert text.count(MARK) == 1
    assert "in 1 way," in text


@pytest.mark.parametrize("edition", EDITIONS)
def test_no_setting_can_depart_from_the_printed_rules_unmarked(page, edition):
    source = "As printed" if EDITIONS[edition].printed else "Usually"
    lowest = HouseRules({"edition": edition, "scoringMode": OWN_HAND})  # or landing would have no say
    for key, setting in lowest.settings.items():
        if key not in ("edition", "rescoreHands", *lowest.idle):
            other = next(value for value in setting.allowed if value != setting.default)
            text = page(**{**lowest.chosen, key: other})
            assert f"{setting.label}: {setting.show(other)} ({source}: " in text
            assert f"House rule {source}: {setting.show(setting.default)}" in text


def test_a_setting_that_has_no_say_in_this_match_is_no_departure(page):
    assert MARK not in page(edition="flip", wildDrawFourValue=75, wildValue=40, rescoreHands=True)
    text = page(format="oneAndDone", targetScore=300, scoringMode=OWN_HAND, roundLimit=5)
    assert (text.count(MARK), "300" in text, "total wins" in text) == (1, False, False)


def test_the_decks_worth_follows_the_tables_prices(page):
    assert "The 2 decks are worth 2400." in page(decks=2, wildValue=40)


@pytest.mark.parametrize(
    ("edition", "facts"),
    [
        ("attack", ["sheet of 1999", "Hit 2 20", "Trade Hands 30", "at most 2360"]),
        ("allWild", ["not from Mattel's own sheet", "CardPoints Wild 20", "at most 5600"]),
        ("flex", ["not from Mattel's own sheet", "card 1–8", "at most 5200"]),
        ("express", ["not from Mattel's own sheet", "worth 820", "reaches 250"]),
        ("dos", ["swaps the prices of the two Wilds", "card 1–10", "Wild # 40", "worth 1036"]),
    ],
)
def test_a_box_that_plays_its_own_way_gives_its_prices_and_sends_players_to_its_leaflet(page, edition, facts):
    text = page(edition=edition)
    assert [fact for fact in [*facts, "Follow its leaflet"] if fact not in text] == []
    assert [word for word in ("seven cards", "next player", "Uno", "tacking", "colour") if word in text] == []


def test_a_tables_own_cards_and_words_are_told_as_text_and_add_to_the_deck(page):
    joker = {"key": "custom1", "name": "<i>Joker</i>", "points": 75, "copies": 2}
    text = page(customCards=[joker], tableRules=["<b>Blank</b> Wild: 100% swap & sing"], decks=2)
    assert "In our own words House rule <b>Blank</b> Wild: 100% swap & sing" in text
    assert "<i>Joker</i> House rule Our own card. There are 2 in a deck. 75" in text
    assert "2 decks of 108 cards together. Shuffle in 4 cards of our own too." in text
    assert ("in 3 ways" in text, "The 2 decks are worth 2780." in text) == (True, True)


@pytest.mark.parametrize(
    ("settings", "ending", "back_to"),
    [
        ({"exactTarget": "halves"}, "leaves someone on 500 or more", 250),
        ({"exactTarget": "resets", "format": "knockout"}, "leaves you on 500 or more knocks you out", 0),
    ],
)
def test_landing_on_the_target_changes_what_ends_the_match(page, settings, ending, back_to):
    text = page(scoringMode=OWN_HAND, **settings)
    assert (ending in text, f"exactly 500, you go back to {back_to} and" in text) == (True, True)
    assert ("is enough" in text, "A penalty that takes you there is no landing" in text) == (False, True)
    assert "Landing" not in page(exactTarget=settings["exactTarget"])


def test_a_knockout_says_who_is_out_and_how_they_rank(page):
    text = page(format="knockout", scoringMode=OWN_HAND, targetScore=200)
    assert "A total of 200 or more knocks you out." in text
    assert "the later the better, and then by the lower total" in text


@pytest.mark.parametrize(
    ("rescore", "reading"), [(False, "keep the numbers"), (True, "are worked out again")]
)
def test_after_a_switch_it_says_how_the_earlier_deals_are_read(page, rescore, reading):
    own_hands = sheet(FOUR, OWN_HANDS, scoringMode=OWN_HAND).deals
    assert f"changed who gets the points {reading}" in page(rows=own_hands, rescoreHands=rescore)
    assert "changed who gets the points" not in page(rescoreHands=rescore)


def test_teams_are_mentioned_only_at_a_table_that_has_one(page, owner, group):
    match = create_match(group, sheet(["Anna & Ben", "Cara"]), {0: ["Anna", "Ben"]})
    assert "a partner’s hand is never collected" in words(owner.get(address(match)))
    assert "partner" not in page()


@pytest.mark.parametrize("family", ["classic", "a family with no page of its own"])
def test_an_edition_added_as_data_alone_gets_its_page(page, monkeypatch, family):
    monkeypatch.setitem(EDITIONS, "attack", replace(ATTACK, family=family))
    text = page(edition="attack", wildHitFireValue=75)
    assert "one deck of 92 cards" in text
    assert "Skip The next player misses their turn. 20" in text
    assert f"Wild Hit-Fire Press until it fires. {MARK} 40 75" in text
    assert "The deck is worth 980." in text
    assert "reaches 300" in text
    assert "Wild Draw Four" not in text


def test_the_blank_sheet_is_headed_by_the_players_names_as_text(owner, group):
    html = owner.get(address(stored(group, ["<i>Anna</i>", "Ben"]))).text
    assert re.findall("<bdi>(.*?)</bdi>", html) == ["&lt;i&gt;Anna&lt;/i&gt;", "Ben", "", "", "", ""]


@pytest.mark.parametrize(("players", "columns"), [(10, [10]), (11, [6, 5]), (20, [10, 10])])
def test_a_big_table_shares_the_blank_sheet_evenly_over_two_pages(players, columns):
    pages = blank_pages(sheet([f"Player {number}" for number in range(players)]))
    assert list(map(len, pages)) == columns


def test_more_players_and_deals_take_no_more_queries(owner, group):
    def queries(match):
        with CaptureQueriesContext(connection) as captured:
            words(owner.get(address(match)))
        return len(captured)

    big = stored(group, [f"Player {number}" for number in range(12)], [(5, *[0] * 11)] * 30)
    assert queries(big) == queries(stored(group, "Anna Ben", [(5, 0)]))
