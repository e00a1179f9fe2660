"""Finding the row of names, under whatever title stands above it."""

from ..rules import Refused
from ..text.transfer import sheets
from .cells import is_absence, is_dash, is_figure
from .dates import is_when
from .grid import Line
from .labels import Kind, kind_of, names_a_deal

LAYOUT = sheets.LAYOUT  # a released name
_SEARCHED = 50  # rows


def is_word(cell: str) -> bool:
    return bool(cell) and not any(
        test(cell) for test in (is_figure, is_dash, is_absence, is_when, names_a_deal)
    )


def has_names(line: Line) -> bool:
    words, figures = _counts(line)
    return words >= 2 and (words > figures or Kind.DEAL in map(kind_of, line.cells))


def find_header(lines: list[Line]) -> int:
    """The index of the fullest row of words above the first scores. Of two alike, the lower."""
    candidates = []
    for index, line in enumerate(lines[:_SEARCHED]):
        words, figures = _counts(line)
        if has_names(line):
            candidates.append((words, -figures, index))
        elif figures > words and candidates:
            break
        elif figures > max(words, 1):
            raise Refused(sheets.with_layout(sheets.NO_NAMES_ABOVE(row=line.number)))
    if not candidates:
        raise Refused(sheets.with_layout(sheets.NO_NAMES()) if lines else sheets.EMPTY_SHEET())
    return max(candidates)[-1]


def _counts(line: Line) -> tuple[int, int]:
    words = sum(is_word(cell) and kind_of(cell) is not Kind.UNIT for cell in line.cells)
    return words, sum(map(is_figure, line.cells))
