"""Checking a sheet's own arithmetic. The deals count, and a sum that disagrees gets a warning."""

from collections.abc import Iterator
from itertools import accumulate, chain, islice, pairwise

from ..rules import Outcome, Sheet, replay
from ..rules.words import quoted
from ..text.transfer.places import at
from ..text.transfer.sheet_warnings import (
    LABEL_COUNTS,
    MORE_LIKE_THESE,
    NUMBER_REPEATS,
    OUT_OF_ORDER,
    WRONG_SUM,
    WRONG_TOTAL,
)
from .cells import number
from .labels import Kind
from .paper import Paper, Scores

_MOST = 12  # warnings: one slip in a running total repeats in every row below it


def warnings_of(paper: Paper, sheet: Sheet, running: bool) -> list[str]:
    rows, outcome = paper.rows(running), replay(sheet)
    doubts = chain(
        paper.table.warnings,
        _deal_numbers(paper),
        _adjusted_cells(paper, outcome),
        _total_rows(paper, rows, outcome.totals),
        _total_columns(paper, rows),
    )
    found = list(islice(doubts, _MOST))
    return [*found, MORE_LIKE_THESE()] if next(doubts, None) else found


def _running(paper: Paper, rows: list[Scores]) -> list[list[int]]:
    """For each seat, its total after no deal, after one, and so on."""
    return [
        list(accumulate((row.get(seat.id, 0) for row in rows), initial=seat.starting_score))
        for seat in paper.seats
    ]


def _adjusted_cells(paper: Paper, outcome: Outcome) -> Iterator[str]:
    """A cell may be less than its label, where the total stopped at 0 or it was not counted."""
    written = (row for row in paper.table.side_rows if row.kind)
    for row, applied in zip(written, outcome.adjustments, strict=False):
        column = paper.table.players[applied.adjustment.seat]
        cell = row.line[column.index]
        if number(cell.lstrip("-−")) not in (row.points, abs(applied.moved)):
            yield at(column.at(row.line), LABEL_COUNTS(stated=quoted(cell), points=row.points))


def _total_rows(paper: Paper, rows: list[Scores], standings: dict[int, int]) -> Iterator[str]:
    table, running, previous = paper.table, _running(paper, rows), 0
    for line in table.totals:
        # One right under the names is the total of the whole sheet.
        above = sum(deal.number < line.number for deal in table.deals) or len(rows)
        for seat, column in enumerate(table.players):
            total = running[seat][above]
            if table.side_rows and above == len(rows):
                total = standings[seat]  # the deals alone do not add up to it
            right = {total, total - running[seat][previous] if previous else total}
            if above == len(rows):
                right.add(standings[seat])  # without the deals after the end
            if (stated := number(line[column.index])) is not None and stated not in right:
                yield at(column.at(line), WRONG_TOTAL(stated=stated, total=total))
        previous = above


def _total_columns(paper: Paper, rows: list[Scores]) -> Iterator[str]:
    """Such a column may add up its row, all rows so far, or one player's."""
    table = paper.table
    across = [sum(row.values()) for row in rows]
    meanings = [across, list(accumulate(across)), [sum(row.values()) for row in paper.written]]
    meanings += [totals[1:] for totals in _running(paper, rows)]
    for column in table.of_kind(Kind.TOTAL):
        stated = [number(line[column.index]) for line in table.deals]
        slips = (
            [slip for slip in zip(table.deals, stated, sums, strict=True) if slip[1] not in (None, slip[2])]
            for sums in meanings
        )
        for line, says, total in min(slips, key=len):
            yield at(column.at(line), WRONG_SUM(stated=says, total=total))


def _deal_numbers(paper: Paper) -> Iterator[str]:
    """Deals count in the order of their rows, which sorting or a second match would upset."""
    for column in paper.table.of_kind(Kind.DEAL)[-1:]:
        numbered = [(line, deal) for line in paper.table.deals if (deal := number(line[column.index]))]
        for (_, before), (line, deal) in pairwise(numbered):
            if deal not in (before, before + 1):
                yield at(column.at(line), OUT_OF_ORDER(deal=deal, before=before))
                break
        if repeats := [line for (_, before), (line, deal) in pairwise(numbered) if deal == before]:
            yield at(column.at(repeats[0]), NUMBER_REPEATS())
