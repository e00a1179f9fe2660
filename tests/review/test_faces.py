"""Everyone has a colour and a mark, and no two at one table look alike."""

import gzip
import random
import re
from importlib import import_module
from itertools import islice

import pytest
from django.apps import apps
from django.conf import settings
from django.urls import reverse

from cardzo.stripping import stripped_styles
from scoresheet.faces import COLOURS, EMOJI, Face, at_one_table, is_wearable, unworn
from scoresheet.forms.new_match import Table
from scoresheet.initials import letters
from scoresheet.models import Group, Person
from scoresheet.presenters.faces import face_of, seat_faces, seat_faces_of
from scoresheet.presenters.new_match import table_context
from scoresheet.services.creating import create_match
from scoresheet.text import review as words
from tests.evenings import from_pad, holding, post, seat, send, sheet, stored
from tests.transfer.pages import bring_in, confirm, form_of, upload

from .season import person

FOX, WHALE, FROG = Face(0, "🦊"), Face(1, "🐳"), Face(2, "🐸")


def faces(match):
    match.refresh_from_db()
    return {player.name: seat_faces(match)[player.pk] for player in match.players.filter(voided=False)}


def choose(client, who, colour, emoji, **fields):
    return post(
        client,
        reverse("edit_person", args=[who.pk]),
        {"action": "save", "colour": colour, "emoji": emoji, **fields},
    )


def on_the_form(household, names):
    table = Table([(name, "A") for name in names.split()], "", False)
    return [face for _, _, face in table_context(table, household)["seats"]]


def all_differ(table):
    return len({face.colour for face in table}) == len({face.mark for face in table}) == len(table)


def test_new_names_get_the_faces_that_the_form_showed_in_the_order_typed(group):
    assert on_the_form(None, "Zoe Anna Ben") == [FOX, WHALE, FROG]
    assert faces(stored(group, "Zoe Anna")) == {"Zoe": FOX, "Anna": WHALE}
    yan, _, ben = on_the_form(group, "Yan Anna Ben")
    assert faces(stored(group, "Yan Anna Ben")) == {"Yan": yan, "Anna": WHALE, "Ben": ben}


def test_people_from_a_sheet_get_faces_too(owner, group):
    stored(group, "Anna Ben")
    bring_in(owner, "Ben,Cara,Dan\n40,0,0\n")
    assert group.people.count() == 4
    assert all_differ([face_of(each) for each in group.people.all()])


def test_in_a_household_of_200_nobody_has_anothers_face_and_any_twenty_differ():
    everyone = [Face(colour, emoji) for colour, emoji in islice(unworn([]), 200)]
    assert len(set(everyone)) == 200
    assert at_one_table([("Guest", [face]) for face in everyone[:20]]) == everyone[:20]
    chance = random.Random(1)
    for _ in range(200):
        assert all_differ(at_one_table([("Guest", [face]) for face in chance.sample(everyone, 20)]))


@pytest.mark.parametrize("mark", ["🦊", "A"])
def test_twenty_who_chose_one_face_differ_and_one_more_changes_nobody(mark):
    seats = [(f"Anna {number}", [Face(0, mark)]) for number in range(20)]
    table = at_one_table(seats)
    assert all_differ(table)
    assert table[0] == Face(0, mark)
    assert all(at_one_table(seats[:count]) == table[:count] for count in range(20))


def test_only_what_is_taken_is_borrowed_and_only_for_that_match(owner, group):
    together, apart = stored(group, "Dan Dora Cara"), stored(group, "Dora Cara")
    choose(owner, person(group, "Dan"), 5, "")
    choose(owner, person(group, "Dora"), 6, "")
    choose(owner, person(group, "Cara"), 5, "🐙")
    assert faces(together) == {"Dan": Face(5, "D"), "Dora": Face(6, "Do", True), "Cara": Face(19, "🐙")}
    assert faces(apart) == {"Dora": Face(6, "D"), "Cara": Face(5, "🐙")}


