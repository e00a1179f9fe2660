"""What waited on a phone goes in once, at its own time, and over nobody else's change."""

import json

import pytest

from scoresheet.models import Match, new_key
from scoresheet.services.corrections import correct_deal, remove_deal
from scoresheet.services.deals import add_deal
from scoresheet.services.ending import abandon
from scoresheet.services.house_rules import change_rules
from scoresheet.services.players import join, set_sitting_out
from scoresheet.services.undo import next_to_undo, undo

from .evenings import OWN_HAND, scored, seat, totals, winners
from .waiting import HOUR, SEAT, AwayPhone, begun_yesterday, hours_ago, pooled


@pytest.fixture
def match(group):
    return begun_yesterday(group)


def correction(match, number, out, points):
    sheet, winner = scored(match).sheet, seat(match, out)
    held = dict.fromkeys(sheet.names) | {winner: points}
    return {"key": sheet.deals[number - 1].key, "method": "winnerCollects", "out": winner, "held": held}


def test_a_command_that_is_sent_twice_moves_a_seat_once(owner, match):
    phone = AwayPhone(owner, match)
    move = phone.command("MoveSeat", seat_id=seat(match, "Anna"), step=1)
    answers = [phone.send(move).json(), phone.send(move | {"ago": 9}).json()]
    assert answers == [{"renamed": {}, "version": 1, "winners": []}] * 2
    assert list(scored(match).sheet.names.values()) == ["Ben", "Anna", "Cara", "Dan"]


@pytest.mark.parametrize(
    ("sent", "hours"),
    [
        ({"ago": 2 * HOUR}, 2),
        ({"ago": -5 * HOUR}, 0),
        ({"ago": 10**12}, 24),
        ({"ago": 9 * HOUR, "not_before": 10**15}, 0),
    ],
)
def test_changes_keep_their_times_between_the_start_and_now(owner, match, sent, hours):
    phone = AwayPhone(owner, match)
    phone.send(phone.deal("Ben", 5, **sent))
    phone.do("Abandon", sent)
    assert [hours_ago(change.made_at) for change in match.changes.all()] == [hours, hours]


def test_two_changes_of_one_rule_are_asked_about_and_other_rules_go_through(owner, match):
    phone = AwayPhone(owner, match)
    change_rules(match, new_key(), {"wildValue": 30})
    mine = phone.command("ChangeRules", asked={"wildValue": 40})
    refused = phone.send(mine)
    assert refused.status_code == 409
    question = refused.json()
    assert (question["mine"], question["theirs"]) == ("Wild value: 30 → 40.", "Wild value: 50 → 30.")
    assert phone.do("ChangeRules", asked={"targetScore": 300}).status_code == 200
    assert scored(match).sheet.rules.chosen == {"wildValue": 30, "targetScore": 300}

    assert phone.send(mine | question["again"]).status_code == 200
    assert phone.do("ChangeRules", asked={"wildValue": 45}).status_code == 200
    assert scored(match).sheet.rules["wildValue"] == 45


def test_the_answer_to_a_clash_covers_only_the_change_that_it_showed(owner, match):
    phone = AwayPhone(owner, match)
    change_rules(match, new_key(), {"wildValue": 30})
    mine = phone.command("ChangeRules", asked={"wildValue": 40})
    again = phone.send(mine).json()["again"]
    change_rules(match, new_key(), {"wildValue": 35})
    assert phone.send(mine | again).json()["theirs"] == "Wild value: 30 → 35."


@pytest.mark.parametrize("rescore", [True, False])
def test_the_same_switch_with_the_other_reading_is_a_clash(owner, match, rescore):
    phone, switch = AwayPhone(owner, match), {"scoringMode": "ownHandCounts"}
    change_rules(match, new_key(), switch | {"rescoreHands": not rescore})
    before = totals(match)
    question = phone.do("ChangeRules", asked=switch | {"rescoreHands": rescore}).json()
    assert (question.get("kind"), totals(match)) == ("clash", before)


def test_the_same_change_or_one_that_was_undone_is_no_clash(owner, match):
    phone = AwayPhone(owner, match)
    change_rules(match, new_key(), {"targetScore": 300})
    change_rules(match, new_key(), {"wildValue": 30})
    undo(match, new_key(), next_to_undo(match).pk)
    set_sitting_out(match, new_key(), seat(match, "Dan"), True)
    assert phone.do("ChangeRules", asked={"targetScore": 300, "wildValue": 40}).status_code == 200
    assert phone.do("ChangePlayer", seat_id=seat(match, "Dan"), starting_score=9).status_code == 200


