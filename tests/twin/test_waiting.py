"""What a phone shows when records wait on top of its copy, and how far the copy reaches."""

import pytest

from scoresheet.models import new_key
from scoresheet.presenters.match_copy import HISTORY
from scoresheet.services.faces import set_face
from scoresheet.services.players import MoveSeat
from scoresheet.services.writing import perform
from tests.evenings import FOUR, STANDARD, from_pad, holding, scored, seat, send, stored, totals
from tests.waiting import SEAT, AwayPhone

from .node import in_node
from .online import copy_of, state_of
from .side_by_side import Phone


@pytest.fixture
def match(group):
    return stored(group, FOUR, STANDARD[:1])


def deal(match, key, out, points, **more):
    """As release 1.0 stored it."""
    ids, went_out = list(scored(match).sheet.names), seat(match, out)
    fields = {"method": "winnerCollects", "out": went_out, "dealtIn": ids, "entries": {went_out: points}}
    return {"key": key, "edits": 0, "after": "", "rules": "00000000", "words": "+1"} | fields | more


def command(token, do, **fields):
    return {"key": token, "playedAt": 0, "command": {"do": do, **fields}}


def shown(client, match, *records):
    """What became of each record, and the totals of those who have any."""
    [phone] = in_node("copies.js", [{"copy": copy_of(client, match.uid), "records": records}])
    return phone["verdicts"], {name: total for name, total in phone["totals"] if total}


def test_deals_count_until_the_end_and_past_it_only_by_playing_on(owner, match):
    deals = [deal(match, "first-deal", "Ben", 500), deal(match, "too-late", "Cara", 10)]
    last = deal(match, "plays-on", "Dan", 20, playOn=1)
    assert shown(owner, match, *deals, last) == (
        ["applied", "stale", "applied"],
        {"Ben": 500, "Anna": 87, "Dan": 20},
    )


def test_a_deal_whose_reply_was_lost_counts_once_as_it_was_last_edited(owner, match):
    for key in ("as-it-was", "corrected", "withdrawn", "corrected-by-another"):
        send(owner, match, "deals", from_pad(match, "Ben", Ben=10) | {"token": key})
    send(owner, match, "deals/corrected-by-another", from_pad(match, "Dan", Dan=5))
    assert shown(
        owner,
        match,
        deal(match, "as-it-was", "Ben", 10),
        deal(match, "corrected", "Cara", 30, edits=1),
        deal(match, "withdrawn", "Ben", 10, withdrawn=True),
        deal(match, "never-arrived", "Ben", 10, withdrawn=True),
        deal(match, "corrected-by-another", "Cara", 99, edits=1),
    ) == (["held", "applied", "applied", "held", "stale"], {"Anna": 87, "Cara": 30, "Ben": 10, "Dan": 5})


def test_what_is_set_aside_or_unreadable_is_passed_over_and_the_rest_counts(owner, match):
    assert shown(
        owner,
        match,
        deal(match, "may-be-double", "Ben", 10, refusal={"kind": "twin"}),
        command("asked-about", "EndNow") | {"refusal": {"kind": "clash"}},
        command("of-a-later-release", "Shuffle"),
        command("nobody-there", "SetDealer", seat_id=SEAT),
        command("undoes-nothing", "Undo", key="asked-about"),
        deal(match, "an-ordinary-deal", "Cara", 30),
    ) == (["stale"] * 4 + ["held", "applied"], {"Anna": 87, "Cara": 30})


def test_someone_whom_another_phone_has_seated_keeps_the_deals_played_here(owner, match):
    send(owner, match, "players/new", {"name": "EVE", "starting_score": 0})
    hers = deal(match, "eves-deal", "Ben", 0) | {"out": SEAT, "entries": {SEAT: 40}}
    hers["dealtIn"] = [SEAT, seat(match, "Ben")]
    joining = command("eve-joins", "Join", names=["Eve"], starting_score=0, seat_id=SEAT)
    assert shown(owner, match, joining, hers) == (["held", "applied"], {"Anna": 87, "EVE": 40})


def test_a_waiting_undo_takes_back_its_own_deal_though_another_has_come_since(owner, match):
    for key, name in (("this-phones", "Ben"), ("another-phones", "Cara")):
        send(owner, match, "deals", from_pad(match, name, **{name: 10}) | {"token": key})
    before = copy_of(owner, match.uid)
    assert shown(owner, match, command("its-undo", "Undo", key="this-phones"))[1] == {"Anna": 87, "Cara": 10}
    AwayPhone(owner, match).do("Undo", key="this-phones")
    assert totals(match)[:3] == [("Anna", 87), ("Cara", 10), ("Ben", 0)]
    assert not in_node("copies.js", [{"copy": before, "state": state_of(owner, match.uid)}])[0]["advanced"]


def test_a_copy_does_not_move_on_over_a_gap_or_past_a_new_face(owner, match):
    first = copy_of(owner, match.uid)
    send(owner, match, "deals", from_pad(match, "Ben", Ben=10))
    second = copy_of(owner, match.uid)
    set_face(match.group.people.get(name="Ben"), 15, "🤖")
    send(owner, match, "deals", from_pad(match, "Ben", Ben=10))
    cases = [{"copy": copy, "state": state_of(owner, match.uid)} for copy in (first, second)]
    assert [(each["advanced"], each["copy"]) for each in in_node("copies.js", cases)] == [
        (False, first),
        (False, second),
    ]


@pytest.mark.drill
def test_a_full_history_drops_its_oldest_change_as_the_servers_does(owner, match):
    for step in [1, -1] * (HISTORY // 2):
        perform(match, MoveSeat(new_key(), seat(match, "Ben"), step))
    clients = owner, holding(match.score_key), holding(match.watch_key)
    before = [copy_of(client, match.uid) for client in clients]
    send(owner, match, "deals", from_pad(match, "Ben", Ben=500))
    moved = in_node("copies.js", [{"copy": copy, "state": state_of(owner, match.uid)} for copy in before])
    assert [each["copy"] for each in moved] == [copy_of(client, match.uid) for client in clients]
    assert [bool(each["copy"]["beyond"]) for each in moved] == [True, True, False]


def test_undo_says_when_it_would_reach_beyond_the_copy(owner, match, monkeypatch):
    monkeypatch.setattr("scoresheet.presenters.match_copy.HISTORY", 1)
    for name in ("Ben", "Cara"):
        send(owner, match, "deals", from_pad(match, name, **{name: 10}))
    phone = Phone(owner)
    for change in list(match.changes.order_by("-pk")):
        phone.post(f"{match.get_absolute_url()}undo", {"change": change.pk})
    undone, beyond = phone.answered()["answers"]
    assert "Undo deal 2" in undone["text"]
    assert "cannot go further back with no signal" in beyond["text"]
    assert (beyond["status"], beyond["queued"]) == (409, [])
