"""Giving, correcting and removing penalties and bonuses."""

from collections.abc import Collection, Iterable
from dataclasses import dataclass
from itertools import takewhile

from ..events import adjustment_facts, event
from ..models import Match
from ..rules import Adjustment, AdjustmentKind, Refused, Sheet, check_adjustment
from ..rules.adjustments import MAX_ADJUSTMENTS
from ..rules.checks import clean_note
from ..rules.messages import grouped
from ..scoring import Scored
from ..text import refusals
from ..text.adjustments import adjustment_in_words
from .conflicts import Conflict
from .marks import adjustment_mark
from .patches import adjustment_patch
from .writing import Command, Edit


def find_adjustment(sheet: Sheet, key: str) -> Adjustment | None:
    return next((each for each in sheet.adjustments if each.key == key), None)


def equal_to(new: Adjustment, others: Iterable[Adjustment]) -> list[Adjustment]:
    """Two people seldom word one reason alike, so that is not compared."""
    return [
        each for each in others if (each.seat, each.kind, each.points) == (new.seat, new.kind, new.points)
    ]


def _check_not_given(sheet: Sheet, new: Adjustment, known: Collection[str] | None) -> None:
    if known is None:
        return
    arrived = takewhile(lambda each: each.key not in known, reversed(sheet.adjustments))
    if twins := equal_to(new, arrived):
        raise Conflict(refusals.ADJUSTMENT_TWIN(adjustment=adjustment_in_words(twins[0], sheet)), "twin")


def _check_unchanged(sheet: Sheet, stored: Adjustment | None, seen: str | None) -> None:
    if seen in (None, adjustment_mark(stored)):
        return
    if not stored:
        raise Conflict(refusals.ADJUSTMENT_REMOVED(), "corrected")
    raise Conflict(refusals.ADJUSTMENT_CORRECTED(adjustment=adjustment_in_words(stored, sheet)), "corrected")


@dataclass(frozen=True)
class Adjust(Command):
    """A new key goes after the latest deal, and a known one is corrected in its place.

    One that will not count is stored too, as playing on or a correction may make it count.
    """

    key: str
    seat_id: int
    kind: str
    points: int
    note: str = ""
    seen: str | None = None  # the mark of what the panel showed; without it, this goes on top
    known: Collection[str] | None = (
        None  # the newest keys when the panel opened; an equal one after them is asked about
    )

    def checked(self, sheet: Sheet) -> Adjustment:
        """As it would stand on this sheet."""
        old = find_adjustment(sheet, self.key)
        if not old and len(sheet.adjustments) >= MAX_ADJUSTMENTS:
            raise Refused(refusals.FULL_OF_ADJUSTMENTS(most=grouped(MAX_ADJUSTMENTS)))
        if self.kind not in tuple(AdjustmentKind):
            raise Refused(refusals.WHICH_KIND())
        place, note = old.after_deal if old else len(sheet.deals), clean_note(self.note)
        adjustment = Adjustment(self.seat_id, AdjustmentKind(self.kind), self.points, place, note, self.key)
        check_adjustment(adjustment, sheet)
        return adjustment

    def decide(self, match: Match, scored: Scored) -> Edit | None:
        sheet = scored.sheet
        old, new = find_adjustment(sheet, self.key), self.checked(sheet)
        if new == old:
            return None
        _check_unchanged(sheet, old, self.seen)
        facts = adjustment_facts(new, sheet)
        if old:
            told = event("adjustment_corrected", adjustment=facts, was=adjustment_facts(old, sheet))
        else:
            _check_not_given(sheet, new, self.known)
            told = event("adjustment_added", adjustment=facts)
        return Edit({"adjustments": {self.key: adjustment_patch(new)}}, event=told)


@dataclass(frozen=True)
class RemoveAdjustment(Command):
    key: str
    seen: str | None = None

    def decide(self, match: Match, scored: Scored) -> Edit | None:
        if not (old := find_adjustment(scored.sheet, self.key)):
            return None
        _check_unchanged(scored.sheet, old, self.seen)
        removed = event("adjustment_removed", adjustment=adjustment_facts(old, scored.sheet))
        return Edit({"adjustments": {self.key: None}}, event=removed)
