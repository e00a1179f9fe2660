"""Undo, the change log, and ending a match early."""

from scoresheet import scoring
from scoresheet.models import new_key
from scoresheet.rules import HouseRules
from scoresheet.services.starting import start_match
from scoresheet.services.undo import next_to_undo

from .evenings import FOUR, OWN_HAND, STANDARD, from_pad, scored, seat, send, stored, winners


def undo(client, match):
    return send(client, match, "undo", {"change": next_to_undo(match).pk})


def test_undo_walks_back_through_every_kind_of_change(owner, group):
    match = stored(group, FOUR, STANDARD[:3])
    first, second, _ = (deal.key for deal in scored(match).sheet.deals)
    ben = f"players/{seat(match, 'Ben')}"
    evening = [
        (ben, {"do": "deal"}),
        (f"players/{seat(match, 'Dan')}", {"do": "sit"}),
        ("deals", from_pad(match, "Ben", Ben="cards:wild,7")),
        (f"deals/{first}", from_pad(match, "Dan", Dan=12)),
        (f"deals/{second}/remove", {}),
        ("rules", {"wildValue": 40}),
        ("rules", {"scoringMode": OWN_HAND, "rescoreHands": "on"}),
        ("players/new", {"name": "Eve", "starting_score": 10}),
        (ben, {"name": "Benny", "starting_score": 5}),
        (ben, {"do": "down"}),
        (ben, {"do": "leave"}),
        ("end", {}),
        ("play-on", {}),
        ("abandon", {}),
    ]
    history = []
    for path, fields in evening:
        history.append((scored(match).sheet, match.summary, match.state))
        assert send(owner, match, path, fields).status_code == 200
        # What the write remembered must be what a cold process would read.
        assert scored(match).sheet == scoring.load_sheets([match])[match.pk] != history[-1][0]
    for before in reversed(history):
        undo(owner, match)
        assert (scored(match).sheet, match.summary, match.state) == before
        assert scoring.load_sheets([match])[match.pk] == before[0]
    assert next_to_undo(match) is None
    assert sorted(person.name for person in group.people.all()) == FOUR.split()


def test_a_double_tap_undoes_one_change(owner, group):
    match = stored(group)
    for points in (5, 7):
        send(owner, match, "deals", from_pad(match, "Anna", Anna=points))
    form = {"change": next_to_undo(match).pk, "token": new_key()}
    assert [send(owner, match, "undo", form).status_code for _ in range(2)] == [200, 200]
    assert len(scored(match).sheet.deals) == 1


def test_undo_of_what_another_phone_has_since_changed_says_what_arrived(owner, group):
    match = stored(group)
    send(owner, match, "deals", from_pad(match, "Anna", Anna=5))
    stale = next_to_undo(match).pk
    send(owner, match, f"deals/{scored(match).sheet.deals[0].key}", from_pad(match, "Anna", Anna=50))
    response = send(owner, match, "undo", {"change": stale})
    assert (response.status_code, len(scored(match).sheet.deals)) == (409, 1)
    assert "Deal 1 corrected: Anna +50" in response.text


def test_the_log_tells_what_changed_and_when(owner, group):
    match = stored(group)
    send(owner, match, "deals", from_pad(match, "Anna", Anna=5))
    send(owner, match, "rules", {"targetScore": 300})
    undo(owner, match)
    log = owner.get(match.get_absolute_url() + "log").text
    assert (
        log.index("Undid rule change: Play to.")
        < log.index("Play to: 500 → 300.")
        < log.index("Deal 1: Anna +5.")
    )
    assert log.count("<time") == 4


def test_ending_now_crowns_the_best_total_and_abandoning_nobody(owner, group):
    match = stored(group, FOUR, STANDARD[:2])
    send(owner, match, "end")
    assert winners(match) == ["Cara"]
    send(owner, match, "abandon")
    assert (winners(match), len(scored(match).sheet.deals)) == ([], 2)


def test_a_match_with_no_deal_cannot_be_ended(owner, group):
    response = send(owner, stored(group), "end")
    assert (response.status_code, "nobody to crown" in response.text) == (422, True)


def test_undoing_a_teams_rename_keeps_the_order_of_its_names(owner, group):
    match = start_match(group, new_key(), [["Cara", "Anna"], ["Ben", "Dan"]], HouseRules())
    send(
        owner, match, f"players/{seat(match, 'Cara & Anna')}", {"name": ["Cara", "Ann"], "starting_score": 0}
    )
    undo(owner, match)
    assert list(scored(match).sheet.names.values()) == ["Cara & Anna", "Ben & Dan"]