def test_a_loan_is_never_what_a_later_seat_owns():
    seats = [("Anna", [FOX]), ("Dan", [Face(0, "🦊")]), ("Dora", [Face(19, "D")])]
    assert at_one_table(seats) == [FOX, Face(18, "Da", True), Face(19, "D")]


@pytest.mark.parametrize("how", ["start", "join", "import"])
def test_a_newcomer_gets_a_colour_that_is_free_at_their_first_table(owner, group, how):
    stored(group, [f"Guest{number}" for number in range(20)])
    if how == "start":
        promised = on_the_form(group, "Sam Guest0 Guest1")[0]
        match = stored(group, "Sam Guest0 Guest1")
        assert promised == faces(match)["Sam"]
    elif how == "join":
        send(
            owner,
            match := stored(group, "Guest0 Guest1"),
            "players/new",
            {"name": "Sam", "starting_score": 0},
        )
    else:
        preview = upload(owner, "Sam,Guest0,Guest1\n40,0,0\n")
        confirm(owner, preview)
        match = group.matches.latest("pk")
        assert preview.context["standings"][0]["face"] == faces(match)["Sam"]
    assert faces(match) == {name: face_of(person(group, name)) for name in ("Sam", "Guest0", "Guest1")}


def test_one_save_changes_the_name_and_the_face(owner, group):
    match = stored(group, "Anna Ben")
    choose(owner, person(group, "Ben"), 7, "🐙", name="Benny")
    assert faces(match) == {"Anna": FOX, "Benny": Face(7, "🐙")}


@pytest.mark.parametrize(
    ("name", "emoji", "says"), [("Benny", "🦊", "already has 🦊"), ("anna", "🐙", 'aria-invalid="true"')]
)
def test_a_refused_name_or_picture_saves_neither_and_keeps_both_on_the_form(owner, group, name, emoji, says):
    match = stored(group, "Anna Ben")
    refused = choose(owner, person(group, "Ben"), 7, emoji, name=name)
    assert (refused.status_code, says in refused.text) == (422, True)
    assert "Anna" in refused.context["error"].message
    assert {"name": name, "colour": "7", "emoji": emoji}.items() <= form_of(refused).items()
    assert faces(match) == {"Anna": FOX, "Ben": WHALE}


def test_the_picker_names_who_has_a_colour_or_a_picture(owner, group):
    stored(group, "Anna Ben")
    page = owner.get(reverse("edit_person", args=[person(group, "Ben").pk])).text
    assert re.findall(r'aria-label="([^"]+ has)"', page) == ["Red, which Anna has", "🦊, which Anna has"]


def test_a_picture_can_be_shared_once_none_is_free(owner, group):
    for table in range(3):
        stored(group, [f"Guest{table}-{number}" for number in range(20)])
    assert choose(owner, person(group, "Guest2-0"), 7, "🦊").status_code == 302


def test_a_team_has_its_first_persons_colour_and_both_marks(group):
    stored(group, "Anna Ben Cara Dan")
    teams = create_match(group, sheet(["Ben & Anna", "Cara"]), {0: ["Ben", "Anna"]})
    assert faces(teams) == {"Ben & Anna": Face(1, "🐳🦊", True), "Cara": FROG}


def test_a_new_face_reaches_open_matches_at_once_and_no_others(owner, group):
    match, without = stored(group, "Anna Ben"), stored(group, "Anna Cara")
    assert faces(match)["Ben"] == WHALE
    seen = match.revision, without.revision
    assert choose(owner, person(group, "Ben"), 7, "🐙").status_code == 302
    assert (faces(match)["Ben"], faces(without)["Anna"]) == (Face(7, "🐙"), FOX)
    assert (match.revision == seen[0], without.revision == seen[1]) == (False, True)


