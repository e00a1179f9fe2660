"""How a patch says who sits behind a column: by id, so that it still holds after a rename or a merge.

Each member is {"person": id, "written": their name in the column, "known_as": their name in the household}.
A program's own patch may give plain names.
"""

from collections.abc import Collection, Mapping, Sequence
from typing import Any

from django.db.models import Q

from ..models import Change, Match, Person, Player
from ..rules.names import fold, team_name
from .members import forget_unseated, members_in_order, people_named, seat_people
from .roll import Roll

Member = dict[str, Any]


def members_named(match: Match, names: Sequence[str]) -> list[Member]:
    """For names typed in this match. Whoever is new to the household is added to it."""
    people = people_named(match.group_id, names, match)
    return [_member(people[name], name) for name in names]


def _member(person: Person, written: str) -> Member:
    return {"person": person.pk, "written": written, "known_as": person.name}


def reseat(match: Match, player: Player, members: Sequence[Member | str]) -> dict[str, Any]:
    """Put these members behind the column. Returns the fields that undo it. The caller saves the player."""
    column, former = player.name, {person.name: person for person in player.people.all()}
    people = {}
    for member in members:
        name, person = _today(match, member)
        # A slip of the finger is forgotten once it is put right, and older patches may still hold its id.
        own_id = {} if isinstance(member, str) else {"pk": member["person"]}
        people[name] = person or Roll(match.group_id, [name]).add(name, first_match=match, **own_id)
    seat_people(match, player, people)
    respelled = {person.pk: person for person in people.values()}
    written = members_in_order(column, former)
    roll = Roll(match.group_id, written)
    were = [(name, former.get(name) or roll.present(name)) for name in written]
    undo: dict[str, Any] = {
        "members": [_member(respelled.get(person.pk, person), name) for name, person in were if person]
    }
    if fold(column) != fold(team_name(written)):  # a team from a file may have a name of its own
        undo["name"] = column
    forget_unseated(person for person in former.values() if person.first_match_id == match.pk)
    return undo


def _today(match: Match, member: Member | str) -> tuple[str, Person | None]:
    """How the column would name this member now, and who they are, if the household still has them."""
    name = member if isinstance(member, str) else member["written"]
    if not isinstance(member, str) and member["person"]:
        same = Q(pk=member["person"]) | Q(former_names__merged_id=member["person"])
        if person := Person.objects.filter(same, group=match.group_id).first():
            return name if person.name == member["known_as"] else person.name, person
    return name, Roll(match.group_id, [name]).present(name)


def would_seat_twice(match: Match, patch: Mapping[str, Any]) -> bool:
    columns = {
        int(seat): each["members"] for seat, each in patch.get("players", {}).items() if each.get("members")
    }
    if not columns:
        return False
    others = Player.people.through.objects.filter(player__match=match, player__voided=False)
    seated = list(others.exclude(player__in=columns).values_list("person", flat=True))
    found = [_today(match, member)[1] for members in columns.values() for member in members]
    seated += [person.pk for person in found if person]
    return len(seated) != len(set(seated))


def matches_that_could_reseat(group_id: int, among: Collection[int] | None = None) -> set[int]:
    """Where Undo could seat someone again. A rename or a merge can change which Undo they offer."""
    changes = Change.objects.filter(match__group=group_id, undoable=True, before__has_key="players")
    patches = (changes if among is None else changes.filter(match__in=among)).values_list("match", "before")
    return {
        match
        for match, patch in patches.iterator()
        if any(each.get("members") for each in patch["players"].values())
    }
