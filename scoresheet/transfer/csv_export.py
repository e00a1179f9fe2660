"""A match as a spreadsheet: the sheet first, then a footer with what its numbers cannot say."""

import csv
import io
from collections.abc import Iterator, Mapping

from ..rules import AdjustmentRow, Row, Sheet, replay
from ..rules.rows import deal_from_row
from .cells import ABSENT, as_text
from .footer import DEAL_HEADING, OUT_HEADING, footer_lines
from .record import Record
from .side_rows import LANDING, label_of


def csv_bytes(record: Record) -> bytes:
    sheet, outcome = record.sheet, replay(record.sheet)
    seats = sheet.seats
    anyone_unshown = any(_unshown_out(row, sheet) for row in outcome.rows)
    header = [
        DEAL_HEADING,
        *(as_text(seat.name) for seat in seats),
        *([OUT_HEADING] if anyone_unshown else []),
    ]
    rows: list[list[str | int]] = [[*header]]
    if any(seat.starting_score for seat in seats):
        rows.append(["Start", *(seat.starting_score for seat in seats)])
    for line in outcome.lines:
        rows += _rows(line, sheet)
    rows += [["Total", *(outcome.totals[seat.id] for seat in seats)], []]
    rows += ([line] for line in footer_lines(record))

    text = io.StringIO()
    csv.writer(text).writerows(row + [""] * (len(header) - len(row)) for row in rows)
    return text.getvalue().encode("utf-8-sig")  # without the mark, Excel garbles every accent


def _rows(line: Row | AdjustmentRow, sheet: Sheet) -> Iterator[list[str | int]]:
    def cells(numbers: Mapping[int, int], otherwise: str = "") -> list[str | int]:
        return [numbers.get(seat.id, otherwise) for seat in sheet.seats]

    if isinstance(line, AdjustmentRow):
        yield [label_of(line), *cells({line.adjustment.seat: line.moved})]
        return
    out = _unshown_out(line, sheet)
    yield [line.number, *cells(_points(line), ABSENT), *([out] if out else [])]
    if line.landings and (target := sheet.rules.target):
        yield [LANDING, *cells({seat: total - target for seat, total in line.landings.items()})]


def _points(row: Row) -> dict[int, int]:
    return {seat: row.points.get(seat, 0) for seat in row.deal.dealt_in}


def _unshown_out(row: Row, sheet: Sheet) -> str:
    """Who went out, if the row's numbers would not tell."""
    out = row.deal.out
    shown = deal_from_row(_points(row), sheet.rules.method).out
    return "" if out is None or out == shown else as_text(sheet.names[out])
