"""A sheet's cells as text, whatever file they came in."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass

from ..rules import MAX_DEALS, Refused
from ..rules.messages import grouped
from ..text.transfer.sheets import TOO_MANY_COLUMNS, TOO_MANY_ROWS
from .cells import tidy
from .sizes import MAX_COLUMNS, MAX_ROWS

Place = tuple[int, int]  # a row's number and a column's index


class BadCells(Refused):
    """A refusal that correcting one of these cells may mend."""

    def __init__(self, message: str, places: Sequence[Place]) -> None:
        super().__init__(message)
        self.places = places


@dataclass(frozen=True)
class Line:
    number: int  # as a spreadsheet counts its rows
    cells: tuple[str, ...]

    def __getitem__(self, column: int) -> str:
        return self.cells[column] if column < len(self.cells) else ""

    @property
    def text(self) -> str:
        return " ".join(filter(None, self.cells))


@dataclass(frozen=True)
class Grid:
    """A sheet of which nothing has been settled yet."""

    lines: list[Line]
    text: str = ""  # unless they came from a workbook


def corrected(lines: list[Line], cells: Mapping[Place, str]) -> list[Line]:
    rows = {row for row, _ in cells}
    width = max((column + 1 for _, column in cells if column < MAX_COLUMNS), default=0)

    def mended(line: Line) -> Line:
        columns = range(max(width, len(line.cells)))
        return Line(line.number, tuple(tidy(cells.get((line.number, at), line[at])) for at in columns))

    return [mended(line) if line.number in rows else line for line in lines]


def lines_of(rows: Iterable[list[str]]) -> list[Line]:
    """The rows that hold something."""
    lines = []
    for number, row in enumerate(rows, 1):
        if not any(row):
            continue
        cells = [cell and tidy(cell) for cell in row]
        if any(cells[MAX_COLUMNS:]):
            raise Refused(TOO_MANY_COLUMNS(row=number, most=MAX_COLUMNS))
        if any(cells):
            lines.append(Line(number, tuple(cells[:MAX_COLUMNS])))
        if len(lines) > MAX_ROWS:
            raise Refused(TOO_MANY_ROWS(most=grouped(MAX_DEALS), rows=grouped(MAX_ROWS)))
    return lines


def letter(column: int) -> str:
    first, last = divmod(column, 26)
    return (letter(first - 1) if first else "") + chr(ord("A") + last)
