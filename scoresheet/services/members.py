"""The people behind a column."""

import re
from collections.abc import Iterable, Mapping, Sequence

from ..models import Match, Person, Player
from ..rules.names import fold, spelling, team_name
from .roll import Roll

_AND = re.compile("[&＆﹠]")


def people_named(group_id: int, names: Iterable[str], match: Match | None = None) -> dict[str, Person]:
    """The household's person for each cleaned name, made if new. `match` is where the names were typed."""
    names = list(names)
    return Roll(group_id, names).present_or_added(names, first_match=match)


def seat_members(match: Match, player: Player, names: Sequence[str]) -> None:
    """Put these people behind the column, and name it after them. The caller saves the player."""
    people = people_named(match.group_id, names, match)
    seat_people(match, player, {name: people[name] for name in names})


def seat_people(match: Match, player: Player, people: Mapping[str, Person]) -> None:
    """`people` are by their names as the column is to write them, in order."""
    player.people.set(people.values())
    player.name = team_name(people)
    for name, person in people.items():
        # A new spelling ("ben" to "Ben") is the person's own if this match is all that they are known from.
        if person.name != name and person.first_match_id == match.pk and person.players.count() == 1:
            person.name = name
            person.save(update_fields=["name"])


def forget_unseated(people: Iterable[Person]) -> None:
    """A mistyped name should not stay in the picker once it has been put right."""
    Person.objects.filter(pk__in=[person.pk for person in people], players=None).delete()


def members_by_seat(matches: Iterable[Match]) -> dict[int, list[str]]:
    """The people behind each column of these matches, as `members_in_order` gives them."""
    seated = Player.people.through.objects.filter(player__match__in=list(matches), player__voided=False)
    columns: dict[tuple[int, str], list[str]] = {}
    for seat, column, name in seated.values_list("player_id", "player__name", "person__name"):
        columns.setdefault((seat, column), []).append(name)
    return {seat: members_in_order(column, names) for (seat, column), names in columns.items()}


def members_in_order(column: str, names: Iterable[str]) -> list[str]:
    """As the column's name lists and spells them, since a link to a match shows nothing of the household."""
    if (names := list(names)) == [column]:
        return names
    places = {name: _place_in(column, name) for name in names}
    named = sorted(filter(None, places.values()), key=lambda place: (place[0], -len(place[1])))
    return [*sorted(name for name in names if not places[name]), *(written for _, written in named)]


def _place_in(column: str, name: str) -> tuple[int, str] | None:
    """Where the column's name has this name, and how. A team from a file may have a name of its own."""
    cuts = [-1, *(found.start() for found in _AND.finditer(column)), len(column)]
    # One person may be called "Tom & Jerry".
    spans = zip(cuts, cuts[len(_AND.findall(name)) + 1 :], strict=False)
    parts = [(start + 1, column[start + 1 : end].strip()) for start, end in spans]
    found = (part for same in (spelling, fold) for part in parts if same(part[1]) == same(name))
    return next(found, None)