def test_a_save_needs_no_query_for_faces_but_a_joiner_is_seen(owner, group, django_assert_num_queries):
    match = stored(group, "Anna Ben")
    before = seat_faces(match)
    send(owner, match, "deals", from_pad(match, "Anna", Anna=40))
    match.refresh_from_db()
    with django_assert_num_queries(0):
        assert (match.version, seat_faces(match)) == (1, before)
    send(owner, match, "players/new", {"name": "Eve", "starting_score": 0})
    assert faces(match) == {"Anna": FOX, "Ben": WHALE, "Eve": FROG}


def test_the_faces_of_many_matches_take_one_query(group, django_assert_num_queries):
    matches = [stored(group, f"Guest{number} Anna") for number in range(5)]
    with django_assert_num_queries(1):
        found = seat_faces_of(matches)
    assert {found[match.pk][seat(match, "Anna")] for match in matches} == {WHALE}


@pytest.mark.parametrize(("colour", "emoji"), [(20, "🦊"), (-1, ""), ("", "🦊"), (1, "<b>"), (1, "🦊🐳")])
def test_a_face_that_is_not_offered_is_refused(owner, group, colour, emoji):
    stored(group, "Anna Ben")
    response = choose(owner, person(group, "Anna"), colour, emoji)
    assert (response.status_code, face_of(person(group, "Anna"))) == (422, FOX)
    assert "Choose one of the colours" in response.text
    assert not is_wearable(colour, emoji)


def test_a_link_to_score_changes_nobodys_face(group):
    guest = holding(stored(group, "Anna Ben").score_key)
    assert choose(guest, person(group, "Anna"), 7, "🐙").status_code == 404


def test_the_upgrade_gives_each_household_its_own_faces(group):
    stored(group, "Anna Ben Cara")
    crowd = Group.objects.create()
    Person.objects.bulk_create(Person(group=crowd, name=number, folded=number) for number in range(200))
    Person.objects.update(colour=None, emoji="")
    import_module("scoresheet.migrations.0009_give_faces").give_faces(apps, None)
    assert [face_of(each) for each in group.people.order_by("pk")] == [FOX, WHALE, FROG]
    given = list(crowd.people.order_by("pk").values_list("colour", "emoji"))
    assert len(set(given)) == 200
    assert all(is_wearable(*each) for each in given)
    assert given[:20] == list(islice(unworn([]), 20))


@pytest.mark.parametrize(
    ("name", "initial"),
    [
        ("anna", "A"),
        ("e\u0301mile", "É"),
        ("ọ̀ṣun", "Ọ̀"),
        ("ßen", "ß"),
        ("ǆenan", "ǅ"),
        ("'t Hart", "T"),
        ("ʻIolani", "I"),
        ("???", "?"),
        ("ирина", "И"),
        ("ნინო", "ნ"),
        ("عمر", "ع"),
        ("山田", "山"),
        ("\u1100\u1175\u11b7민", "김"),
        ("प्रिया", "प्रि"),
        ("เก่ง", "ก่"),
        ("👍🏽 Bob", "👍🏽"),
        ("👨‍👩‍👧 Smiths", "👨‍👩‍👧"),
        ("🇩🇪🇫🇷", "🇩🇪"),
        ("#️⃣1", "#️⃣"),
    ],
)
def test_an_initial_is_one_whole_letter_of_any_script(name, initial):
    assert letters(name, 1) == initial


def test_every_colour_has_a_name_and_a_style_and_the_shared_styles_stay_small():
    styles = (settings.ASSETS_DIR / "static/css/base.css").read_text("utf-8")
    solids = dict(re.findall(r"\.c(\d+) \{ --c: (#\w+)", styles))
    assert list(map(int, solids)) == list(COLOURS)
    assert len(set(solids.values())) == len(set(words.COLOURS)) == len(COLOURS)
    assert len(set(EMOJI)) == len(EMOJI) >= 2 * len(COLOURS)
    assert len(gzip.compress(stripped_styles(styles).encode())) <= 3200
