"""The rows of an exported CSV that are no deals: penalties, bonuses and landings.

Their cells hold what each total moved by, so that the columns add up. That depends on the rules, so an
import takes a penalty's points from its label, and works the landings out again.
"""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from ..rules import Adjustment, AdjustmentKind, AdjustmentRow, Refused
from ..text.transfer.sheets import ONE_PLAYER_ADJUSTED
from .grid import Line

LANDING = "Landed on the target"
_ADJUSTMENT = re.compile(r"([Pp]enalty|[Bb]onus) of (\d{1,9})(?: \(not counted\))?(?:: ?(.*))?")


@dataclass(frozen=True)
class SideRow:
    line: Line
    kind: AdjustmentKind | None = None  # None for a landing
    points: int = 0
    note: str = ""

    def adjustment(self, columns: Sequence[int], deals: Sequence[Line]) -> Adjustment | None:
        """`columns` are the players', in seat order."""
        if not self.kind:
            return None
        seats = [seat for seat, column in enumerate(columns) if self.line[column]]
        if len(seats) != 1:
            raise Refused(ONE_PLAYER_ADJUSTED())
        above = sum(deal.number < self.line.number for deal in deals)
        return Adjustment(seats[0], self.kind, self.points, above, self.note)


def label_of(row: AdjustmentRow) -> str:
    """It starts with a word of ours, so no spreadsheet runs the note as a formula."""
    given = row.adjustment
    label = f"{given.kind.capitalize()} of {given.points}{'' if row.counted else ' (not counted)'}"
    return f"{label}: {given.note}" if given.note else label


def side_rows(lines: Sequence[Line]) -> Iterator[SideRow]:
    for line in lines:
        label = next(filter(None, line.cells), "")
        if found := _ADJUSTMENT.fullmatch(label):
            yield SideRow(line, AdjustmentKind(found[1].lower()), int(found[2]), found[3] or "")
        elif label == LANDING:
            yield SideRow(line)
