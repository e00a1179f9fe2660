"""The page says all that happened, and nothing that did not."""

import pytest

from scoresheet.services.undo import next_to_undo

from .evenings import FOUR, OWN_HAND, STANDARD, from_pad, holding, post, scored, seat, send, stored, told


@pytest.mark.parametrize(("key", "lower", "back"), [("targetScore", 100, 500), ("roundLimit", 2, 0)])
def test_deals_that_drop_out_of_the_count_and_come_back_are_told(owner, group, key, lower, back):
    match = stored(group, FOUR, STANDARD[:5])
    send(owner, match, "rules", {key: lower})
    assert told(match).endswith("3 deals came after the end and no longer count.")
    send(owner, match, "rules", {key: back})
    assert "3 deals count again." in told(match)


def test_a_deal_that_one_deck_cannot_hold_is_told(owner, group):
    match = stored(group, FOUR, [(5, 0, 0, 0), (1300, 0, 0, 0)], decks=2, format="openEnded")
    send(owner, match, "rules", {"decks": 1})
    assert told(match).endswith("Deal 2 holds more than the cards in play.")


def test_an_open_ended_match_offers_no_target(owner, group):
    match = stored(group, format="openEnded")
    panel = owner.get(match.get_absolute_url() + "rules").text
    assert ('name="targetScore"' in panel, "No target." in panel) == (False, True)
    send(owner, match, "rules", {"targetScore": 300})
    assert told(match) == "Play to: 500 → 300. It has no effect in this kind of match."


def test_undo_names_the_rule(owner, group):
    assert "Undo rule change: Wild value<" in send(owner, stored(group), "rules", {"wildValue": 40}).text


def test_the_log_says_who_was_not_dealt_in(owner, group):
    match = stored(group, FOUR, STANDARD[:1])
    without_dan = {"dealt_in": [seat(match, name) for name in ("Anna", "Ben", "Cara")]}
    first = f"deals/{scored(match).sheet.deals[0].key}"
    send(owner, match, first, from_pad(match, "Anna", Anna=87) | without_dan)
    assert told(match) == "Deal 1 corrected: Anna +87. Dan was not dealt in."
    send(owner, match, "deals", from_pad(match, "Ben", Ben=5) | without_dan)
    assert told(match) == "Deal 2: Ben +5. Dan sat out."


def test_one_and_done_speaks_of_no_points(owner, group):
    match = stored(group, format="oneAndDone")
    page = owner.get(match.get_absolute_url() + "players/new").text
    assert ("Highest wins" in page, "Starting score" in page, "First out wins" in page) == (
        False,
        False,
        True,
    )
    send(owner, match, "players/new", {"name": "Eve", "starting_score": 0})
    assert told(match) == "Eve joined."


def test_joining_a_finished_match_is_joining_the_next(owner, group):
    match = stored(group, FOUR, STANDARD[:4], roundLimit=4)
    send(owner, match, "players/new", {"name": "Eve", "starting_score": 0})
    assert told(match) == "Eve plays the next match."


def test_a_link_to_score_cannot_undo_a_change_of_title_but_reaches_the_deal_before_it(owner, group):
    match = stored(group)
    guest, url = holding(match.score_key), match.get_absolute_url()
    send(guest, match, "deals", from_pad(match, "Ben", Ben=5))
    deal = next_to_undo(match).pk
    post(owner, url + "details/", {"title": "Final"})
    assert send(guest, match, "undo", {"change": next_to_undo(match).pk}).status_code == 409
    assert ("Undo deal 1" in guest.get(url).text, "Undo change of title" in owner.get(url).text) == (
        True,
        True,
    )
    send(guest, match, "undo", {"change": deal})
    assert (scored(match).sheet.deals, match.title) == ((), "Final")


def test_a_stand_in_hand_leaves_out_the_mercy_bonus(owner, group):
    match = stored(group, FOUR, [(0, 1, 2, 3)], edition="noMercyBoxed", scoringMode=OWN_HAND)
    send(owner, match, f"players/{seat(match, 'Dan')}", {"do": "leave"})
    send(owner, match, "deals", from_pad(match, "Anna", Ben="mercy", Cara=30))
    send(owner, match, f"players/{seat(match, 'Dan')}", {"do": "return"})
    assert told(match).startswith("Dan is back in, with 30 for deal 2.")


def test_a_deal_that_arrives_after_a_switch_and_scores_nothing_says_so(owner, group):
    match = stored(group)
    send(owner, match, "rules", {"scoringMode": OWN_HAND, "rescoreHands": "on"})
    send(owner, match, "deals", from_pad(match, "Dan", Dan=25) | {"method": "winnerCollects"})
    assert told(match) == "Deal 1: Dan +25. It scores 0 until the hands are filled in."
