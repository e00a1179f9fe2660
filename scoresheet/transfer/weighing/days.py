"""The day of each match."""

import re
from datetime import date

from ...rules.words import quoted
from ...text.dates import day_in_words
from ...text.transfer.details import (
    DAY_GUESSED,
    DAYS_GUESSED,
    NO_DAY_IN_COLUMN,
    NO_DAY_IN_HEADINGS,
    NO_YEAR_IN_COLUMN,
    NO_YEAR_IN_HEADINGS,
)
from ...text.transfer.places import MOST_LISTED, at_row, first_few
from ..dates import day_of, days_in, latest_day
from ..grid import Line
from ..labels import Kind, names_a_match, names_a_period
from ..periods import Period, period_in
from ..questions import DateOrder, Doubts, Topic
from ..table import Table

_YEAR = re.compile(r"\b(?:19[7-9]|20\d)\d\b")


def weigh_days(
    tables: list[Table],
    heading: list[Line],
    typed: list[bool],
    today: date,
    doubts: Doubts,
    warnings: list[str],
) -> tuple[list[date | None], list[bool]]:
    """The days, and which of them are guessed from a year or a month.

    `heading` is what stands above the sheet. `typed` says which matches someone has given a day.
    """
    periods = _periods(tables, heading)
    years = [int(year) for line in heading for year in _YEAR.findall(line.text)]
    written = [
        [(cell, min(today, date(year, 12, 31))) for cell in group]
        for group, period in zip(_written(tables, heading), periods, strict=True)
        for year in [period.year if period else next(iter(years), today.year)]
    ]
    cells = {cell for group in written for cell in group}
    readings = {
        order: {
            (cell, until): day_of(cell, order is DateOrder.DAY_FIRST)
            or latest_day(cell, order is DateOrder.DAY_FIRST, until)
            for cell, until in cells
        }
        for order in DateOrder
    }

    def faults(order: DateOrder) -> tuple[int, int]:
        days = list(readings[order].values())
        return days.count(None), sum(day > today for day in days if day)

    def days(order: DateOrder) -> list[date | None]:
        return [min(filter(None, map(readings[order].get, group)), default=None) for group in written]

    orders = [order for order in DateOrder if faults(order) == min(map(faults, DateOrder))]
    pairs = zip(typed, days(orders[0]), days(orders[-1]), strict=True)
    differing = [(one, other) for given, one, other in pairs if one and other and one != other and not given]
    order = orders[0]
    if differing:
        order = doubts.settle(Topic.DATES, orders, facts=[day.isoformat() for day in differing[0]])
    found = days(order)
    guesses = [
        None if day or not period else period.guess(today) for day, period in zip(found, periods, strict=True)
    ]
    vague: dict[str, date] = {}
    yearless: list[str] = []
    dayless: list[str] = []
    for table, group, day, period, guess, given in zip(
        tables, written, found, periods, guesses, typed, strict=True
    ):
        if given or any(day_of(cell, order is DateOrder.DAY_FIRST) for cell, _ in group):
            continue
        column = next((column.named for column in table.of_kind(Kind.DATE)), None)
        if period and guess:
            vague[quoted(period.text)] = guess
        elif day:
            guessed = day_in_words(day)
            yearless.append(
                NO_YEAR_IN_COLUMN(column=column, day=guessed) if column else NO_YEAR_IN_HEADINGS(day=guessed)
            )
        elif group:
            missing = NO_DAY_IN_COLUMN(column=column) if column else NO_DAY_IN_HEADINGS()
            dayless.append(at_row(table.deals[0].number, missing))
    warnings += _guess_warning(vague) + yearless[:1] + dayless[:MOST_LISTED]
    return [day or guess for day, guess in zip(found, guesses, strict=True)], list(map(bool, guesses))


def _guess_warning(guesses: dict[str, date]) -> list[str]:
    if len(guesses) < 2:
        return [DAY_GUESSED(period=text, day=day_in_words(day)) for text, day in guesses.items()]
    return [DAYS_GUESSED(periods=first_few(list(guesses)))]


def _periods(tables: list[Table], heading: list[Line]) -> list[Period | None]:
    """The year or month of each match: beside its first deal, in its caption, or else the last one above."""
    periods = []
    last = next(filter(None, (period_in(line.text) for line in heading)), None)
    for table in tables:
        margin = [c for c in table.columns if c.kind in (Kind.DATE, Kind.GAME) or names_a_period(c.heading)]
        cells = [
            line[column.index]
            for line in table.deals[:1]
            for column in margin
            if column.kind is not Kind.PLAYER
        ]
        texts = [" ".join(filter(None, cells)), *(line.text for line in reversed(table.above))]
        periods.append(last := next(filter(None, map(period_in, texts)), last))
    return periods


def _written(tables: list[Table], heading: list[Line]) -> list[list[str]]:
    """The dates that bear on each match: in its rows, in its caption, or else the last ones above."""
    groups: list[list[str]] = []
    last = overall = _dates_of(heading)
    for table in tables:
        own = [
            cell
            for column in table.of_kind(Kind.DATE)
            for line in table.deals
            if (cell := line[column.index])
        ]
        labels = [line[column.index] for column in table.of_kind(Kind.GAME) for line in table.deals[:1]]
        own = own or _dates_of(table.above) or [cell for label in labels for cell in days_in(label)]
        # "Game 2" goes on the same day, where "Boxing Day" may not.
        goes_on = all(names_a_match(line.text) for line in table.above)
        groups.append(last := own or (last if goes_on else overall if len(tables) == 1 else []))
    return groups


def _dates_of(lines: list[Line]) -> list[str]:
    by_cell = [found for line in lines for cell in line.cells for found in days_in(cell)]
    return by_cell or [found for line in lines for found in days_in(line.text)]
