"""Rows that add up the deals above them, though nobody wrote "Total"."""

from collections.abc import Mapping
from operator import add, eq, ne, sub

from ...text.transfer.sheet_warnings import READ_AS_TOTAL, READ_AS_TOTALS
from ..cells import number
from ..choices import Role
from ..columns import Column
from ..grid import Line
from ..labels import Kind
from ..table import is_counted
from .sections import Section

# Evidence is counted in columns that agree. A sum of several scores counts double, since a column
# with one score in it also agrees on a sheet of running totals.
_POSSIBLE, _SURE = 2, 4
_COMPARED = 10  # deals whose shape a row is held against


def figures_of(line: Line, players: list[Column]) -> list[int]:
    return [number(line[column.index]) or 0 for column in players]


def find_totals(
    section: Section,
    counters: list[Column],
    roles: dict[int, Role],
    chosen: Mapping[int, Role],
    warnings: list[str],
) -> list[int]:
    """Marks them in `roles`, and returns those that may be deals after all."""
    players, body = section.of_kind(Kind.PLAYER), section.body
    deals = [line for line in body if roles[line.number] is Role.DEAL]
    numbering = [column for column in counters if column.kind is Kind.DEAL]
    dense = [
        column for column in counters if 2 * sum(bool(line[column.index]) for line in deals) >= len(deals)
    ]
    free = {line.number for line in deals if line.number not in chosen and not is_counted(line, numbering)}
    if not free:
        return []
    sums, label = _Sums(len(players)), ""
    found: dict[int, int] = {}
    for index, line in enumerate(body):
        row = figures_of(line, players)
        gap = index > 0 and line.number > body[index - 1].number + 1
        if line.number in free:
            set_apart = gap and (line is deals[-1] or body[index + 1].number > line.number + 1)
            stands_out = set_apart or (bool(dense) and not is_counted(line, dense))
            two_up = [
                other.number for other in body[max(index - 2, 0) : index] if roles[other.number] is Role.DEAL
            ]
            if len(two_up) == 2 and two_up[0] in free and sums.drop_overlooked(row):
                found[two_up[0]], roles[two_up[0]] = _POSSIBLE, Role.TOTAL
                stands_out = True
            if (weight := sums.evidence(row, stands_out)) >= _POSSIBLE:
                found[line.number], roles[line.number] = weight, Role.TOTAL
        role = roles[line.number]
        own = "".join(line[column.index] for column in section.of_kind(Kind.DATE, Kind.GAME))
        restarts = any(number(line[column.index]) == 1 for column in numbering)
        if role in (Role.TOTAL, Role.CAPTION, Role.START):
            sums.mark("labelled" if role is Role.TOTAL and line.number not in found else role)
        elif role is Role.DEAL and (
            gap or restarts or own not in ("", label) or chosen.get(line.number) is Role.FIRST
        ):
            sums.mark("break")
        if role in (Role.DEAL, Role.START):
            label = own or label
            sums.add(row)

    # Where totals are the rows with no number or date, the other such rows are totals that add up badly.
    if dense and any(line.number in found and not is_counted(line, dense) for line in deals):
        for line in deals:
            if line.number in free and line.number not in found and not is_counted(line, dense):
                found[line.number], roles[line.number] = _POSSIBLE, Role.TOTAL
    # A family that plainly keeps such rows keeps them throughout.
    habit = sum(weight >= _SURE for weight in found.values()) > 1
    unsure = [] if habit else sorted(row for row, weight in found.items() if weight < _SURE)
    if sure := sorted(found.keys() - set(unsure)):
        warnings.append(
            READ_AS_TOTAL(row=sure[0]) if len(sure) == 1 else READ_AS_TOTALS(row=sure[0], count=len(sure) - 1)
        )
    return unsure


class _Sums:
    """The deals so far, and the latest places of each kind from which a total may count."""

    def __init__(self, players: int) -> None:
        self.rows: list[list[int]] = []
        self.totals = [[0] * players]  # before each row, and after the last
        self.terms = [[0] * players]  # how many scores are in each of those
        self.starts = {"top": 0}

    def mark(self, kind: str) -> None:
        self.starts[kind] = len(self.rows)

    def add(self, row: list[int]) -> None:
        self.rows.append(row)
        self.totals.append(list(map(add, self.totals[-1], row)))
        self.terms.append(list(map(add, self.terms[-1], map(bool, row))))

    def evidence(self, row: list[int], stands_out: bool) -> int:
        weight, start = max(
            (self._evidence(start, row, stands_out), start) for start in set(self.starts.values())
        )
        if weight >= _POSSIBLE:
            self.starts["agreed"] = start
        return weight

    def drop_overlooked(self, row: list[int]) -> bool:
        """Takes out the last deal but one if it was a total, which `row` shows by leaving it out.

        Nothing else shows a total of the first deal alone, or one with a slip in its only sum.
        """
        *_, suspect, last = self.rows
        end = len(self.rows) - 2
        for start in {start for start in self.starts.values() if start < end}:
            before = self._between(start, end)
            slips = (_slips(before, suspect), _slips(list(map(add, before, last)), row))
            fits = slips in ((0, 0), (1, 0)) or (slips == (0, 1) and sum(row) > sum(last))
            if fits and any(before) and any(last) and row != self._between(start, end + 2):
                del self.rows[end:], self.totals[end + 1 :], self.terms[end + 1 :]
                self.starts = {kind: min(at, end) for kind, at in self.starts.items()}
                self.add(last)
                return True
        return False

    def _between(self, start: int, end: int) -> list[int]:
        return list(map(sub, self.totals[end], self.totals[start]))

    def _evidence(self, start: int, row: list[int], stands_out: bool) -> int:
        """That `row` is the sum from `start` on. A column may have a slip."""
        sums = self._between(start, len(self.rows))
        slips = _slips(sums, row)
        if len(self.rows) - start < 2 or slips > 1 + len(row) // 6 or not any(row):
            return 0
        terms = map(sub, self.terms[-1], self.terms[start])
        agreeing = [
            min(count, 2) for count, total, stated in zip(terms, sums, row, strict=True) if total == stated
        ]
        if not stands_out and sum(map(bool, row)) == 1:
            return 0 if slips else min(sum(agreeing), _POSSIBLE)  # a third score may equal the two before it
        if stands_out and slips and not any(agreeing) and all(map(eq, map(bool, sums), map(bool, row))):
            return _POSSIBLE  # the slip is in the only column with scores
        shapes = {_shape(deal) for deal in self.rows[max(start, len(self.rows) - _COMPARED) :]}
        unlike_the_deals = shapes in ({1}, {-1}) and _shape(row) not in shapes
        weight: int = sum(agreeing) + stands_out + unlike_the_deals * (stands_out or any(agreeing))
        return weight - 1 if slips and 2 not in agreeing and not (stands_out or unlike_the_deals) else weight


def _slips(sums: list[int], stated: list[int]) -> int:
    return sum(map(ne, sums, stated))


def _shape(row: list[int]) -> int:
    """1 where one player scores, -1 where all but one do, and 0 for any other row."""
    scorers = sum(map(bool, row))
    return 1 if scorers == 1 else -1 if scorers == len(row) - 1 else 0
