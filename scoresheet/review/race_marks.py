"""Where a total moved with no deal: the steps in a line of the race, and the marks that explain them."""

from collections import defaultdict
from collections.abc import Iterable
from dataclasses import dataclass

from ..rules import AdjustmentRow
from ..rules.story import counted_lines
from ..scoring import Scored
from ..text import say
from ..text.review import SIDE_LINES
from .plot import WIDTH, Point, text_width

LANDING = "landing"
KEY_ROW = 18  # the height of a row of the key
# Drawn from the middle of the mark. They differ in shape, so they need no colour.
_SHAPES = {
    "penalty": "m-4,-4h8v8h-8z",
    "bonus": "m0,-5.5l5.5,9.5h-11z",
    LANDING: "m-5,0a5,5 0 1 0 10,0a5,5 0 1 0 -10,0z",
}
_KEY_INDENT, _KEY_GAP = 16, 14


@dataclass(frozen=True)
class Step:
    kind: str  # "penalty", "bonus" or "landing"
    before: int
    after: int

    @property
    def marked_at(self) -> int:
        return self.before if self.kind == LANDING else self.after


@dataclass(frozen=True)
class Mark:
    kind: str
    at: Point

    @property
    def path(self) -> str:
        return f"M{self.at[0]:g},{self.at[1]:g}{_SHAPES[self.kind]}"


@dataclass(frozen=True)
class KeyEntry:
    mark: Mark
    label: str
    label_x: float


def steps_by_seat(scored: Scored) -> dict[int, dict[int, list[Step]]]:
    """By seat, and then by the number of the deal that they follow."""
    steps: dict[int, dict[int, list[Step]]] = defaultdict(dict)
    target = scored.sheet.rules.target or 0
    for line in counted_lines(scored.outcome):
        if isinstance(line, AdjustmentRow):
            given = line.adjustment
            moves = {given.seat: Step(str(given.kind), line.total - line.moved, line.total)}
        else:
            moves = {seat: Step(LANDING, target, total) for seat, total in line.landings.items()}
        for seat, step in moves.items():
            steps[seat].setdefault(line.number, []).append(step)
    return steps


def key_to(marks: Iterable[Mark], top: float) -> list[KeyEntry]:
    """An entry for each kind of mark that is there, in rows from `top` down."""
    kinds, entries = {mark.kind for mark in marks}, []
    x, y = 0.0, top + KEY_ROW / 2
    for kind in filter(kinds.__contains__, _SHAPES):
        label = say(SIDE_LINES[kind])
        if x and x + _KEY_INDENT + text_width(label) > WIDTH:
            x, y = 0, y + KEY_ROW
        entries.append(KeyEntry(Mark(kind, (x + 6, y)), label, x + _KEY_INDENT))
        x += round(_KEY_INDENT + text_width(label) + _KEY_GAP)
    return entries