@pytest.mark.parametrize(
    ("theirs", "shown"),
    [
        (lambda match, key: correct_deal(match, new_key(), pooled(match, "Anna", 90, key)), "Anna +90"),
        (lambda match, key: remove_deal(match, new_key(), key), "Deal 1 removed"),
    ],
)
def test_a_correction_does_not_overwrite_another_phones_unasked(owner, match, theirs, shown):
    phone, deal = AwayPhone(owner, match), correction(match, 1, "Anna", 78)
    theirs(match, deal["key"])
    before, mine = totals(match), phone.command("CorrectDeal", deal=deal)
    question = phone.send(mine).json()
    assert shown in question["theirs"]
    assert "Anna +78" in question["mine"]
    assert totals(match) == before
    phone.send(mine | question["again"])
    assert totals(match)[:2] == [("Cara", 132), ("Anna", 78)]


def test_what_never_arrived_is_not_brought_in_by_its_correction_or_undo(owner, match):
    phone = AwayPhone(owner, match)
    dropped = phone.deal("Ben", 5)
    phone.send(dropped | {"withdraw": 1})
    deal = correction(match, 1, "Ben", 6) | {"key": dropped["token"]}
    answers = [phone.do("CorrectDeal", deal=deal), phone.do("Undo", key=dropped["token"])]
    assert [answer.json()["version"] for answer in answers] == [0, 0]


def test_crowning_someone_whom_the_phone_did_not_show_is_asked_about(owner, match):
    phone = AwayPhone(owner, match)
    add_deal(match, pooled(match, "Ben", 200))
    end = phone.command("EndNow", {"winners": seat(match, "Cara")})
    question = phone.send(end).json()
    assert (question["kind"], question["message"]) == ("winner", "This ends the match: Ben wins.")
    assert question["mine"] == "Ended early. It showed: Cara wins."
    assert question["theirs"] == "Deal 3: Ben +200."
    assert winners(match) == []
    assert phone.send(end | question["again"]).json()["winners"] == [seat(match, "Ben")]
    assert winners(match) == ["Ben"]


def test_a_question_about_the_winner_tells_the_latest_of_what_other_phones_did(owner, match):
    phone = AwayPhone(owner, match)
    for points in (50, 51, 52, 53):
        add_deal(match, pooled(match, "Ben", points))
    phone.do("SetDealer", seat_id=seat(match, "Anna"))
    theirs = phone.do("EndNow", {"winners": seat(match, "Cara")}).json()["theirs"]
    assert theirs == "1 earlier change, and then: Deal 4: Ben +51. Deal 5: Ben +52. Deal 6: Ben +53."


def test_a_win_on_the_phone_is_not_dropped_silently_for_a_match_that_was_abandoned(owner, match):
    phone = AwayPhone(owner, match)
    abandon(match, new_key())
    assert "Stopped with no winner" in phone.do("EndNow").json()["message"]


def test_a_switch_that_now_raises_questions_waits_for_the_tables_word(owner, match):
    phone = AwayPhone(owner, match)
    join(match, new_key(), ["Eve"], 0)
    switch = phone.command("ChangeRules", asked={"scoringMode": OWN_HAND})
    question = phone.send(switch).json()
    assert (question["code"], question["theirs"]) == ("new_questions", "Eve joined, starting on 0.")
    phone.send(switch | question["again"])
    assert totals(match) == [("Ben", 0), ("Dan", 0), ("Anna", 87), ("Cara", 132), ("Eve", 132)]


def test_someone_whom_two_phones_seated_sits_once(owner, match):
    one, other = AwayPhone(owner, match), AwayPhone(owner, match, "phone002")
    joining = one.command("Join", names=["Eve"], starting_score=0, seat_id=SEAT)
    answers = [one.send(joining), one.send(joining)]
    answers.append(other.do("Join", names=["eve"], starting_score=0, seat_id=SEAT))
    assert [answer.json()["renamed"] for answer in answers] == [{str(SEAT): str(seat(match, "Eve"))}] * 3
    assert len(scored(match).sheet.seats) == 5


