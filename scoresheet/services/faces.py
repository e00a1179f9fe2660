"""The faces of a household's people, and of the seats of its matches."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping

from django.db import transaction

from ..faces import Face, Offer, at_one_table, has_spare_emoji, offers, own_face
from ..memo import Memo
from ..models import Match, Person, Player
from ..rules import Refused
from ..text.names import isolated
from ..text.review import PICTURE_TAKEN
from .households import lock_household
from .revisions import revise_stored

SeatFaces = Mapping[int, Face]
_recent: Memo[SeatFaces] = Memo()


def faces_to_give(group_id: int | None) -> Iterator[Offer]:
    """For each next person of the household."""
    return offers(Person.objects.filter(group=group_id).values_list("colour", "emoji"))


def colours_at(match: Match) -> list[int]:
    """Those that its seats wear now, loans too."""
    seats = list(match.players.filter(voided=False).values_list("pk", flat=True))
    faces = seat_faces_of([match])[match.pk] if seats else {}
    return [faces[seat].colour for seat in seats]


def check_emoji_is_free(person: Person, emoji: str) -> None:
    """A picture is one person's, so that it is the same at every table."""
    worn = dict(Person.objects.filter(group=person.group_id).order_by("-pk").values_list("emoji", "name"))
    if emoji and emoji != person.emoji and emoji in worn and has_spare_emoji(worn):
        raise Refused(PICTURE_TAKEN(name=isolated(worn[emoji]), emoji=emoji))


@transaction.atomic
def set_face(person: Person, colour: int, emoji: str) -> None:
    """No emoji means their initial. Every match of theirs gets a new revision, so open phones show it."""
    if (colour, emoji) != (person.colour, person.emoji):
        # The household and the matches are locked first, as by every other write that reaches a person.
        lock_household(person.group_id)
        check_emoji_is_free(person, emoji)
        revise_stored(person.players.values_list("match", flat=True))
        Person.objects.filter(pk=person.pk).update(colour=colour, emoji=emoji)


def seat_faces(match: Match) -> SeatFaces:
    """By seat id. It takes one query for a revision that this process has not seen or written."""
    return _recent.get(match) or _recent.put(match, seat_faces_of([match])[match.pk])


def keep_faces(match: Match, old_revision: str) -> None:
    """After a write that touched no seat, so that drawing the board needs no query for them."""
    if faces := _recent.at(match.pk, old_revision):
        _recent.put(match, faces)


def seat_faces_of(matches: Iterable[Match]) -> dict[int, SeatFaces]:
    """By match id and then seat id, in one query."""
    tables: dict[int, dict[tuple[int, str], list[tuple[int, Face]]]] = {
        match.pk: defaultdict(list) for match in matches
    }
    # Seats whose joining was undone come last, so that they take nothing from anyone.
    players = Player.objects.filter(match__in=list(tables)).order_by("voided", "pk", "people")
    rows = players.values_list("match", "pk", "name", "people__name", "people__colour", "people__emoji")
    for match_id, seat, column, name, colour, emoji in rows:
        people = tables[match_id][seat, column]
        if name is not None:
            people.append((column.find(name), own_face(name, colour, emoji)))
    return {pk: _told_apart(table) for pk, table in tables.items()}


def _told_apart(table: Mapping[tuple[int, str], list[tuple[int, Face]]]) -> SeatFaces:
    """Each person comes with the place of their name in the seat's, which orders a team."""
    seats = [
        (column, [face for _, face in sorted(people, key=lambda each: each[0])])
        for (_, column), people in table.items()
    ]
    return {seat: face for (seat, _), face in zip(table, at_one_table(seats), strict=True)}
