"""What a household file holds, in brief: enough for its preview, at a fraction of its size."""

import sys
from collections.abc import Container, Mapping
from dataclasses import dataclass, field, replace
from typing import Any, NamedTuple

from ..rules.messages import packed, unpacked
from .record import ColourAndEmoji, Household, Record
from .unsent import Unsent


class Listed(NamedTuple):
    origin: str
    binned: bool
    people: tuple[str, ...]

    @classmethod
    def of(cls, record: Record) -> "Listed":
        # Interned, since a few names fill thousands of matches.
        people = tuple(sys.intern(name) for seat in record.sheet.seats for name in record.people(seat))
        return cls(record.origin, bool(record.binned_at), people)


@dataclass(frozen=True)
class Contents:
    people: Mapping[str, bool]  # whether each is hidden from the picker
    matches: list[Listed]
    warnings: list[str] = field(default_factory=list)
    name: str = ""
    faces: Mapping[str, ColourAndEmoji] = field(default_factory=dict)
    unsent: list[Unsent] = field(default_factory=list)  # if it is an evening that a phone saved
    left_out: list[str] = field(default_factory=list)  # the origins of matches that the table did not want

    @classmethod
    def of(cls, household: Household) -> "Contents":
        matches = [Listed.of(record) for record in household.matches]
        return cls(household.people, matches, name=household.name, faces=household.faces)

    @classmethod
    def from_json(cls, stored: dict[str, Any]) -> "Contents":
        tables = [tuple(names) for names in stored["tables"]]
        matches = [Listed(origin, binned, tables[table]) for origin, binned, table in stored["matches"]]
        faces = {name: (colour, emoji) for name, (colour, emoji) in stored.get("faces", {}).items()}
        warnings, unsent = unpacked(stored["warnings"]), [Unsent(*each) for each in stored.get("unsent", ())]
        name, left_out = stored.get("name", ""), stored.get("left_out", [])
        return cls(dict(stored["people"]), matches, warnings, name, faces, unsent, left_out)

    def as_json(self) -> dict[str, Any]:
        tables = {people: index for index, people in enumerate({match.people for match in self.matches})}
        return {
            "people": list(self.people.items()),  # as pairs, since PostgreSQL keeps no order of keys
            "tables": list(tables),
            "matches": [(origin, binned, tables[people]) for origin, binned, people in self.matches],
            "warnings": packed(self.warnings),
            "name": self.name,
            "faces": dict(self.faces),
            "unsent": self.unsent,
            "left_out": self.left_out,
        }

    def without(self, origins: list[str]) -> "Contents":
        return replace(self, left_out=origins)

    @property
    def wanted(self) -> int:
        return len(self.matches) - len(self.left_out)

    def people_to_bring(self, stored: Container[str]) -> dict[str, bool]:
        """Someone who sits only in matches that are `stored` is here already, under whatever name."""
        in_old = {name for match in self.matches if match.origin in stored for name in match.people}
        in_new = {name for match in self.matches if match.origin not in stored for name in match.people}
        return {name: hidden for name, hidden in self.people.items() if name in in_new or name not in in_old}
