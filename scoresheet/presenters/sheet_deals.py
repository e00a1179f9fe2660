"""The deals of the sheet, as rows of its table.

A save draws over a hundred cells, which is too many even for stencils. So each shape of cell and row is
rendered once for each language, as a format string.
"""

from collections.abc import Hashable
from functools import lru_cache
from html import escape

from ..models import Match
from ..rules import Flag, Row
from ..scoring import Scored
from ..text import language
from ..text.rules import FLAGS
from .routes import routes_of
from .stencils import stencilled


def _format_string(template: str, *holes: str, **fixed: Hashable) -> str:
    """For the % operator, which does not escape what it is given."""
    html = stencilled(template, fixed, **{hole: f"\0{hole}\1" for hole in holes})
    return html.replace("%", "%%").replace("\0", "%(").replace("\1", ")s")


class _Cells:
    """Those that come in pairs are for someone who did not go out, and for someone who did."""

    def __init__(self) -> None:
        template, either = "match/_sheet_cell.html", (False, True)
        self.points = [_format_string(template, "points", out=out) for out in either]
        self.points_and_total = [_format_string(template, "points", "total", out=out) for out in either]
        self.no_points = [stencilled(template, {"out": out}) for out in either]
        self.absent = stencilled(template, {"absent": True})


@lru_cache
def _cells(reader: str) -> _Cells:
    return _Cells()


@lru_cache
def _row_format(reader: str, flags: tuple[Flag, ...], counted: bool, linked: bool, final: bool) -> str:
    holes = ["key", "number", "cells", *(["link"] if linked else [])]
    words = tuple(FLAGS[flag][0] for flag in flags)
    return _format_string("match/_sheet_deal.html", *holes, flags=words, struck=not counted, final=final)


class DealRows:
    def __init__(self, match: Match, scored: Scored, can_score: bool) -> None:
        self._routes, self._can_score, self._reader = routes_of(match.uid), can_score, language()
        self._seats = [seat.id for seat in scored.sheet.seats]
        self._cells, self._target = _cells(self._reader), scored.sheet.rules.target

    def deal(self, row: Row) -> str:
        return self._row(row, [self._cell(row, seat) for seat in self._seats])

    def final(self, row: Row) -> str:
        """It holds a whole match's totals, and is no deal."""
        scored, absent = self._cells.points[False], self._cells.absent
        cells = [
            scored % {"points": row.points.get(seat, 0)} if seat in row.deal.dealt_in else absent
            for seat in self._seats
        ]
        return self._row(row, cells, final=True)

    def _row(self, row: Row, cells: list[str], final: bool = False) -> str:
        shape = _row_format(self._reader, () if final else row.flags, row.counted, self._can_score, final)
        key = escape(row.deal.key)
        link = self._routes.of_deal(key)
        return shape % {"key": key, "link": link, "number": row.number, "cells": "".join(cells)}

    def _cell(self, row: Row, seat: int) -> str:
        cells, out = self._cells, seat == row.deal.out
        if points := row.points.get(seat):
            total = self._target if seat in row.landings else row.totals[seat]  # the landing has its own line
            shape = cells.points_and_total if total != points and row.counted else cells.points
            return shape[out] % {"points": points, "total": total}
        return cells.no_points[out] if out or seat in row.deal.dealt_in else cells.absent
