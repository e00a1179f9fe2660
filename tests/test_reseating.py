"""Undo puts the same people back behind a column, whatever they have been called since."""

from scoresheet.models import Change, Group, Person, new_key
from scoresheet.services.creating import create_match
from scoresheet.services.merging import merge_households
from scoresheet.services.people import merge_into, rename_person
from scoresheet.services.players import ChangePlayer
from scoresheet.services.undo import Undo, next_to_undo
from scoresheet.services.writing import perform

from .evenings import scored, seat, sheet, stored


def retype(match, column, *names):
    perform(match, ChangePlayer(new_key(), seat(match, column), names, None))


def undo(match):
    match.refresh_from_db()
    perform(match, Undo(new_key(), next_to_undo(match).pk))
    return list(scored(match).sheet.names.values())


def person(group, name):
    return group.people.get(name=name)


def test_a_rename_and_a_merge_rewrite_no_change(group):
    stored(group, "Ben Eve"), stored(group, "Benny Eve")
    match = stored(group, "Anna Ben")
    retype(match, "Ben", "Cara")
    history = list(Change.objects.values())
    rename_person(person(group, "Ben"), new_key(), "Benjamin")
    merge_into(person(group, "Benny"), new_key(), person(group, "Benjamin").pk)
    assert list(match.changes.values()) == history
    assert undo(match) == ["Anna", "Benny"]


def test_undo_seats_the_person_and_not_whoever_took_their_name(group):
    stored(group, "Ben Eve")
    match, ben = stored(group, "Anna Ben"), person(group, "Ben")
    retype(match, "Ben", "Cara")
    rename_person(ben, new_key(), "Benjamin")
    stored(group, "Ben Finn")
    assert undo(match) == ["Anna", "Benjamin"]
    assert match.players.get(name="Benjamin").people.get() == ben


def test_undo_walks_back_through_spellings_and_forgotten_slips(group):
    match = stored(group, "Anna bne")
    for was, now in [("bne", "ben"), ("ben", "Ben"), ("Ben", "Cara")]:
        retype(match, was, now)
    for name in ("Ben", "ben", "bne"):
        assert undo(match) == ["Anna", name]
        assert {each.name for each in Person.objects.all()} == {"Anna", name}


def test_undo_follows_a_person_into_another_household(group):
    stored(group, "Ben Eve")
    match, other = stored(group, "Anna Ben"), Group.objects.create()
    retype(match, "Ben", "Cara")
    stored(other, "BEN Finn")
    merge_households(group, other)
    rename_person(person(other, "BEN"), new_key(), "Benjamin")
    assert undo(match) == ["Anna", "Benjamin"]


def test_undo_gives_a_team_its_own_name_back(group):
    match = create_match(group, sheet(["The Foxes", "Eve"]), {0: ["Anna", "Ben"]})
    retype(match, "The Foxes", "Anna", "Cara")
    assert undo(match) == ["The Foxes", "Eve"]
    assert {each.name for each in match.players.get(name="The Foxes").people.all()} == {"Anna", "Ben"}


def test_an_open_page_stops_offering_an_undo_that_a_merge_has_spoiled(owner, group):
    stored(group, "Ben Eve")
    match = stored(group, "Benny Ben")
    retype(match, "Ben", "Cara")
    assert "Undo change to Cara" in owner.get(match.get_absolute_url()).text
    merge_into(person(group, "Benny"), new_key(), person(group, "Ben").pk)
    assert "Undo change to Cara" not in owner.get(match.get_absolute_url()).text
