"""Random evenings of commands, carried out by the server and by a phone with no signal, which must agree."""

from random import Random
from urllib.parse import parse_qs, urlencode

import pytest
from django.test import Client

from scoresheet import access
from scoresheet.models import Group, Match
from scoresheet.presenters.copied_changes import step
from scoresheet.rules import EDITIONS, Format
from scoresheet.rules.names import clean_name
from tests.evenings import holding, scored

from .node import in_node
from .online import PROVISIONAL, copy_of, for_the_server, play, send_records, with_real_ids
from .side_by_side import side_by_side
from .tables import random_match
from .taps import taps

EVERY_KIND = """
    deal_added deal_corrected deal_removed rules_changed method_switched switched_back played_on ended_early
    abandoned joined joined_with_score joined_next_match left left_next_match came_back back_for_next_match
    sits_out plays_again player_changed dealer_chosen seats_moved adjustment_added adjustment_corrected
    adjustment_removed undone rematch_started started_afresh
"""


def a_table(seed):
    """Every fourth is scored from a guest's phone."""
    random, group = Random(seed), Group.objects.create()
    format = random.choice([*Format, Format.MATCH, Format.KNOCKOUT])
    match = random_match(random, group, random.choice(list(EDITIONS)), format, random.randint(2, 5))
    for row in (*group.people.all(), *match.players.all()):  # as if they had been typed
        row.name = clean_name(row.name, longest=100)
        row.save()
    client = holding(match.score_key) if seed % 4 == 3 else Client()
    if seed % 4 != 3:
        client.cookies[access.HOUSEHOLDS_COOKIE] = group.key
    return random, client, match


def but_for_ids_and_times(copy):
    """A guest's phone cannot know which face the household will give to someone new."""
    own = ("id", "token", "at")
    changes = [{key: each for key, each in change.items() if key not in own} for change in copy["changes"]]
    faces = {} if copy["role"] == access.Role.OWNER else {"face": None}
    rest = {
        key: each for key, each in copy.items() if key not in ("revision", "origin", "startedAt", "lastSaved")
    }
    rest["next"] = bool(copy["next"])  # the phone names the very next match, and the server the newest
    return rest | {"changes": changes, "players": [player | faces for player in copy["players"]]}


def assert_alike(on_phone, on_server, place):
    assert on_phone.keys() == on_server.keys(), place
    for uid, copy in on_phone.items():
        mine, theirs = but_for_ids_and_times(copy), but_for_ids_and_times(on_server[uid])
        assert mine["changes"][-1:] == theirs["changes"][-1:], place
        for key in mine | theirs:
            assert mine[key] == theirs[key], (key, place)


def faces_of(people):
    return sorted((person["name"], person["colour"], person["emoji"]) for person in people)


def compare_evenings(seeds, length):
    """Gives the kinds of event that came up."""
    tables = [a_table(seed) for seed in seeds]
    evenings = [play(random, client, match, length) for random, client, match in tables]
    answers = in_node("commands.js", [evening for evening, _ in evenings])
    for seed, (evening, expected), phone in zip(seeds, evenings, answers, strict=True):
        made = [seat for asked in evening["steps"] for seat in asked["seats"]]
        steps = with_real_ids(phone["steps"], {str(PROVISIONAL + seat): str(seat) for seat in made})
        for asked, mine, theirs in zip(evening["steps"], steps, expected, strict=True):
            assert (mine["status"], mine["refusal"]) == (theirs["status"], theirs["refusal"]), (seed, asked)
            assert_alike(mine["copies"], theirs["copies"], (seed, asked))
            if evening["copy"]["role"] == access.Role.OWNER:
                assert faces_of(mine["people"]) == faces_of(theirs["people"]), (seed, asked)
        assert phone["replayed"] == phone["copies"], seed
    _check_steps(evenings)
    _check_catching_up(tables, answers)
    copies = [copy for phone in answers for copy in phone["copies"].values()]
    return {change["event"]["kind"] for copy in copies for change in copy["changes"]}


def _check_steps(evenings):
    """A phone with a signal moves its copy on by the board's state, unless people or matches have changed."""
    cases, after = [], []
    for evening, expected in evenings:
        copies = {evening["copy"]["uid"]: evening["copy"]}
        for asked, theirs in zip(evening["steps"], expected, strict=True):
            cases.append({"copy": copies[asked["uid"]], "state": theirs["state"]})
            after.append(theirs["copies"][asked["uid"]])
            copies |= theirs["copies"]
    for case, moved, copy in zip(cases, in_node("copies.js", cases), after, strict=True):
        gap = copy["version"] - case["copy"]["version"]
        assert moved["advanced"] == (gap == 0 or (gap == 1 and bool(case["state"]["step"])))
        assert moved["copy"] == (copy if moved["advanced"] else case["copy"])


def _check_catching_up(tables, answers):
    """What waited makes the same matches on the server, and is then passed over by the phone."""
    cases = []
    for (_, client, _), phone in zip(tables, answers, strict=True):
        renamed = send_records(client, phone["records"])
        stored = {uid: copy_of(client, uid) for uid in phone["copies"]}
        assert_alike(with_real_ids(phone["copies"], renamed), stored, "after catching up")
        for uid, copy in stored.items():
            cases.append(
                {"copy": copy, "records": [each for each in phone["records"] if each["match"] == uid]}
            )
    for case, replayed in zip(cases, in_node("copies.js", cases), strict=True):
        assert set(replayed["verdicts"]) <= {"held"}
        assert replayed["copy"] == case["copy"]


def test_the_phone_makes_the_same_matches_as_the_server(db):
    assert compare_evenings([0], 25) > {"deal_added", "undone"}


@pytest.mark.drill
def test_they_agree_on_every_kind_of_change(db):
    assert compare_evenings(range(4, 24), 50) == set(EVERY_KIND.split())


@pytest.mark.drill
@pytest.mark.parametrize(
    ("name", "fault"),
    [
        ("scoresheet.services.writing.find_news", lambda before, after: []),
        ("scoresheet.presenters.pad.step", lambda change: step(change) and step(change) | {"at": 0}),
        ("scoresheet.views.catching_up.catch_up", lambda match, waiting: None),
    ],
    ids=["no news", "a wrong step", "commands dropped"],
)
def test_a_server_that_does_otherwise_is_noticed(db, monkeypatch, name, fault):
    monkeypatch.setattr(name, fault)
    with pytest.raises(AssertionError):
        compare_evenings([0], 25)


@pytest.mark.drill
@pytest.mark.parametrize("seed", [100, 101, 102, 104])
def test_the_phone_answers_every_tap_as_the_server_does(db, seed):
    random, client, match = a_table(seed)
    with side_by_side(client) as phone:
        for _ in range(40):
            for path, fields in taps(random, scored(match)):
                address = match.get_absolute_url() + for_the_server(path, match)
                body = for_the_server(urlencode(fields, doseq=True), match)
                if path.startswith("players"):
                    phone.get(address)
                reply = phone.post(address, parse_qs(body, keep_blank_values=True))
                if reply.status_code == 302:
                    match = Match.objects.get(uid=reply.url.split("/")[2])