def test_a_latecomers_two_starting_scores_are_asked_about_and_her_deals_go_through(owner, match):
    phone = AwayPhone(owner, match)
    join(match, new_key(), ["Eve"], 20)
    joining = phone.command("Join", names=["eve"], starting_score=60, seat_id=SEAT)
    question, eve = phone.send(joining).json(), seat(match, "Eve")
    assert (question["mine"], question["theirs"]) == ("Eve starts on 60.", "Eve starts on 20.")
    assert question["renamed"] == {str(SEAT): str(eve)}
    phone.send(phone.deal("Eve", 5))
    assert ("Eve", 25) in totals(match)

    AwayPhone(owner, match, "phone002").do("ChangePlayer", seat_id=eve, starting_score=30)
    question = phone.send(joining | question["again"]).json()
    assert question["theirs"] == "Eve starts on 30."
    answers = [phone.send(joining | question["again"]).json()["renamed"] for _ in range(2)]
    assert answers == [{str(SEAT): str(eve)}] * 2
    assert ("Eve", 65) in totals(match)


def test_undo_takes_back_its_own_deal_though_another_phones_came_after(owner, match):
    phone = AwayPhone(owner, match)
    phone.send(mine := phone.deal("Ben", 5))
    add_deal(match, pooled(match, "Dan", 6))
    phone.do("Undo", key=mine["token"])
    assert totals(match)[2:] == [("Dan", 6), ("Ben", 0)]
    undo(match, new_key(), next_to_undo(match).pk)
    assert (len(scored(match).sheet.deals), next_to_undo(match)) == (2, None)


def test_undo_takes_away_no_seat_or_card_that_a_later_deal_holds(owner, match):
    boxed = change_rules(match, new_key(), {"edition": "classic112"})
    joined = join(match, new_key(), ["Eve"], 0)
    phone = AwayPhone(owner, match)
    add_deal(match, pooled(match, "Eve", ("wildCustom",)))
    messages = [phone.do("Undo", change_id=change.pk).json()["message"] for change in (joined, boxed)]
    assert "Nothing was undone" in messages[0]
    assert "Deal 3" in messages[1]
    assert ("Eve", 40) in totals(match)


def test_a_deal_with_a_card_that_the_box_has_lost_is_refused_by_name(owner, match):
    phone = AwayPhone(owner, match)
    add_deal(match, pooled(match, "Ben", 5))
    assert "Wild Customizable" in phone.send(phone.deal("Ben", "cards:wildCustom")).json()["message"]


ODD = [None, True, -1, 1.5, 10**30, "", "x", "\0", "\ud800", [], [[]], ["\0"], {}, {"\0": {"x": "\ud800"}}]


def spoiled(value):
    """Copies with one part replaced."""
    yield from ODD
    parts = value.items() if isinstance(value, dict) else enumerate(value) if isinstance(value, list) else ()
    for place, part in parts:
        for other in spoiled(part):
            copy = value.copy()
            copy[place] = other
            yield copy


@pytest.mark.drill
def test_a_spoiled_command_gets_a_reason_and_leaves_a_sheet_that_opens(owner, match, group):
    anna, key = seat(match, "Anna"), scored(match).sheet.deals[0].key
    answers = {"starts": {anna: 0}, "returns": {anna: {key: 5}}}
    columns = [{"seat_id": SEAT, "names": ["Eve"]}, {"seat_id": SEAT + 1, "names": ["Finn"]}]
    start = {"uid": "a" * 16, "columns": columns, "settings": {"decks": 2}, "dealer": SEAT, "afresh": False}
    card = {"name": "Joker", "points": 5, "copies": 1}
    commands = [
        {"do": "CorrectDeal", "deal": correction(match, 1, "Anna", ["wild"]), "sat_out": [anna]},
        {"do": "ChangeRules", "asked": {"scoringMode": OWN_HAND, "format": "match"}, "answers": answers},
        {"do": "ChangePlayer", "seat_id": anna, "names": ["Ann"], "starting_score": 1},
        {"do": "SetLeft", "seat_id": anna, "left": False, "hands": {key: 5}},
        {"do": "Adjust", "key": "a" * 8, "seat_id": anna, "kind": "bonus", "points": 5, "note": ""},
        {"do": "SetOwnCard", "key": "custom1", "card": card},
        {"do": "SetOwnLine", "old": "", "new": "No talking"},
        {"do": "Undo", "change_id": 1, "key": "x"},
        {"do": "StartMatch", "household": group.pk, "rematch_of": match.uid, **start},
    ]
    phone = AwayPhone(owner, match)
    for command in commands:
        route = "/commands" if "uid" in command else f"{match.get_absolute_url()}commands"
        for odd in spoiled(command):
            answer = owner.post(route, phone.command("") | {"command": json.dumps(odd)})
            assert answer.status_code in (200, 404) or answer.json()["message"], odd
    assert {owner.get(each.get_absolute_url()).status_code for each in Match.objects.all()} == {200}
