"""What a match is remembered for. Only what counted is part of it, and a penalty is no haul and no hand."""

from collections import Counter
from dataclasses import dataclass
from itertools import chain, pairwise

from .adjustments import AdjustmentRow
from .deals import Flag, hands
from .replay import Outcome, Row
from .settings import Format
from .sheet import Sheet

_NOT_THIS_METHOD = frozenset({Flag.OTHER_METHOD, Flag.CANNOT_RESCORE})


@dataclass(slots=True)
class Tally:
    """One column's match."""

    deals: int = 0  # dealt into
    deals_won: int = 0
    haul: int = 0  # the most banked in one deal
    hand: int = 0  # the most left holding, where the sheet tells
    points: int = 0  # scored under the match's own method...
    scored_deals: int = 0  # ...in this many deals

    def packed(self) -> list[int]:
        """`Tally(*packed)` reads it back. Statistics parse thousands, and keys would double the work."""
        return [self.deals, self.deals_won, self.haul, self.hand, self.points, self.scored_deals]


def counted_rows(outcome: Outcome) -> tuple[Row, ...]:
    return outcome.rows[: outcome.counted_deals]


def counted_lines(outcome: Outcome) -> list[Row | AdjustmentRow]:
    """Every step by which the totals moved."""
    return [line for line in outcome.lines if line.counted]


def tallies(sheet: Sheet, outcome: Outcome) -> dict[int, Tally]:
    """By seat id. Every save runs this, so it walks the deals once."""
    rows, gone = counted_rows(outcome), outcome.knocked_out
    dealt = Counter(chain.from_iterable(row.deal.dealt_in for row in rows))
    by_seat = {seat.id: Tally(dealt[seat.id]) for seat in sheet.seats}
    pointless = sheet.rules.format is Format.ONE_AND_DONE
    unscored: list[int] = []
    for row in rows:
        if (out := row.deal.out) is not None:
            by_seat[out].deals_won += 1
            by_seat[out].haul = max(by_seat[out].haul, row.points.get(out, 0))
        if not pointless:
            for seat, held in (hands(row.deal, sheet.rules) or {}).items():
                if held > by_seat[seat].hand:
                    by_seat[seat].hand = held
        if pointless or not _NOT_THIS_METHOD.isdisjoint(row.flags):
            unscored += row.deal.dealt_in
            continue
        unscored += [seat for seat in gone if gone[seat] < row.number and seat in row.deal.dealt_in]
        for seat, scored in row.points.items():
            by_seat[seat].points += scored
    for seat, count in (dealt - Counter(unscored)).items():
        by_seat[seat].scored_deals = count
    return by_seat


def spans(outcome: Outcome) -> dict[int, range]:
    """The numbers of the deals during which each seat was in the race, sat out or not."""
    rows = counted_rows(outcome)
    first = {seat: row.number for row in reversed(rows) for seat in row.deal.dealt_in}
    last = {seat: row.number for row in rows for seat in row.deal.dealt_in}
    return {
        line.seat.id: range(
            first[seat], (line.knocked_out_on or (last[seat] if line.left else len(rows))) + 1
        )
        for line in outcome.standings
        if (seat := line.seat.id) in first
    }


def leads_taken(sheet: Sheet, outcome: Outcome) -> list[tuple[int, int]]:
    """Each (deal number, seat) at which someone new led alone. Drawing level takes no lead."""
    racing, gone = spans(outcome), outcome.knocked_out
    best = min if sheet.rules.lowest_wins else max
    alone = [(0, -1)]
    lines = counted_lines(outcome)
    for row in lines:
        totals = {
            seat: row.totals[seat]
            for seat, span in racing.items()
            if row.number in span and gone.get(seat) != row.number
        }
        top = best(totals.values(), default=0)
        leaders = [seat for seat, total in totals.items() if total == top]
        if row.number and row is lines[-1]:  # the standings have the last word
            leaders = [seat.id for seat in outcome.leaders]
        if len(leaders) == 1:
            alone.append((row.number, leaders[0]))
    return [now for before, now in pairwise(alone) if now[1] != before[1]]


def biggest_deal(outcome: Outcome) -> Row | None:
    """The first of the deals that put the most points on the sheet."""
    scoring = (row for row in counted_rows(outcome) if any(row.points.values()))
    return max(scoring, key=lambda row: sum(row.points.values()), default=None)
