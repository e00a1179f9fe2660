"""Deals as the pad sends them: adding, correcting and removing."""

import pytest

from scoresheet.models import new_key
from scoresheet.services.house_rules import change_rules
from scoresheet.services.marks import deal_mark, rules_mark

from .evenings import FOUR, OWN_HAND, STANDARD, from_pad, scored, seat, send, stored, totals, winners


def test_a_typed_deal_goes_to_whoever_went_out(owner, group):
    match = stored(group)
    assert send(owner, match, "deals", from_pad(match, "Cara", Cara=132)).status_code == 200
    assert totals(match)[0] == ("Cara", 132)


def test_tapped_hands_are_summed_and_kept_as_cards(owner, group):
    match = stored(group, "Anna Ben Cara")
    send(owner, match, "deals", from_pad(match, "Anna", Ben="cards:7,9,skip", Cara="cards:wild"))
    assert totals(match)[0] == ("Anna", 86)
    assert scored(match).sheet.deals[0].entries[seat(match, "Ben")] == ("7", "9", "skip")


def test_a_repeated_request_saves_once_even_after_its_deal_is_undone(owner, group):
    match = stored(group)
    deal = from_pad(match, "Anna", Anna=87) | {"token": new_key(), "after": ""}
    assert [send(owner, match, "deals", deal).status_code for _ in range(2)] == [200, 200]
    assert totals(match)[0] == ("Anna", 87)
    send(owner, match, "undo", {"change": match.changes.get().pk})
    assert send(owner, match, "deals", deal).status_code == 200
    assert scored(match).sheet.deals == ()


@pytest.mark.parametrize(
    ("entries", "cause"),
    [
        ({"Anna": "-5"}, "cannot be negative"),
        ({"Anna": "12.5"}, "must be a whole number"),
        ({"Anna": "lots"}, "must be a number"),
        ({"Anna": "9" * 5000}, "cannot be more than"),
        ({"Anna": 1241}, "worth only 1240"),
        ({"Anna": "cards:wild,wild,wild,wild,wild"}, "only 4 are in play"),
        ({"Anna": "cards:drawFive"}, "Classic has no card “Draw Five”"),
        ({"Ben": "mercy", "Anna": 5}, "no mercy rule"),
        ({"Ben": 12, "Cara": 0}, "No hand for Dan"),
        ({"Anna": 10, "Ben": 12}, "nobody else can have one"),
    ],
)
def test_what_is_refused_at_entry_names_the_cause(owner, group, entries, cause):
    match = stored(group)
    response = send(owner, match, "deals", from_pad(match, "Anna", **entries))
    assert response.status_code == 422
    assert cause in response.json()["message"]
    assert scored(match).sheet.deals == ()


def test_cards_of_both_flip_sides_are_refused(owner, group):
    match = stored(group, edition="flip")
    response = send(owner, match, "deals", from_pad(match, "Anna", Anna="cards:drawOne,drawFive"))
    assert "one side" in response.json()["message"]


def test_one_player_is_no_deal(owner, group):
    match = stored(group)
    response = send(
        owner, match, "deals", from_pad(match, "Anna", Anna=5) | {"dealt_in": seat(match, "Anna")}
    )
    assert "At least two" in response.json()["message"]


def test_a_player_of_another_match_is_refused(owner, group):
    match, other = stored(group), stored(group)
    response = send(owner, match, "deals", from_pad(other, "Anna", Anna=5))
    assert response.status_code == 422
    assert "not at the table" in response.json()["message"]


def test_a_finished_match_takes_a_deal_only_by_playing_on(owner, group):
    match = stored(group, FOUR, STANDARD)
    deal = from_pad(match, "Dan", Dan=9) | {"token": new_key()}
    assert send(owner, match, "deals", deal).json()["kind"] == "ended"
    assert send(owner, match, "deals", deal | {"play_on": 1}).status_code == 200
    assert (totals(match)[-1], winners(match)) == (("Dan", 9), [])


