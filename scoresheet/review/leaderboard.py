"""A household's people in order of wins, and who holds its records."""

from collections.abc import Callable
from dataclasses import dataclass

from ..models import Group, Person
from ..rules.names import alphabetical
from .careers import Career
from .checkpoint import household_careers


@dataclass(frozen=True)
class Place:
    rank: int | None  # None until they have won or lost a match
    person: Person
    career: Career


@dataclass(frozen=True)
class Leaderboard:
    places: list[Place]

    @property
    def longest_streak(self) -> list[Place]:
        return self._holders(lambda career: career.best_streak)

    @property
    def biggest_haul(self) -> list[Place]:
        return self._holders(lambda career: career.haul.points)

    @property
    def worst_hand(self) -> list[Place]:
        return self._holders(lambda career: career.hand.points)

    def _holders(self, measure: Callable[[Career], int]) -> list[Place]:
        most = max((measure(place.career) for place in self.places), default=0)
        return [place for place in self.places if most and measure(place.career) == most]


def leaderboard(group: Group) -> Leaderboard:
    by_person = household_careers(group)
    people = [person for person in group.people.all() if by_person[person.pk].has_played]
    people.sort(key=lambda person: (_merit(by_person[person.pk]), alphabetical(person.name)))
    ranks: dict[tuple[float, ...], int] = {}
    places = []
    for position, person in enumerate(people, 1):
        career = by_person[person.pk]
        places.append(
            Place(ranks.setdefault(_merit(career), position) if career.matches else None, person, career)
        )
    return Leaderboard(places)


def _merit(career: Career) -> tuple[float, ...]:
    """Smaller is better: more wins, then fewer matches to get them, then the better average place."""
    return (not career.matches, -career.wins, career.matches if career.wins else 0, career.average_place or 0)
