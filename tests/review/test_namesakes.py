"""D'Arcy is one person however the apostrophe is typed. Households from before may hold both."""

from importlib import import_module

import pytest
from django.apps import apps
from django.urls import reverse

from scoresheet.models import Change, FormerName, Group, Person, Player, new_key
from scoresheet.rules.names import fold
from scoresheet.services.people import merge_into, rename_person
from scoresheet.services.starting import rematch
from scoresheet.services.summaries import rebuild_summaries
from tests.evenings import from_pad, post, send, stored, totals
from tests.transfer.pages import bring_in

from .season import person
from .test_people import columns, everyone

STRAIGHT, CURLY = "D'Arcy", "D’Arcy"


def upgrade(step):
    getattr(import_module("scoresheet.migrations.0005_names"), step)(apps, None)


def as_released(group, *tables):
    """Matches in which "Curly" is stored as release 1.0 stored the name from an iPhone."""
    matches = [stored(group, names, [(40, 0)]) for names in tables]
    Person.objects.filter(name="Curly").update(name=CURLY, folded=CURLY.lower())
    Player.objects.filter(name="Curly").update(name=CURLY)
    rebuild_summaries()
    upgrade("fold_again")
    return matches


@pytest.mark.parametrize("typed", [CURLY, "d‘arcy", "DʼArcy", "D´Arcy", "D`Arcy", "D＇Arcy"])
def test_any_apostrophe_is_the_same_person(owner, group, typed):
    stored(group, [STRAIGHT, "Anna"])
    assert columns(stored(group, [typed, "Anna"])) == [STRAIGHT, "Anna"]
    assert post(owner, reverse("start"), {"player": [STRAIGHT, typed]}).status_code == 422
    assert everyone(group) == ["Anna", STRAIGHT]


def test_dashes_and_quotes_are_alike_too_but_not_their_absence():
    assert fold("Jo–Jo “Ace”") == fold('Jo-Jo "Ace"')
    assert fold(STRAIGHT) != fold("Darcy")


def test_joining_renaming_and_importing_find_the_same_person(owner, group):
    stored(group, [STRAIGHT, "Anna"])
    match = stored(group, "Anna Ben")
    send(owner, match, "players/new", {"name": CURLY, "starting_score": 0})
    assert columns(match) == ["Anna", "Ben", CURLY]
    bring_in(owner, f"{CURLY},Ben\n40,0\n")
    renaming = post(owner, f"/people/{person(group, 'Ben').pk}/", {"action": "rename", "name": CURLY})
    assert "is already in this household" in renaming.text
    assert (everyone(group), person(group, STRAIGHT).players.count()) == (["Anna", "Ben", STRAIGHT], 3)


def test_a_stored_curly_name_is_found_by_the_straight_one(group):
    as_released(group, "Curly Anna")
    assert columns(stored(group, [STRAIGHT, "Anna"])) == [CURLY, "Anna"]


def test_a_stored_pair_is_offered_a_merge(owner, group):
    first, second = as_released(group, "Curly Anna", f"{STRAIGHT} Anna")
    assert "is here twice" in owner.get(reverse("leaderboard")).text
    assert "Merge them" in owner.get(reverse("people")).text
    form = {"action": "merge", "other": person(group, STRAIGHT).pk}
    assert post(owner, f"/people/{person(group, CURLY).pk}/", form).status_code == 302
    assert (columns(first), columns(second)) == ([CURLY, "Anna"], [CURLY, "Anna"])
    assert person(group, CURLY).folded == fold(CURLY)
    assert "Merge them" not in owner.get(reverse("people")).text


def test_a_pair_at_one_table_plays_on_and_goes_out_and_in_as_two(owner, group, outsider):
    [match] = as_released(group, f"Curly {STRAIGHT}")
    assert "so they are two people" in owner.get(reverse("people")).text
    send(owner, match, "deals", from_pad(match, STRAIGHT, **{STRAIGHT: 7}))
    send(owner, match, "players/new", {"name": "Eve", "starting_score": 0})
    expected = [(CURLY, 40), (STRAIGHT, 7), ("Eve", 0)]
    assert totals(match) == expected

    exports = [reverse(f"export_{kind}", args=[match.uid]) for kind in ("json", "csv")]
    for url in (*exports, reverse("export_household", args=[group.pk])):
        outsider.cookies.clear()
        bring_in(outsider, owner.get(url).content)
        copy = Group.objects.latest("pk").matches.get()
        assert (totals(copy), everyone(copy.group)) == (expected, [STRAIGHT, CURLY, "Eve"])
        assert columns(rematch(copy, new_key())) == [CURLY, STRAIGHT, "Eve"]

    rename_person(person(group, CURLY), new_key(), "D’Arcy B")
    assert columns(match) == ["D’Arcy B", STRAIGHT, "Eve"]


def test_people_are_listed_as_a_reader_expects(owner, group):
    names = ["anna", "Émile", "Eve", "Łucja", "Mia", "Øystein", "Zoe"]
    stored(group, names[::-1], [(0,) * 7])
    for page in ("people", "history", "leaderboard"):
        text = owner.get(reverse(page)).text
        assert sorted(names, key=lambda name: text.index(f">{name}<")) == names, page


def test_the_upgrade_recalls_former_names_from_the_log(group):
    stored(group, "Anna Ben")
    stored(group, "Anna Benny")
    rename_person(person(group, "Ben"), new_key(), "Benjamin")
    merge_into(person(group, "Benny"), new_key(), person(group, "Benjamin").pk)
    FormerName.objects.all().delete()
    for change in Change.objects.all():  # as release 1.0 stored them
        Change.objects.filter(pk=change.pk).update(text=change.text, event=None)
    upgrade("recall_former_names")
    assert set(FormerName.objects.values_list("name", "person__name")) == {
        ("Ben", "Benny"),
        ("Benjamin", "Benny"),
    }
