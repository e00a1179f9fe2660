"""CSV, TSV and pasted cells."""

import csv
import io
import re
from collections.abc import Iterator
from contextlib import suppress
from itertools import islice

from ..rules import Refused
from ..text.transfer.places import at_row
from ..text.transfer.sheets import CELL_TOO_LONG, OPEN_QUOTE, QUOTE_AS_SEPARATOR, UNEVEN_ROW
from .cells import is_dash, is_entry, is_figure
from .footer import is_export
from .grid import Line, lines_of
from .header import has_names

_SEPARATORS = "\t;|,"
_DECLARED = re.compile(r'"?sep=(\S|\t)"?[,;\t]*(?=[\r\n])', re.IGNORECASE)
_SAMPLE_ROWS = 200
_END = "\ud800"  # no decoded file holds this


def read_lines(text: str) -> list[Line]:
    text = text.rstrip("\r\n")
    if declared := _DECLARED.match(text):
        return lines_of(_rows(text[declared.end() :], declared[1]))
    separator = max(_SEPARATORS, key=lambda separator: _fit(text, separator))
    lines = lines_of(_rows(text, separator))
    wide = [
        line for line in lines if len(line.cells) > 1
    ]  # among rows parted by spaces, a title with a comma
    if 2 * len(wide) < len(lines) and not any(
        is_entry(cell) or is_dash(cell) for line in wide for cell in line.cells
    ):
        return _parted_by_spaces(text) or lines
    return lines


def _parted_by_spaces(text: str) -> list[Line]:
    """Spaces cannot show an empty cell, so a row of scores must be as wide as its row of names."""
    split = lines_of(row.split() for row in text.splitlines())
    if len({len(line.cells) for line in split}) == 1:
        return split
    scores = [
        2 * sum(is_entry(cell) or is_dash(cell) for cell in line.cells) > len(line.cells) for line in split
    ]
    lines, width = [], 0
    for index, line in enumerate(split):
        if scores[index] and width and len(line.cells) != width:
            raise Refused(UNEVEN_ROW(row=line.number, count=len(line.cells), headings=width))
        # A title may have any number of words, but names stand right above as many scores.
        heads = not scores[index] and scores[index + 1 : index + 2] == [True] and has_names(line)
        if heads := heads and (not width or len(line.cells) == len(split[index + 1].cells)):
            width = len(line.cells)
        lines.append(line if scores[index] or heads else Line(line.number, (line.text,)))
    return lines if width else []


def _fit(text: str, separator: str) -> tuple[bool, int, bool, int]:
    """The right separator sets the most numbers free. Counting separators would trip on decimal commas."""
    rows: list[list[str]] = []
    with suppress(csv.Error):
        for row in islice(filter(any, _reader(text, separator)), _SAMPLE_ROWS):
            rows.append([cell.strip() for cell in row[:50]])
    lines = [Line(0, tuple(row)) for row in rows]
    figures = sum(is_figure(cell) for row in rows for cell in row if cell)
    names = any(map(has_names, lines))
    return is_export(lines), figures * names, names, sum(map(len, rows))


def _reader(text: str, separator: str) -> Iterator[list[str]]:
    if separator == '"':
        raise Refused(at_row(1, QUOTE_AS_SEPARATOR()))
    return csv.reader(io.StringIO(text, newline=""), delimiter=separator, skipinitialspace=True)


def _rows(text: str, separator: str) -> Iterator[list[str]]:
    """A stray quotation mark would swallow the deals below it, so that is refused."""
    mark = re.escape(separator)
    swallowed_row = re.compile(rf"{_END}|[\r\n][^\r\n{mark}]*+{mark} *+\d*+{mark}")
    number = 0
    try:
        for number, row in enumerate(_reader(f"{text}\n{_END}", separator), 1):
            if row == [_END]:
                return
            if row and any(swallowed_row.search(cell) for cell in row if cell):
                raise Refused(at_row(number, OPEN_QUOTE()))
            yield row
    except csv.Error:
        raise Refused(at_row(number + 1, CELL_TOO_LONG())) from None
