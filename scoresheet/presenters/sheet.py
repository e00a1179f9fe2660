"""The sheet: its latest deals, and older ones when they are asked for.

The cells hold only numbers and fixed words, so they are joined here: the template engine would take most of
a save's time over them.
"""

from collections.abc import Mapping
from html import escape

from django.utils.safestring import SafeString

from ..models import Match
from ..rules import Row
from ..scoring import Scored
from ..summary import has_final_row
from ..text import board as words
from ..text import say
from ..text.rules import FLAGS
from .labels import Column
from .routes import routes_of
from .stencils import stencilled

LATEST = 20  # the deals that come with every board
_LEAST_STEP = 60
_NUMBER = "%(number)s"


def sheet_html(
    match: Match, scored: Scored, columns: Mapping[int, Column], can_score: bool, first: int | None = None
) -> SafeString:
    """From deal `first` on, and never fewer than the latest."""
    rows, seats = scored.outcome.rows, scored.sheet.seats
    first = max(1, min(first or len(rows), len(rows) - LATEST + 1))
    shown, final_row = rows[first - 1 :], first == 1 and has_final_row(match, scored.outcome)
    drawer = _Rows(match, scored, can_score)
    html = [*map(drawer.final, shown[:final_row]), *map(drawer.deal, shown[final_row:])]
    flags = {flag for row in rows[has_final_row(match, scored.outcome) :] for flag in row.flags}
    starts = first == 1 and any(seat.starting_score for seat in seats)
    fixed = {
        "starts": tuple(str(seat.starting_score) for seat in seats) if starts else (),
        "legend": tuple(meaning for flag, meaning in FLAGS.items() if flag in flags),
        "can_score": can_score,
    }
    # Each step back triples what is shown, so the first of 2,000 deals is four taps away.
    earlier = max(1, first - max(_LEAST_STEP, 2 * len(shown)))
    return stencilled(
        "match/_sheet.html",
        fixed,
        head=stencilled("match/_sheet_head.html", {"columns": tuple(columns.values())}),
        width=str(len(seats) + 1),
        earlier=f"{routes_of(match.uid)['sheet']}?from={earlier}" if first > 1 else "",
        key_above=rows[first - 2].deal.key if first > 1 else "",
        first=str(first),
        rows=SafeString("".join(html)),
    )


class _Rows:
    def __init__(self, match: Match, scored: Scored, can_score: bool) -> None:
        self.routes = routes_of(match.uid) if can_score else None
        self.seats = [seat.id for seat in scored.sheet.seats]
        self.went_out = f'<td class="out"><small>{escape(say(words.WENT_OUT))}</small></td>'
        self.correct_deal = escape(say(words.CORRECT_DEAL(number=_NUMBER)))

    def deal(self, row: Row) -> str:
        head, label = str(row.number), self.correct_deal.replace(_NUMBER, str(row.number))
        for flag in row.flags:
            word = escape(say(FLAGS[flag][0]))
            head, label = f"{head}<small> {word}</small>", f"{label} {word}"
        return self._row(row, head, label, [self._cell(row, seat) for seat in self.seats])

    def final(self, row: Row) -> str:
        """It holds a whole match's totals, and is no deal."""
        cells = [
            f"<td><b>{row.points.get(seat, 0):d}</b></td>" if seat in row.deal.dealt_in else "<td>–</td>"
            for seat in self.seats
        ]
        return self._row(row, escape(say(words.FINAL)), escape(say(words.CORRECT_FINAL)), cells)

    def _row(self, row: Row, head: str, label: str, cells: list[str]) -> str:
        key = escape(row.deal.key)
        if self.routes is not None:
            head = f'<a href="{self.routes.of_deal(key)}" aria-label="{label}">{head}</a>'
        struck = "" if row.counted else ' class="struck"'
        return f'<tr id="deal-{key}"{struck}><th scope="row">{head}</th>{"".join(cells)}</tr>'

    def _cell(self, row: Row, seat: int) -> str:
        if points := row.points.get(seat):
            total = row.totals[seat]
            running = f" <small>{total:d}</small>" if total != points and row.counted else ""
            out = ' class="out"' if seat == row.deal.out else ""
            return f"<td{out}><b>{points:d}</b>{running}</td>"
        if seat == row.deal.out:
            return self.went_out
        return '<td class="nil"></td>' if seat in row.deal.dealt_in else "<td>–</td>"
