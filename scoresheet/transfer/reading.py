"""Any file that Cardzo reads, known by its content and not by its name."""

import re
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass, field

from ..rules import Refused
from ..rules.words import quoted
from ..text.transfer.files import (
    EMPTY_WORKBOOK,
    HOUSEHOLD_TOO_LARGE,
    NO_SUCH_TAB,
    SHEET_TOO_LARGE,
    TABS_SKIPPED,
)
from ..text.transfer.places import IN_TAB
from ..text.transfer.sheets import EMPTY_SHEET
from .delimited import read_lines
from .foreign import check_not_foreign, check_signature
from .grid import Grid, Line
from .match_file import read_json
from .paper import Paper
from .record import Household, Record
from .sizes import MAX_FILE, MAX_SHEET, check_size
from .table import read_table
from .text import decode, unicode_encoding
from .weighing import has_scores

_AsSheet = Callable[[Grid], Paper | Grid]
_IsSheet = Callable[[list[Line]], bool]
_JSON = re.compile(r'\s*+(?:\{|\[\s*(?:[\[\]{"]|$))|.{0,2000}?"cardzo"\s*:', re.DOTALL)


@dataclass(frozen=True)
class Reading:
    content: Record | Household | Paper | Grid  # `read` gives a sheet as a Paper, and `open_file` as a Grid
    warnings: list[str] = field(default_factory=list)
    tabs: list[str] = field(default_factory=list)  # those of a workbook that hold scores
    tab: str = ""  # the one that was read
    legacy: bool = False  # the file does not show its encoding


def read(data: bytes, encoding: str = "", tab: str = "") -> Reading:
    """A sheet gets its plain reading, as one match.

    `encoding` is for a file that is not Unicode. Without `tab`, a workbook's first with scores is read.
    """
    return _read(data, encoding, tab, lambda grid: Paper.of(read_table(grid.lines)), _is_table)


def open_file(data: bytes, encoding: str = "", tab: str = "") -> Reading:
    """Like `read`, but a sheet is left as its cells, to be weighed."""
    return _read(data, encoding, tab, _unless_empty, has_scores)


def is_json(text: str) -> bool:
    return bool(_JSON.match(text))


def _unless_empty(grid: Grid) -> Grid:
    if not grid.lines:
        raise Refused(EMPTY_SHEET())
    return grid


def _is_table(lines: list[Line]) -> bool:
    with suppress(Refused):
        return bool(read_table(lines))
    return False


def _read(data: bytes, encoding: str, tab: str, as_sheet: _AsSheet, is_sheet: _IsSheet) -> Reading:
    check_size(len(data), MAX_FILE, HOUSEHOLD_TOO_LARGE)
    check_signature(data)
    if data.startswith(b"PK\x03\x04"):
        check_size(len(data), MAX_SHEET, SHEET_TOO_LARGE)
        return _workbook(data, tab, as_sheet, is_sheet)
    text, warnings = decode(data, encoding)
    legacy = unicode_encoding(data) is None
    if is_json(text):
        check_not_foreign(text)
        return Reading(read_json(text), warnings, legacy=legacy)
    check_size(len(data), MAX_SHEET, SHEET_TOO_LARGE)
    return Reading(as_sheet(Grid(read_lines(text), text)), warnings, legacy=legacy)


def _workbook(data: bytes, tab: str, as_sheet: _AsSheet, is_sheet: _IsSheet) -> Reading:
    from .workbook import read_tabs  # openpyxl is slow to import, and most processes never need it

    if not (tabs := read_tabs(data)):
        raise Refused(EMPTY_WORKBOOK())
    if tab and tab not in tabs:
        raise Refused(NO_SUCH_TAB(tab=quoted(tab), tabs=list(map(quoted, tabs))))
    with_scores = [title for title, lines in tabs.items() if is_sheet(lines)]
    tab = tab or next(iter(with_scores or tabs))
    try:
        sheet = as_sheet(Grid(tabs[tab]))
    except Refused as refusal:
        if len(tabs) == 1:
            raise
        raise Refused(IN_TAB(tab=quoted(tab), what=refusal.message)) from None
    skipped = [quoted(title) for title in tabs if title != tab and title not in with_scores]
    return Reading(sheet, [TABS_SKIPPED(tab=quoted(tab), tabs=skipped)] if skipped else [], with_scores, tab)
