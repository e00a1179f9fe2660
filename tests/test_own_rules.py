"""A table's own cards, words, landing and ban, set on the rules screen before a match and in one."""

import re
from html import unescape

import pytest

from scoresheet.models import Match, new_key
from scoresheet.rules import EDITIONS
from scoresheet.services.own_rules import SetOwnCard, SetOwnLine
from scoresheet.services.writing import perform

from .evenings import FOUR, OWN_HAND, from_pad, post, scored, send, stored, told, totals
from .test_first_rules import RulesScreen

JOKER = {"key": "custom1", "name": "Joker", "points": 75, "copies": 2}
SWAP = "Blank Wild: swap hands"


def card(name="Joker", points="75", copies="2", key="", do="save"):
    return {"own_card": key, "card_name": name, "card_points": points, "card_copies": copies, "do": do}


def line(text, was="", do="save"):
    return {"own_line": was, "line_text": text, "do": do}


def cards(match):
    return [(each.name, each.points, each.copies) for each in scored(match).sheet.rules.own_cards]


def said(response):
    return unescape(response.text)


@pytest.fixture
def match(group):
    return stored(group, customCards=[JOKER], tableRules=[SWAP])


@pytest.fixture
def setting_up(outsider):
    return RulesScreen(outsider, player=["Anna", "Ben"])


@pytest.mark.parametrize(
    ("fields", "logged", "undo"),
    [
        (card("Bomb", "100", "1"), "New card: Bomb, worth 100, 1 in a deck.", "adding Bomb"),
        (card(points="40", key="custom1"), "Joker is now worth 40 (was 75).", "change to Joker"),
        (card(copies="5", key="custom1"), "A deck now has 5 of Joker (was 2).", "change to Joker"),
        (card("Fool", key="custom1"), "The card Joker is now called Fool.", "change to Fool"),
        (card("", key="custom1", do="remove"), "Card removed: Joker.", "removing Joker"),
        (line(" No\r\nphones "), "New rule: “No phones”", "our new rule"),
        (line("Sing", SWAP), f"Rule changed: “Sing” (was “{SWAP}”)", "change to our rule"),
        (line("", SWAP, "remove"), f"Rule removed: “{SWAP}”", "removing our rule"),
    ],
)
def test_each_change_is_told_in_plain_words_and_undone(owner, match, fields, logged, undo):
    before = match.settings
    page = said(send(owner, match, "rules", fields))
    assert (told(match), f"Undo {undo}" in page, "own-editor" in page) == (logged, True, False)
    send(owner, match, "undo", {"change": match.changes.latest("id").pk})
    assert scored(match).sheet.rules.chosen == before


def test_a_card_that_a_deal_holds_is_repriced_at_once_and_cannot_be_removed(owner, match):
    post(owner, match.get_absolute_url() + "deals", from_pad(match, "Anna", Anna="cards:custom1,7"))
    assert totals(match)[0] == ("Anna", 82)
    send(owner, match, "rules", card(points="0", key="custom1"))
    assert totals(match)[0] == ("Anna", 7)
    refused = send(owner, match, "rules", card(key="custom1", do="remove"))
    assert (refused.status_code, "because deal 1 holds it" in said(refused)) == (422, True)


def test_a_lower_price_asks_about_whoever_it_brings_back_into_a_knockout(owner, group):
    match = stored(group, "Anna Ben Cara", scoringMode=OWN_HAND, format="knockout", targetScore=100)
    perform(match, SetOwnCard(new_key(), "custom1", {"name": "Joker", "points": 100, "copies": 2}))
    for hands in ({"Ben": "cards:custom1", "Cara": 5}, {"Cara": 5}):
        post(owner, match.get_absolute_url() + "deals", from_pad(match, "Anna", **hands))
    asked = send(owner, match, "rules", card(key="custom1")).text
    carried = dict(re.findall(r'name="([\w-]+)" value="(.*?)"', asked[asked.index("questions") :]))
    send(owner, match, "rules", carried)
    assert ("Who is back in?" in asked, cards(match)) == (True, [("Joker", 75, 2)])


@pytest.mark.parametrize(
    ("fields", "cause"),
    [
        (card(" ", "12"), "A card's name cannot be blank."),
        (card("x" * 41), "up to 40 characters, and this has 41"),
        (card("Bomb", "501"), "The price of Bomb must be a whole number from 0 to 500"),
        (card("Bomb", "7,5"), "from 0 to 500, not “7,5”"),
        (card("Bomb", ""), "The price of Bomb cannot be blank"),
        (card("Bomb", copies="0"), "copies of Bomb must be a whole number from 1 to 20"),
        (card("wild draw four"), "There is already a card called Wild Draw Four."),
        (line("y" * 201), "up to 200 characters, and this has 201"),
        (line(" "), "A rule cannot be blank."),
    ],
)
def test_a_bad_value_is_named_and_what_was_typed_stays(owner, match, setting_up, fields, cause):
    for response in (send(owner, match, "rules", fields), setting_up.send(fields).page):
        assert (response.status_code, said(response).count(cause)) == (422, 1)
        for name in fields.keys() - {"do"}:
            typed = re.search(
                f'<(?:input|textarea)[^>]* name="{name}"(?: value="|.*?>)([^"<]*)', response.text
            )
            assert typed[1] == fields[name]


