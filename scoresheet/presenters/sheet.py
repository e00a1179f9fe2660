"""The sheet: its latest deals, and older ones when they are asked for."""

from collections.abc import Mapping

from django.utils.safestring import SafeString

from ..models import Match
from ..rules import AdjustmentRow
from ..scoring import Scored
from ..summary import has_final_row
from ..text.rules import FLAGS
from .labels import Column
from .routes import routes_of
from .sheet_deals import DealRows
from .sheet_lines import Lines
from .stencils import stencilled

LATEST = 20  # the deals that come with every board
_LEAST_STEP = 60


def sheet_html(
    match: Match, scored: Scored, columns: Mapping[int, Column], can_score: bool, first: int | None = None
) -> SafeString:
    """From deal `first` on, and never fewer than the latest."""
    rows, seats = scored.outcome.rows, scored.sheet.seats
    first = max(1, min(first or len(rows), len(rows) - LATEST + 1))
    shown, final_row = rows[first - 1 :], first == 1 and has_final_row(match, scored.outcome)
    deals, lines, html = DealRows(match, scored, can_score), Lines(match, scored, columns, can_score), []
    # A line goes with the deal above it, and those before the first deal go with that one.
    for line in (line for line in scored.outcome.lines if max(line.number, 1) >= first):
        if isinstance(line, AdjustmentRow):
            html.append(lines.adjustment(line))
        else:
            html.append(deals.final(line) if final_row and line.number == 1 else deals.deal(line))
            html += lines.landings(line) if line.landings else ()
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
