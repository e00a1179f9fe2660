"""The phone counts tonight's wins as the server does, with those that it has not yet sent."""

import re
from datetime import timedelta

import pytest
from django.db.models import F
from django.utils import timezone

from scoresheet import access
from scoresheet.models import Group, Match
from scoresheet.presenters import tally_copy
from scoresheet.services.creating import create_match
from tests.evenings import FOUR, holding, seat, sheet, stored
from tests.test_win import FOR_ANNA, FOR_BEN, rematch, won_by, words

from .side_by_side import Phone, side_by_side


def tally_in(html):
    found = re.search(r'<p id="tally".*?</p>', html, re.S)
    return found and words(found[0])


def tally(phone, match):
    return tally_in(phone.get(match.get_absolute_url()).text)


def test_matches_that_the_phone_never_opened_count_once_like_those_that_it_did(owner, group):
    yesterday, binned, from_a_file = (stored(group, FOUR, FOR_ANNA) for _ in range(3))
    Match.objects.filter(pk=yesterday.pk).update(started_at=F("started_at") - timedelta(days=1))
    Match.objects.filter(pk=binned.pk).update(binned_at=F("started_at"))
    Match.objects.filter(pk=from_a_file.pk).update(imported=True)
    for names, rows in [("Anna Eve", [(500, 0)]), ("Anna Eve", [(0, 500)]), ("Eve Finn", [(0, 500)])]:
        stored(group, names, rows)
    other = Group.objects.create()
    owner.cookies[access.HOUSEHOLDS_COOKIE] = f"{group.key}.{other.key}"
    stored(other, FOUR, FOR_ANNA)
    stored(group, FOUR, FOR_BEN)
    last = won_by(owner, rematch(owner, stored(group, FOUR, FOR_BEN)), "Cara")
    with side_by_side(owner) as phone:
        for opened in (None, [last]):
            phone.catch_up(only=opened)
            assert tally(phone, last) == "Wins tonight Ben 2 Cara 1 Anna 1 Dan 0"


def test_wins_with_no_signal_are_added_to_those_from_before(owner, group):
    stored(group, "Anna Ben", [(0, 500)])
    first = stored(group, "Anna Ben", [(0, 90)])
    with side_by_side(owner) as phone:
        phone.catch_up(only=[first])
        assert tally_in(phone.post(first.get_absolute_url() + "end").text) == "Wins tonight Ben 2 Anna 0"
        phone.post(first.get_absolute_url() + "rematch", htmx=False)
        second = first.rematches.get()
        phone.post(
            f"{second.get_absolute_url()}players/{seat(second, 'Ben')}",
            {"name": "Benny", "starting_score": 0},
        )
        assert (
            tally_in(phone.post(second.get_absolute_url() + "abandon").text) == "Wins tonight Benny 2 Anna 0"
        )


@pytest.mark.drill
def test_a_new_name_a_team_and_a_winner_who_went_home_are_counted_alike(owner, group):
    first = stored(group, "Anna Ben Cara", [(0, 500, 0)])
    second = rematch(owner, first)
    with side_by_side(owner) as phone:
        phone.post(
            f"{second.get_absolute_url()}players/{seat(second, 'Ben')}",
            {"name": "Benny", "starting_score": 0},
        )
        won_by(owner, second, "Cara")
        phone.post(f"{second.get_absolute_url()}players/{seat(second, 'Cara')}", {"do": "leave"})
        third = won_by(owner, rematch(owner, second), "Benny")
        phone.catch_up(only=[third])
        assert tally(phone, third) == "Wins tonight Benny 2 Cara 1 Anna 0"
        members = {0: ["Anna", "Eve"], 1: ["Cara", "Dan"]}
        teams = create_match(group, sheet(["Anna & Eve", "Cara & Dan"], [(500, 0)]), members)
        again = won_by(owner, rematch(owner, teams), "Anna & Eve")
        phone.catch_up(only=[again])
        assert tally(phone, again) == "Wins tonight Anna & Eve 2 Cara & Dan 0"


def test_a_guest_is_told_only_of_the_matches_that_their_links_open(owner, group):
    unseen = stored(group, "Anna Secret", [(500, 0)])
    first = stored(group, FOUR, FOR_ANNA)
    second = won_by(owner, rematch(owner, first), "Ben")
    guest = holding(f"{first.watch_key}.{second.watch_key}")
    assert not re.search(f"Secret|{unseen.uid}", guest.get("/copy").text)
    with side_by_side(guest) as phone:
        phone.catch_up(only=[second])
        assert tally(phone, second) == "Wins tonight Ben 1 Anna 1 Cara 0 Dan 0"


@pytest.mark.drill
def test_the_evening_turns_at_five_where_the_phone_is(owner, group):
    matches = [stored(group, "Anna Ben", [(500, 0)]) for _ in range(3)]
    five_in_tokyo = (timezone.now() - timedelta(hours=22)).replace(hour=20, minute=0)
    five_in_tokyo -= timedelta(days=five_in_tokyo > timezone.now() - timedelta(hours=2))
    for match, minutes in zip(matches, (-1, 0, 90), strict=True):
        Match.objects.filter(pk=match.pk).update(started_at=five_in_tokyo + timedelta(minutes=minutes))
    owner.cookies["cardzo_zone"] = "Asia/Tokyo"
    with side_by_side(owner) as phone:
        assert [tally(phone, match).endswith("Anna 2 Ben 0") for match in matches[1:]] == [True, True]


def test_an_evening_that_the_copy_does_not_cover_has_no_tally(owner, group, monkeypatch):
    monkeypatch.setattr(tally_copy, "MOST_GAMES", 2)
    last = [stored(group, FOUR, FOR_ANNA) for _ in range(3)][-1]
    phone = Phone(owner)
    phone.catch_up(only=[last])
    assert tally(phone, last) == "Wins tonight Anna 3 Ben 0 Cara 0 Dan 0"
    (answer,) = phone.answered()["answers"]
    assert "Anna wins" in answer["text"]
    assert not tally_in(answer["text"])