def test_two_phones_that_each_add_a_card_and_a_rule_lose_none(group):
    first = stored(group)
    second = Match.objects.get(pk=first.pk)
    for phone, key, name in ((first, "custom1", "Joker"), (second, "custom2", "Bomb")):
        own = {"name": name, "points": 10, "copies": 1}
        perform(phone, SetOwnCard(new_key(), key, own), SetOwnLine(new_key(), "", f"{name} wins"))
    assert cards(first) == [("Joker", 10, 1), ("Bomb", 10, 1)]
    assert first.settings["tableRules"] == ["Joker wins", "Bomb wins"]


def test_what_another_phone_has_just_removed_is_saved_again_as_typed(owner, match):
    for fields in (card(key="custom1", do="remove"), line("", SWAP, "remove")):
        send(owner, match, "rules", fields)
    assert scored(match).sheet.rules.chosen == {}
    for fields in (card(points="5", key="custom1"), line("Sing", SWAP)):
        send(owner, match, "rules", fields)
    assert (cards(match), match.settings["tableRules"]) == ([("Joker", 5, 2)], ["Sing"])


def test_adding_the_same_card_twice_is_one_card_and_a_namesake_is_refused(owner, group):
    match = stored(group)
    replies = [send(owner, match, "rules", fields) for fields in (card(), card(), card("JOKER", "5"))]
    assert ([reply.status_code for reply in replies], cards(match)) == ([200, 200, 422], [("Joker", 75, 2)])


def test_a_ninth_card_and_an_eleventh_rule_are_refused(owner, group):
    match = stored(group)
    for number in range(11):
        replies = [send(owner, match, "rules", form(f"No. {number}")) for form in (card, line)]
    assert ("up to 8 cards" in replies[0].text, "up to 10 rules" in replies[1].text) == (True, True)
    assert (len(cards(match)), len(match.settings["tableRules"])) == (8, 10)


def test_without_script_a_card_is_opened_saved_and_carried_into_the_next_matches(owner, match):
    rules = match.get_absolute_url() + "rules"
    assert 'name="card_points" value="75"' in post(owner, rules, {"own_card": "custom1"}).text
    assert "30 points · 2 in a deck" in post(owner, rules, card(points="30", key="custom1"), follow=True).text
    post(owner, rules, {"finishOnAction": "off"})
    post(owner, match.get_absolute_url() + "deals", from_pad(match, "Anna", Anna=500))
    post(owner, match.get_absolute_url() + "rematch")
    rematch = Match.objects.exclude(pk=match.pk).get()
    assert rematch.settings == scored(match).sheet.rules.chosen
    assert "1 card of our own · 1 rule of our own" in owner.get("/start").text
    assert RulesScreen(owner, player=FOUR.split()).start() == rematch.settings


def test_before_a_match_they_outlast_another_box_and_a_reset(setting_up):
    setting_up.send(card()).send(line(SWAP)).send(line("Sing", do="cancel"))
    settings = setting_up.tap(exactTarget="halves", edition="dos", reset="").start()
    assert [each["name"] for each in settings.pop("customCards")] == ["Joker"]
    assert settings == {"edition": "dos", "tableRules": [SWAP]}


def test_the_longest_rules_in_any_script_fit_the_address(setting_up):
    lines = [chr(0x1F600 + number) * 200 for number in range(10)]
    for text in lines:
        setting_up.send(line(text))
    again = RulesScreen(setting_up.phone, **dict(setting_up.carried.lists()))
    assert again.start() == {"tableRules": lines}


def test_landing_says_when_it_has_no_effect(owner, group):
    highest, lowest = (
        send(owner, stored(group, **method), "rules", {"exactTarget": "halves"}).text
        for method in ({}, {"scoringMode": OWN_HAND})
    )
    assert ("No effect now" in highest, "effect" in lowest) == (True, False)


def test_each_box_under_more_says_how_to_tell_that_it_is_yours(setting_up):
    page = said(setting_up.page)
    more = page[page.index("other-boxes") :]
    assert all(EDITIONS[key].help in more for key in ("attack", "allWild", "flex", "express", "dos"))
