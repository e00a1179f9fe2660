"""Who a name stands for in a household.

Release 1.0 stored D'Arcy as two people if one apostrophe was curly. Such namesakes stay two until they are
merged, and each is found by their own spelling. Since `folded` is unique, the second has a space and that
spelling added to it.
"""

from collections import defaultdict
from collections.abc import Collection, Iterable, Iterator, Mapping
from functools import cached_property
from typing import Any

from django.db.models import Q

from ..faces import Offer, sitting_down
from ..models import FormerName, Match, Person
from ..rules.names import fold, spelling
from .faces import colours_at, faces_to_give


class Roll:
    def __init__(self, group_id: int | None, names: Iterable[str] | None = None) -> None:
        """With `names`, only the people who may go by them are read."""
        self._group_id = group_id
        people = Person.objects.filter(group=group_id).order_by("pk")
        if names is not None:
            people = people.filter(Q(folded__in=set(map(fold, names))) | Q(folded__contains=" "))
        self._by_fold = _by_fold(people)

    def alike(self, name: str) -> list[Person]:
        return self._by_fold.get(fold(name), [])

    def present(self, name: str) -> Person | None:
        """Who has this name today."""
        return self._spelled(name) or next(iter(self.alike(name)), None)

    def find(self, name: str) -> Person | None:
        """Who a file means by this name: whoever has it, or else had it before a rename or a merge."""
        by_spelling, by_fold = self._formerly
        return (
            self._spelled(name)
            or by_spelling.get(spelling(name))
            or self.present(name)
            or by_fold.get(fold(name))
        )

    def former(self) -> dict[str, str]:
        """Present names, by each folded name that nobody has any more."""
        return {key: person.name for key, person in self._formerly[1].items() if key not in self._by_fold}

    def was_called(self, name: str) -> bool:
        return spelling(name) in self._formerly[0]

    def find_apart(self, names: Collection[str]) -> dict[str, Person | None]:
        """For names that a file gives to different people. None for each that needs a new person."""
        found: dict[str, Person | None] = dict.fromkeys(names)
        taken = set()
        for name in sorted(names, key=lambda name: (not self._spelled(name), not self.alike(name))):
            if (person := self.find(name)) not in taken:
                found[name] = person
                taken.add(person)
        return found

    def add(self, name: str, **fields: Any) -> Person:
        """They get the household's next face, unless `fields` bring a `colour` and an `emoji`."""
        if fields.get("colour") is None:
            fields["colour"], fields["emoji"] = next(sitting_down(self._offers, []))
        key = f"{fold(name)} {spelling(name)}" if self.alike(name) else fold(name)
        # Another phone may be adding the same person just now.
        person, _ = Person.objects.get_or_create(
            {"name": name, **fields}, group_id=self._group_id, folded=key
        )
        self._by_fold[fold(name)].append(person)
        return person

    def present_or_added(self, names: Iterable[str], first_match: Match | None = None) -> dict[str, Person]:
        """The person for each name that is typed in a match."""
        found = {name: self.present(name) for name in names}
        seated = colours_at(first_match) if first_match and not all(found.values()) else []
        faces = self._faces_for(found, seated)
        # Sorted, so that two phones which add the same people cannot deadlock.
        return {
            name: self.present(name) or self.add(name, first_match=first_match, **faces[name])
            for name in sorted(found)
        }

    def found_or_added(self, names: Collection[str], first_match: Match) -> dict[str, Person]:
        """The person for each name of a match in a file."""
        found = self.find_apart(names)
        faces = self._faces_for(found, [])
        return {
            name: person or self.add(name, first_match=first_match, **faces[name])
            for name, person in found.items()
        }

    def _faces_for(self, table: Mapping[str, Person | None], seated: list[int]) -> dict[str, dict[str, Any]]:
        """Newcomers get theirs in the order of the table, as the form or the preview showed them."""
        if not (newcomers := [name for name, person in table.items() if not person]):
            return {}
        given = sitting_down(self._offers, [*seated, *(person.colour for person in table.values() if person)])
        return {
            name: {"colour": colour, "emoji": emoji}
            for name, (colour, emoji) in zip(newcomers, given, strict=False)
        }

    @cached_property
    def _offers(self) -> Iterator[Offer]:
        return faces_to_give(self._group_id)

    def _spelled(self, name: str) -> Person | None:
        return next((person for person in self.alike(name) if spelling(person.name) == spelling(name)), None)

    @cached_property
    def _formerly(self) -> tuple[dict[str, Person], dict[str, Person]]:
        """Who last had each name, by its spelling and by its fold."""
        rows = FormerName.objects.filter(person__group=self._group_id).select_related("person").order_by("pk")
        return {spelling(row.name): row.person for row in rows}, {fold(row.name): row.person for row in rows}


def namesakes(people: Iterable[Person]) -> list[tuple[Person, Person]]:
    """The pairs among these people who have one name."""
    return [(first, other) for first, *others in _by_fold(people).values() for other in others]


def _by_fold(people: Iterable[Person]) -> defaultdict[str, list[Person]]:
    alike = defaultdict(list)
    for person in people:
        alike[fold(person.name)].append(person)
    return alike
