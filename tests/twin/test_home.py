"""Home, New match and its rules screen are the same from the phone as from the server."""

from datetime import UTC, datetime, timedelta

from django.utils import timezone

from scoresheet.models import Match

from ..evenings import FOUR, STANDARD, do, holding, stored
from ..test_home import BEN_WINS, played_at
from .side_by_side import side_by_side

PLAIN = {"htmx": False}


def test_a_first_visit_sets_up_a_match(outsider):
    with side_by_side(outsider) as phone:
        assert "Who is playing?" in phone.get("/", **PLAIN).text
        phone.get("/start", **PLAIN)
        two = {"player": ["Anna", "<b>Ben"], "team": ["A", "B"]}
        for more in ({"name": "Cara", "add": ""}, {"toggle": "anna"}, {"name": "ANNA"}, {"to_rules": ""}):
            phone.post("/start", two | more, **PLAIN)
        assert phone.post("/start", {"player": "Anna"}, **PLAIN).status_code == 422
        assert phone.post("/start", two | {"rules": "[1]"}, **PLAIN).status_code == 422
        for change in (
            {},
            {"edition": "flip"},
            {"wildValue": 40, "format": "knockout"},
            {"targetScore": "x"},
        ):
            phone.get("/start/rules", two | change, **PLAIN)
        phone.get("/start", two | {"rules": '{"wildValue":40}', "in_teams": "on"}, **PLAIN)


def test_a_season_is_listed_by_evening(owner, group):
    now = timezone.now()
    for when in (datetime(2020, 3, 2, 20, tzinfo=UTC), now - timedelta(days=1), now - timedelta(days=3)):
        played_at(when, group, BEN_WINS)
    stored(group, "Anna Ben Cara Dan Eve Finn Bartholomew-the-Long", [(5, 0, 0, 0, 0, 0, 0)], edition="flip")
    stored(group, "Anna Ben", [(1, 0)], format="oneAndDone")
    left = stored(group, FOUR, STANDARD[:2])
    Match.objects.filter(pk=left.pk).update(title="The <final>", revision="titled")
    do(owner, left, "Cara", "leave")
    played_at(now - timedelta(days=9), group, STANDARD[:1])
    with side_by_side(owner) as phone:
        for held in (None, [left]):
            phone.catch_up(only=held)
            assert "Not finished" in phone.get("/", **PLAIN).text
        assert "Bartholomew" in phone.get("/start", **PLAIN).text


def test_a_tally_covers_more_matches_than_are_listed(owner, group):
    for minutes in range(12):
        last = played_at(datetime(2020, 3, 2, 20, minutes, tzinfo=UTC), group, BEN_WINS)
    with side_by_side(owner) as phone:
        for held in (None, [last]):
            phone.catch_up(only=held)
            assert "&nbsp;12" in phone.get("/", **PLAIN).text


def test_home_follows_what_is_played_on_the_phone(owner, group):
    stored(group, FOUR, BEN_WINS)
    with side_by_side(owner) as phone:
        teams = {"player": ["Anna", "Eve", "ben", "Finn"], "team": list("ABAB"), "in_teams": "on"}
        url = phone.post("/start", teams | {"rules": '{"targetScore":300}'}, **PLAIN).url
        assert "Same teams again" in phone.get("/", **PLAIN).text
        phone.post(f"{url}abandon")
        phone.get("/", **PLAIN)


def test_a_guest_is_shown_their_match_and_nothing_of_the_household(group):
    stored(group, "Secretive Stranger", [(500, 0)])
    guest = holding(stored(group, FOUR, STANDARD[:1]).score_key)
    assert "Secretive" not in guest.get("/copy").text
    with side_by_side(guest) as phone:
        assert "You are a guest" in phone.get("/", **PLAIN).text
