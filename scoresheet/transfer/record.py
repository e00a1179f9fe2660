"""One match as it travels."""

import hashlib
from collections.abc import Mapping
from dataclasses import dataclass, field
from datetime import datetime

from ..rules import Seat, Sheet, Value

MAX_TITLE = 80
LONGEST_TEAM_NAME = 2000  # Home lets 39 people with the longest names be one team


ColourAndEmoji = tuple[int, str]  # of a face; no emoji means the initial


@dataclass(frozen=True)
class Record:
    sheet: Sheet
    origin: str  # the same in every export of this match, so that an import adds it once
    members: Mapping[int, list[str]] = field(default_factory=dict)  # the people behind a team's seat
    title: str = ""
    note: str = ""
    started_at: datetime | None = None
    binned_at: datetime | None = None
    lifted: Mapping[str, Value | None] = field(default_factory=dict)
    rematch_of: str = ""  # an origin
    final_scores: bool = False  # the first row holds the whole match's totals, not a deal

    def people(self, seat: Seat) -> list[str]:
        return self.members.get(seat.id) or [seat.name]


@dataclass(frozen=True)
class Household:
    people: Mapping[str, bool]  # whether each is hidden from the picker
    matches: tuple[Record, ...]
    name: str = ""
    faces: Mapping[str, ColourAndEmoji] = field(default_factory=dict)  # by name


def fingerprint(*content: object) -> str:
    """An origin for what came without one."""
    return hashlib.sha256(ascii(content).encode()).hexdigest()


def as_origin(text: str) -> str:
    return text if len(text) <= 64 else fingerprint(text)