def test_a_refused_deal_does_not_play_on(owner, group):
    match = stored(group, FOUR, STANDARD)
    assert send(owner, match, "deals", from_pad(match, "Dan", Dan=5000) | {"play_on": 1}).status_code == 422
    assert winners(match) == ["Anna"]


def test_of_two_phones_saving_one_deal_the_second_is_told_what_arrived(owner, group):
    match = stored(group, FOUR, STANDARD[:3])
    seen = {"after": scored(match).sheet.deals[-1].key}
    send(owner, match, "deals", from_pad(match, "Ben", Ben=96) | seen)
    second = from_pad(match, "Ben", Ben=69) | {"token": new_key()}
    told = send(owner, match, "deals", second | seen)
    assert (told.status_code, told.json()["message"]) == (409, "Another phone was first. Deal 4: Ben +96.")
    send(owner, match, "deals", second | {"after": told.json()["last"]})
    assert dict(totals(match))["Ben"] == 165


def test_removing_the_last_deal_is_no_conflict_for_the_next(owner, group):
    match = stored(group, FOUR, STANDARD[:2])
    last = scored(match).sheet.deals[-1].key
    send(owner, match, f"deals/{last}/remove")
    assert send(owner, match, "deals", from_pad(match, "Ben", Ben=5) | {"after": last}).status_code == 200


def test_a_deal_entered_under_other_rules_waits_for_a_decision(owner, group):
    match = stored(group)
    deal = from_pad(match, "Anna", Anna=87) | {"method": "winnerCollects"}
    seen = rules_mark(scored(match).sheet.rules)
    send(owner, match, "rules", {"scoringMode": OWN_HAND})
    assert send(owner, match, "deals", deal | {"rules": seen}).json()["kind"] == "rules"
    send(owner, match, "deals", deal)
    assert scored(match).outcome.rows[0].flags == ("otherMethod",)


def test_a_new_card_of_our_own_stops_only_a_deal_that_it_could_alter(owner, group):
    joker = {"key": "custom1", "name": "Joker", "points": 75, "copies": 2}
    match = stored(group)
    seen = {"rules": rules_mark(scored(match).sheet.rules)}

    def refused(held):
        return send(owner, match, "deals", from_pad(match, "Anna", Anna=held) | seen).status_code == 409

    change_rules(match, new_key(), {"customCards": [joker, joker | {"key": "custom2", "name": "Bomb"}]})
    assert [refused(held) for held in ("cards:wild", 87, "cards:custom1")] == [False, False, True]
    change_rules(match, new_key(), {"wildValue": 40})
    assert refused("cards:wild")


def test_a_waiting_deal_corrected_after_a_lost_reply_is_one_deal(owner, group):
    match, key = stored(group), new_key()
    send(owner, match, "deals", from_pad(match, "Anna", Anna=87) | {"token": key})
    send(owner, match, "deals", from_pad(match, "Anna", Anna=78) | {"token": key, "edits": 1})
    assert totals(match)[0] == ("Anna", 78)


def test_such_a_correction_does_not_overwrite_another_phones(owner, group):
    match, key = stored(group), new_key()
    send(owner, match, "deals", from_pad(match, "Anna", Anna=87) | {"token": key})
    send(owner, match, f"deals/{key}", from_pad(match, "Anna", Anna=90))
    late = send(owner, match, "deals", from_pad(match, "Anna", Anna=78) | {"token": key, "edits": 1})
    assert (late.status_code, totals(match)[0]) == (409, ("Anna", 90))


@pytest.mark.parametrize("order", [("add", "withdraw"), ("withdraw", "add")])
def test_a_withdrawn_deal_stays_off_the_sheet_whichever_arrives_first(owner, group, order):
    match = stored(group)
    deal = from_pad(match, "Anna", Anna=87) | {"token": new_key()}
    for request in order:
        send(owner, match, "deals", deal | ({"withdraw": 1} if request == "withdraw" else {}))
    assert scored(match).sheet.deals == ()


