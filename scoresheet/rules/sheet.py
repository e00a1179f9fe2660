"""All the facts of a match. Standings are replayed from these and never stored as the truth."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from functools import cached_property

from .adjustments import Adjustment
from .deals import Deal
from .house_rules import HouseRules

MAX_PLAYERS = 20
MAX_DEALS = 2000
MAX_POINTS = 999_999_999


@dataclass(frozen=True)
class Seat:
    """One column of the sheet: a player, or a team."""

    id: int
    name: str
    starting_score: int = 0
    left: bool = False
    sitting_out: bool = False  # of the next deal
    stayed_out: bool = False  # marked left only to stay knocked out when the limit rose
    plays_next: bool | None = None  # set by coming or going after the end, which changes no result


@dataclass(frozen=True)
class Sheet:
    rules: HouseRules
    seats: tuple[Seat, ...]
    deals: tuple[Deal, ...] = ()
    ended_early: bool = False
    abandoned: bool = False
    dealer: int | None = None  # chosen by the table for the next deal
    adjustments: tuple[Adjustment, ...] = ()

    def up_to(self, number: int) -> "Sheet":
        """As it stood when the deal after this one was dealt."""
        adjustments = tuple(each for each in self.adjustments if each.after_deal <= number)
        return replace(self, deals=self.deals[:number], adjustments=adjustments)

    @property
    def last_key(self) -> str:
        """Of the newest deal; empty before the first."""
        return self.deals[-1].key if self.deals else ""

    @cached_property
    def names(self) -> Mapping[int, str]:
        return {seat.id: seat.name for seat in self.seats}
