"""A match or rematch that was started on a phone goes in once, and only where its links reach."""

import json

import pytest

from scoresheet.models import Group, Match, new_key
from scoresheet.services import links
from scoresheet.services.deals import add_deal
from scoresheet.services.starting import rematch

from .evenings import FOUR, holding, scored, seat, told
from .waiting import HOUR, SEAT, AwayPhone, begun_yesterday, hours_ago, pooled


@pytest.fixture
def match(group):
    return begun_yesterday(group)


def test_a_match_from_the_phone_keeps_its_address_time_dealer_and_people(owner, match, group):
    phone = AwayPhone(owner)
    given = {"household": group.pk, "dealer": SEAT + 1, "settings": {"targetScore": 200}}
    start = phone.start_command("anna Eve&Finn", {"ago": 3 * HOUR}, **given)
    answers = [phone.send(start).json(), phone.send(start | {"ago": 4 * HOUR}).json()]
    begun = group.matches.exclude(pk=match.pk).get()
    seats = {str(SEAT): str(seat(begun, "Anna")), str(SEAT + 1): str(seat(begun, "Eve & Finn"))}
    assert answers == [{"renamed": seats, "version": 0, "winners": []}] * 2
    assert (begun.uid, hours_ago(begun.started_at)) == (json.loads(start["command"])["uid"], 3)
    assert (scored(begun).next_dealer, begun.settings) == (seat(begun, "Eve & Finn"), {"targetScore": 200})
    assert group.people.count() == 6


def test_an_address_that_is_taken_is_not_taken_over(outsider, match):
    outsider.get("/")
    phone = AwayPhone(outsider)
    start = phone.start_command("Eve Finn", uid=match.uid)
    renamed = phone.send(start).json()["renamed"]
    assert outsider.get(f"/m/{renamed[match.uid]}/").status_code == 200
    assert outsider.get(match.get_absolute_url()).status_code == 404
    del outsider.cookies["cardzo_households"]  # the reply was lost
    assert phone.send(start | {"ago": 7}).json()["renamed"] == renamed
    assert Group.objects.count() == 2


def test_a_match_goes_only_where_the_phones_links_reach(outsider, match, group):
    for client in (outsider, holding(match.watch_key)):
        phone = AwayPhone(client)
        for given in ({"household": group.pk}, {"rematch_of": match.uid}):
            assert phone.send(phone.start_command("Eve Finn", **given)).status_code == 404
    assert Match.objects.count() == 1


def test_a_guests_rematch_brings_its_link_until_that_is_replaced(match):
    phone = AwayPhone(holding(match.score_key))
    start = phone.start_command(FOUR, rematch_of=match.uid)
    phone.send(start)
    again = match.rematches.get()
    assert phone.client.get(again.get_absolute_url() + "players").status_code == 200
    assert told(match) == "A rematch has started."
    links.replace_link(again, new_key(), "score")
    assert phone.send(start).status_code == 404


def test_a_team_keeps_its_own_name_in_a_rematch(owner, match):
    phone = AwayPhone(owner)
    reds = {"seat_id": SEAT, "names": ["Anna", "Ben"], "name": "The Reds"}
    phone.send(
        phone.start_command("", columns=[reds, {"seat_id": 1, "names": ["Cara"]}], rematch_of=match.uid)
    )
    assert list(scored(match.rematches.get()).sheet.names.values()) == ["The Reds", "Cara"]


def test_a_rematch_that_another_phone_has_played_too_is_asked_about(owner, match):
    theirs = rematch(match, new_key())
    add_deal(theirs, pooled(theirs, "Ben", 5))
    phone = AwayPhone(owner)
    start = phone.start_command(FOUR, rematch_of=match.uid)
    question = phone.send(start).json()
    assert (question["theirs"], question["match"]) == (
        "A rematch with 1 deal so far.",
        theirs.get_absolute_url(),
    )
    assert question["standings"] == [["Ben", 5], ["Anna", 0], ["Cara", 0], ["Dan", 0]]
    assert not {"match", "standings"} & AwayPhone(holding(match.score_key)).send(start).json().keys()
    assert phone.send(start | question["again"]).status_code == 200
    assert match.rematches.count() == 2
