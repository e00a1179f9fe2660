"""A household's name and its people's faces move with its file."""

import json

import pytest
from django.test import Client

from scoresheet.models import Group, Person
from scoresheet.presenters.faces import face_of, seat_faces
from scoresheet.services.exporting import household_of
from scoresheet.services.importing import import_household
from scoresheet.transfer.json_export import household_text
from scoresheet.transfer.reading import read

from ..evenings import STANDARD, stored
from .pages import bring_in, confirm, upload
from .scoring import FIXTURES
from .test_import_steps import choose, exported, household, submit


def faces(group):
    return {
        name: (colour, emoji) for name, colour, emoji in group.people.values_list("name", "colour", "emoji")
    }


def file_of(*people, **fields):
    return {"cardzo": 1, "people": list(people), "matches": [], **fields}


@pytest.fixture
def kitchen(group):
    stored(group, rows=STANDARD)
    group.people.filter(name="Anna").update(colour=17, emoji="🚀")
    group.people.filter(name="Ben").update(colour=0, emoji="")
    group.name = "The Kitchen Table"
    group.save()
    return group


def test_a_move_to_another_computer_keeps_the_name_and_the_faces(owner, kitchen):
    preview = choose(phone := Client(), exported(owner, kitchen))
    assert "will be called <b><bdi>The Kitchen Table" in preview.text
    submit(phone, preview, confirm="")
    moved = Group.objects.exclude(pk=kitchen.pk).get()
    assert (moved.name, faces(moved)) == ("The Kitchen Table", faces(kitchen))
    assert (faces(moved)["Anna"], faces(moved)["Ben"]) == ((17, "🚀"), (0, ""))


def test_a_program_moves_them_too(kitchen):
    import_household(
        moved := Group.objects.create(), read(household_text(household_of(kitchen)).encode()).content
    )
    assert faces(moved) == faces(kitchen)
    assert Group.objects.get(pk=moved.pk).name == "The Kitchen Table"


def test_nobody_here_gets_another_face_and_a_named_household_keeps_its_name(owner, kitchen):
    before = faces(kitchen)
    people = [{"name": "ANNA", "colour": 3, "emoji": "🐸"}, {"name": "Eve", "colour": 9, "emoji": "🎸"}]
    preview = upload(owner, file_of(*people, name="Cousins"))
    assert "will be called" not in preview.text
    confirm(owner, preview)
    assert faces(kitchen) == before | {"Eve": (9, "🎸")}
    assert Group.objects.get().name == "The Kitchen Table"


def test_a_newcomer_does_not_take_the_picture_of_someone_here(owner, kitchen):
    preview = upload(owner, file_of({"name": "Eve", "colour": 9, "emoji": "🚀"}))
    confirm(owner, preview)
    assert len({emoji for _, emoji in faces(kitchen).values()}) == 5
    assert preview.context["household"].newcomers.shown == [("Eve", face_of(Person.objects.get(name="Eve")))]


def test_those_who_bring_no_face_leave_the_others_theirs(owner, group):
    bring_in(owner, file_of({"name": "Zoe"}, {"name": "Eve", "colour": 0, "emoji": "🦊"}))
    assert faces(group) == {"Eve": (0, "🦊"), "Zoe": (1, "🐳")}


def test_a_file_of_the_first_release_gives_everyone_a_face_of_their_own(owner, group):
    released = (FIXTURES / "released" / "1.0.json").read_bytes()
    bring_in(owner, released)
    assert len(set(faces(group).values())) == len(json.loads(released)["people"])
    assert group.matches.count() == len(json.loads(released)["matches"])


@pytest.mark.parametrize(
    ("face", "says"),
    [
        ({"colour": 20}, "Person 1, “colour”: Expected a colour's number, from 0 to 19, not 20."),
        ({"colour": "red"}, "Person 1, “colour”: Expected a colour's number, from 0 to 19, not “red”."),
        ({"colour": True}, "Person 1, “colour”: Expected a colour's number, from 0 to 19, not true."),
        (
            {"colour": 2, "emoji": "<b>"},
            "Person 1, “emoji”: Expected one of the emoji that Cardzo offers, not “<b>”.",
        ),
        (
            {"colour": 2, "emoji": [1]},
            "Person 1, “emoji”: Expected one of the emoji that Cardzo offers, not a list.",
        ),
        ({"emoji": "🐸"}, "Person 1: The key “colour” is missing."),
    ],
)
def test_a_bad_face_is_named_and_costs_no_match(owner, group, face, says):
    preview = choose(owner, household({}) | {"people": [{"name": "Zoe", **face}]})
    assert preview.context["warnings"] == [f"{says} The face that the file gives Zoe is left out."]
    submit(owner, preview, confirm="")
    assert (faces(group)["Zoe"], group.matches.count()) == ((0, "🦊"), 1)


@pytest.mark.parametrize(("name", "says"), [(7, "Expected text in quotes, not 7."), ("x" * 41, "up to 40")])
def test_a_bad_name_is_named_and_costs_no_match(owner, group, name, says):
    preview = choose(owner, household({}) | {"name": name})
    assert says in preview.context["warnings"][0]
    submit(owner, preview, confirm="")
    assert (Group.objects.get().name, group.matches.count()) == ("", 1)


def test_a_sheets_preview_shows_the_faces_that_the_match_will_have(owner, kitchen):
    preview = upload(owner, "Zoe,anna,Eve & Ben,Max\n40,0,0,0\n")
    shown = {row["line"].seat.id: row["face"] for row in preview.context["standings"]}
    confirm(owner, preview)
    assert [shown[seat] for seat in range(4)] == list(seat_faces(kitchen.matches.latest("pk")).values())
