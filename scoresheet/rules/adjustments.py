"""Penalties and bonuses, which stand on the sheet beside the deals."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from enum import StrEnum

from .house_rules import HouseRules

MAX_ADJUSTMENTS = 2000
ADJUSTMENT_POINTS = range(1, 1001)


class AdjustmentKind(StrEnum):
    PENALTY = "penalty"
    BONUS = "bonus"


class Uncounted(StrEnum):
    """Why an adjustment is shown but not counted."""

    NO_POINTS = "noPoints"  # One and done
    AFTER_END = "afterEnd"
    KNOCKED_OUT = "knockedOut"


@dataclass(frozen=True)
class Adjustment:
    seat: int
    kind: AdjustmentKind
    points: int  # without a sign, which follows the method
    after_deal: int  # 0 is before the first
    note: str = ""
    key: str = field(default="", compare=False)  # names a stored adjustment


@dataclass(frozen=True)
class AdjustmentRow:
    """An adjustment as the replay met it."""

    adjustment: Adjustment
    points: int  # with today's sign, counted or not
    moved: int  # what the total really moved by, since none goes below 0
    totals: Mapping[int, int]  # after this adjustment
    uncounted: Uncounted | None = None

    @property
    def number(self) -> int:
        """Of the deal that it follows."""
        return self.adjustment.after_deal

    @property
    def counted(self) -> bool:
        return self.uncounted is None

    @property
    def total(self) -> int:
        return self.totals[self.adjustment.seat]


def signed_points(adjustment: Adjustment, rules: HouseRules) -> int:
    """A penalty always hurts, and a bonus always helps."""
    added = (adjustment.kind == AdjustmentKind.PENALTY) == rules.lowest_wins
    return adjustment.points if added else -adjustment.points
