"""The leaderboard as a podium, a list of the rest, and a line for each record."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from django.urls import reverse

from ..faces import Face
from ..review.careers import Record
from ..review.leaderboard import Leaderboard, Place
from ..rules.messages import Message
from ..text import review as words
from ..text import say
from .faces import face_of
from .podium import Step

STEPS = 3


@dataclass(frozen=True)
class RecordLine:
    label: Message
    held: Message  # by whom, and the figure
    url: str  # empty if those who share it have no page in common


@dataclass(frozen=True)
class Ranking:
    steps: list[Step]
    rest: list[tuple[Place, Face]]
    records: list[RecordLine]


def ranking(board: Leaderboard) -> Ranking:
    top = _on_the_podium(board.places)
    rest = [(place, face_of(place.person)) for place in board.places[len(top) :]]
    return Ranking(top, rest, list(_records(board)))


def _on_the_podium(places: Sequence[Place]) -> list[Step]:
    """Those who share a rank stand on it all together or not at all."""
    first_left_out = places[STEPS].rank if places[STEPS:] else None
    return [
        Step(
            place.rank,
            face_of(place.person),
            place.person.name,
            note=say(words.WON_OF(wins=place.career.wins, matches=place.career.matches)),
            url=reverse("person", args=[place.person.pk]),
        )
        for place in places[:STEPS]
        if place.rank and place.rank != first_left_out
    ]


def _records(board: Leaderboard) -> Iterator[RecordLine]:
    if places := board.longest_streak:
        held = words.HELD_WINS(names=_names(places), count=places[0].career.best_streak)
        page = "" if places[1:] else reverse("person", args=[places[0].person.pk])
        yield RecordLine(words.LONGEST_STREAK, held, page)
    if places := board.biggest_haul:
        yield _points(words.BIGGEST_HAUL, places, {place.career.haul for place in places})
    if places := board.worst_hand:
        yield _points(words.WORST_HAND, places, {place.career.hand for place in places})


def _points(label: Message, places: Sequence[Place], records: set[Record]) -> RecordLine:
    record, *in_other_matches = records
    story = "" if in_other_matches else reverse("story", args=[record.uid])
    return RecordLine(label, words.HELD_POINTS(names=_names(places), count=record.points), story)


def _names(places: Sequence[Place]) -> Message:
    return words.holders([place.person.name for place in places])
