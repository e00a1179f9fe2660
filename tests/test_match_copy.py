"""The copy of a match that a phone keeps, and the step that moves it on."""

import json
import re

import pytest

from scoresheet.models import new_key
from scoresheet.presenters import match_copy
from scoresheet.rules import MAX_DEALS
from scoresheet.services.details import SetDetails
from scoresheet.services.ending import EndNow
from scoresheet.services.writing import perform

from .evenings import FOUR, OWN_HAND, STANDARD, from_pad, holding, seat, send, stored
from .twin.online import copy_of, state_of


@pytest.fixture
def match(owner, group):
    """The household spells Eve otherwise than this match does, and has taken back a title and a note."""
    stored(group, "EVE Secretive", [(500, 0)])
    earlier = stored(group, FOUR, STANDARD)
    send(owner, earlier, "rematch")
    match = earlier.rematches.get()
    perform(match, SetDetails(new_key(), {"title": "Unkind title", "note": "Unkind note"}))
    perform(match, SetDetails(new_key(), {"title": "Final", "note": ""}))
    send(owner, match, "players/new", {"name": "eve", "starting_score": 0})
    send(owner, match, "deals", from_pad(match, "Anna", Anna=500))
    send(owner, match, "rematch")
    return match


@pytest.mark.parametrize("link", ["score_key", "watch_key"])
def test_a_guest_learns_nothing_of_the_household_or_of_other_phones(match, link):
    later, guest = match.rematches.get(), holding(getattr(match, link))
    sent = json.dumps([copy_of(guest, match.uid), state_of(guest, match.uid)])
    tokens = [change.token for change in match.changes.exclude(event__kind="deal_added")]
    others = [
        match.rematch_of.uid,
        later.uid,
        later.origin,
        match.group.key,
        match.score_key,
        match.watch_key,
    ]
    assert [
        secret for secret in (*tokens, *others, "EVE", "Secretive", "Unkind", "person") if secret in sent
    ] == []
    assert "eve" in sent
    assert copy_of(guest, match.uid)["householdId"] is None


def test_the_households_own_phone_gets_what_it_can_undo_and_the_matches_on_either_side(owner, match):
    copy = copy_of(owner, match.uid)
    assert copy["changes"][1]["before"] == {"match": {"title": "Unkind title", "note": "Unkind note"}}
    assert (copy["rematchOf"], copy["next"]) == (match.rematch_of.uid, match.rematches.get().uid)


def test_a_watcher_gets_only_the_latest_change(match):
    copy = copy_of(holding(match.watch_key), match.uid)
    assert [change["event"]["kind"] for change in copy["changes"]] == ["rematch_started"]
    assert (copy["olderChanges"], copy["beyond"]) == (4, None)


def test_a_write_in_the_middle_of_reading_gives_a_copy_of_the_later_revision(owner, group, monkeypatch):
    match, read_faces = stored(group, FOUR, STANDARD[:2]), match_copy.seat_faces

    def another_phone_ends_it(reading):
        perform(match, EndNow("the-same-token"))
        return read_faces(reading)

    monkeypatch.setattr(match_copy, "seat_faces", another_phone_ends_it)
    copy = copy_of(owner, match.uid)
    assert (copy["revision"], copy["endedEarly"], len(copy["changes"])) == (match.revision, True, 1)


def test_a_full_match_takes_about_50_bytes_a_deal_and_no_more_queries(
    owner, group, django_assert_max_num_queries
):
    match = stored(group, FOUR, [(0, 34, 51, 22)] * MAX_DEALS, scoringMode=OWN_HAND, format="openEnded")
    with django_assert_max_num_queries(25):
        reply = owner.get(f"/m/{match.uid}/copy")
    assert len(reply.json()["deals"]) == MAX_DEALS
    assert len(reply.content) < 55 * MAX_DEALS


def test_a_deals_step_is_short_and_a_change_of_people_has_none(owner, group):
    match = stored(group, FOUR)
    saved = send(owner, match, "deals", from_pad(match, "Cara", Cara=132)).text
    assert 0 < len(re.search(r'"step":.*?"deals": ?1,', saved)[0]) < 500
    send(owner, match, f"players/{seat(match, 'Ben')}", {"name": "Benny", "starting_score": 0})
    assert state_of(owner, match.uid)["step"] is None
