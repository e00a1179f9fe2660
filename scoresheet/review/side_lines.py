"""Penalties, bonuses and landings, as the story and its sheet tell them."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass

from ..rules import AdjustmentKind, AdjustmentRow, Row, Sheet
from ..rules.messages import Message, all_of, joined
from ..rules.refusals import IN_DEAL
from ..scoring import Scored
from ..text import review as words
from ..text.adjustments import FLOOR, LANDS, why_uncounted
from ..text.names import isolated, subject

_MOST_LANDINGS = 3  # told one by one


@dataclass(frozen=True)
class SideLine:
    """A line of the sheet that moves one total, and is no deal."""

    label: str
    seat: int
    points: str  # with its sign
    total: int
    counted: bool = True
    note: str = ""  # the table's own words
    why: str = ""


def side_line(row: AdjustmentRow, sheet: Sheet) -> SideLine:
    """One that counted shows what the total moved by, so that its column adds up."""
    given, why = row.adjustment, ""
    if row.uncounted:
        why = why_uncounted(row.uncounted, sheet.names[given.seat])
    elif row.moved != row.points:
        why = joined([words.WAS_GIVEN(points=_signed(row.points)), FLOOR()])
    points = _signed(row.moved if row.counted else row.points)
    return SideLine(words.SIDE_LINES[given.kind], given.seat, points, row.total, row.counted, given.note, why)


def landed(row: Row, sheet: Sheet) -> Iterator[SideLine]:
    for seat, total in row.landings.items():
        points = _signed(total - (sheet.rules.target or 0))
        yield SideLine(words.SIDE_LINES["landing"], seat, points, total, why=_landing(row, seat, sheet))


def side_facts(scored: Scored) -> Iterator[tuple[str, str]]:
    sheet, outcome = scored.sheet, scored.outcome
    landings = [
        IN_DEAL(number=row.number, reason=_landing(row, seat, sheet))
        for row in outcome.rows
        for seat in row.landings
    ]
    if landings:
        more = len(landings) - _MOST_LANDINGS
        rest = words.MORE_LANDINGS(count=more) if more > 0 else ""
        yield words.SIDE_LINES["landing"], joined([*landings[:_MOST_LANDINGS], rest])
    for kind in AdjustmentKind:
        given: Counter[int] = Counter()
        for row in outcome.adjustments:
            if row.counted and row.adjustment.kind == kind:
                given[row.adjustment.seat] += row.adjustment.points
        if given:
            shares = given.most_common()
            each = (words.GIVEN_TO(count=points, name=isolated(sheet.names[seat])) for seat, points in shares)
            yield words.GIVEN[kind], all_of(each)


def _landing(row: Row, seat: int, sheet: Sheet) -> Message:
    return LANDS(**subject([sheet.names[seat]]), target=sheet.rules.target, back_to=row.landings[seat])


def _signed(points: int) -> str:
    return f"{points:+}".replace("-", "−") if points else "0"