def test_correcting_deal_three_reopens_the_match(owner, group):
    match = stored(group, FOUR, STANDARD)
    response = send(
        owner, match, f"deals/{scored(match).sheet.deals[2].key}", from_pad(match, "Anna", Anna=54)
    )
    assert (totals(match)[0], winners(match)) == (("Anna", 434), [])
    assert "The match has reopened." in response.text


def test_a_correction_keeps_the_method_of_its_deal(owner, group):
    match = stored(group, FOUR, STANDARD[:1])
    send(owner, match, "rules", {"scoringMode": OWN_HAND, "rescoreHands": "off"})
    send(owner, match, f"deals/{scored(match).sheet.deals[0].key}", from_pad(match, "Ben", Ben=40))
    assert scored(match).sheet.deals[0].method == "winnerCollects"


def test_saving_a_deal_unchanged_changes_nothing_even_if_it_is_flagged(owner, group):
    match = stored(group, FOUR, [(2000, 0, 0, 0)])
    response = send(
        owner, match, f"deals/{scored(match).sheet.deals[0].key}", from_pad(match, "Anna", Anna=2000)
    )
    match.refresh_from_db()
    assert (response.status_code, match.version, match.changes.count()) == (200, 0, 0)


@pytest.mark.parametrize("path", ["", "/remove"])
def test_the_second_of_two_corrections_is_told_of_the_first(owner, group, path):
    match = stored(group, FOUR, STANDARD[:1])
    deal = scored(match).sheet.deals[0]
    seen = {"seen": deal_mark(deal)}
    send(owner, match, f"deals/{deal.key}", from_pad(match, "Anna", Anna=78) | seen)
    second = send(owner, match, f"deals/{deal.key}{path}", from_pad(match, "Anna", Anna=97) | seen)
    assert second.json()["message"] == "Another phone has corrected deal 1 to: Anna +78."
    assert totals(match)[0] == ("Anna", 78)


def test_a_correction_can_put_back_a_deal_that_another_phone_removed(owner, group):
    match = stored(group, FOUR, STANDARD[:2])
    deal = scored(match).sheet.deals[0]
    send(owner, match, f"deals/{deal.key}/remove")
    mine = from_pad(match, "Anna", Anna=78)
    assert send(owner, match, f"deals/{deal.key}", mine | {"seen": deal_mark(deal)}).status_code == 409
    send(owner, match, f"deals/{deal.key}", mine)
    assert [sum(row.points.values()) for row in scored(match).outcome.rows] == [78, 132]


def test_a_deal_is_only_reached_through_its_own_match(owner, group):
    match, other = stored(group), stored(group, FOUR, STANDARD)
    key = scored(other).sheet.deals[0].key
    assert [send(owner, match, f"deals/{key}{path}").status_code for path in ("", "/remove")] == [404, 404]


def test_a_late_request_does_not_overwrite_a_newer_correction(owner, group):
    match, key = stored(group), new_key()
    for edits, points in [(0, 10), (2, 30), (1, 20)]:
        send(owner, match, "deals", from_pad(match, "Anna", Anna=points) | {"token": key, "edits": edits})
    assert totals(match)[0] == ("Anna", 30)


def test_a_correction_that_brings_a_player_back_points_to_their_missed_deals(owner, group):
    rows = [(0, 110, 5), (0, None, 5)]
    match = stored(group, "Anna Ben Cara", rows, scoringMode=OWN_HAND, format="knockout", targetScore=100)
    fields = from_pad(match, "Anna", Ben=11, Cara=5) | {"dealt_in": list(scored(match).sheet.names)}
    told = send(owner, match, f"deals/{scored(match).sheet.deals[0].key}", fields).text
    assert "Ben is back in: tap the missed deals" in told


def test_removing_the_only_deal_of_a_match_ended_early_reopens_it_for_good(owner, group):
    match = stored(group, FOUR, STANDARD[:1])
    send(owner, match, "end")
    send(owner, match, f"deals/{scored(match).sheet.deals[0].key}/remove")
    send(owner, match, "deals", from_pad(match, "Ben", Ben=5))
    assert (totals(match)[0], winners(match)) == (("Ben", 5), [])
