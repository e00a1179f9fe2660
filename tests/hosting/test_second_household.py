"""A browser with no link puts its matches into a new household. The host can see that, and mend it."""

import io
from datetime import UTC, datetime, timedelta, timezone

import pytest
from django.core.management import CommandError, call_command
from django.test import Client

from scoresheet import access
from scoresheet.management.households import at_start
from scoresheet.models import Group, Match
from scoresheet.services.households import home_household
from scoresheet.services.people import rename_person
from tests.evenings import holding, stored
from tests.servers import wait_until

from .databases import query
from .phones import Evening, Phone

pytestmark = pytest.mark.drill


def test_serve_and_links_show_it_and_the_printed_command_mends_it(server):
    evening = Evening(server)
    assert "merge_households" not in server.log + server.manage("links").stderr
    laptop = Phone(server)
    laptop.get("/")
    path = laptop.post("/start", {"player": ["anna", "Zoë"]}).headers["Location"]
    assert "has started Household 2" in server.log
    assert "merge_households 2" in server.manage("links").stderr

    server.restart()
    wait_until(lambda: server.log.count("Ctrl-C") == 2, "the welcome")
    said = server.log.partition("Cardzo has stopped.")[2]
    assert all(words in said for words in ("Household 2: 1 match", "Zoë, anna", "merge_households 2"))
    assert laptop.cookies["cardzo_households"] not in said  # this is a log

    assert (laptop.get(path).status, evening.phone.get(path).status) == (200, 404)
    done = server.manage("merge_households", 2).stdout
    assert "Moved 1 match into the home household" in done
    assert str(next((server.data_dir / "backups").iterdir())) in done
    assert (laptop.get(path).status, evening.phone.get(path).status) == (404, 200)
    assert evening.phone.post(f"{path}rules", {"decks": 2}, {"HX-Request": "true"}).status == 200
    assert query(server, "SELECT count(*) FROM scoresheet_person") == [(5,)]
    assert "merge_households" not in server.manage("links").stderr


@pytest.fixture
def merge(db, monkeypatch):
    monkeypatch.setattr("cardzo.backups.back_up", lambda target: None)  # it cannot see a test's transaction

    def merge(*arguments):
        call_command("merge_households", *map(str, arguments), stdout=(said := io.StringIO()))
        return said.getvalue()

    return merge


def test_namesakes_become_one_person_and_links_to_a_match_still_open_it(merge, group):
    home = home_household()
    stored(home, "Anna Ben", [(500, 0)])
    moved = stored(group, "ANNA Cara", [(500, 0)])
    phone = Client()
    phone.cookies[access.HOUSEHOLDS_COOKIE] = home.key
    merge(group.pk)
    moved.refresh_from_db()
    assert sorted(home.people.values_list("name", flat=True)) == ["Anna", "Ben", "Cara"]
    assert home.people.get(name="Anna").players.count() == 2
    assert "ANNA" not in phone.get("/history/").text
    assert holding(moved.watch_key).get(moved.get_absolute_url()).status_code == 200
    assert list(Group.objects.all()) == [home]


def test_people_keep_their_former_names_and_are_known_by_them(merge, group):
    home = home_household()
    stored(home, "Ben Cara", [(500, 0)])
    stored(group, "Ben Dan", [(500, 0)])
    rename_person(home.people.get(name="Ben"), "first", "Benjamin")
    rename_person(group.people.get(name="Dan"), "second", "Daniel")
    merge(group.pk)
    seats = {person.name: person.players.count() for person in home.people.all()}
    assert seats == {"Benjamin": 2, "Cara": 1, "Daniel": 1}
    renamed_from = home.people.get(name="Daniel").former_names.filter(merged_id=None)
    assert [former.name for former in renamed_from] == ["Dan"]


def test_a_merge_before_any_start_says_what_to_do(new_server):
    assert "Run `serve` or `migrate` first" in new_server().manage("merge_households", 2, check=False).stderr


def test_a_match_that_both_have_counts_once_and_neither_copy_is_lost(merge, group):
    kept, twin = stored(home_household()), stored(group)
    Match.objects.update(origin="one file")
    assert "put in its bin: 1 match" in merge(group.pk)
    matches = home_household().matches
    assert (list(matches.filter(binned_at=None)), list(matches.exclude(binned_at=None))) == ([kept], [twin])


def test_the_household_that_the_family_uses_can_become_the_home_one(merge, group):
    match, key = stored(home_household()), group.key
    assert "is now the home household" in merge("home", "--into", group.pk)
    assert (home_household().key, list(group.matches.all())) == (key, [match])


@pytest.mark.parametrize("name", ["home", "999999", "9" * 30, "Anna"])
def test_a_merge_needs_two_households_that_exist(merge, name):
    home_household()
    with pytest.raises(CommandError, match=r"one household|no household"):
        merge(name)


def test_on_a_terminal_serve_gives_the_newest_households_links_and_counts_the_rest(db):
    home_household()
    keys = [stored(Group.objects.create()).group.key for _ in range(8)]
    empty = Group.objects.create()
    said = "\n".join(at_start("http://127.0.0.1:8000"))
    assert [f"/join/{key}" in said for key in [*keys, empty.key]] == [False] * 2 + [True] * 6 + [False]
    assert "For 2 older households" in said


def test_links_gives_the_day_as_it_was_for_the_host(db, settings):
    settings.HOST_ZONE = timezone(timedelta(hours=-8))
    stored(home_household())
    Match.objects.update(started_at=datetime(2026, 3, 15, 4, tzinfo=UTC))
    call_command("links", stdout=(said := io.StringIO()))
    assert "the last on 2026-03-14" in said.getvalue()
