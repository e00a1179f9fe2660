"""The lines between the sheet's deals: penalties, bonuses and landings on the target.

The points stand in the player's column, and the words take the room beside them.
"""

from collections.abc import Mapping

from django.utils.text import Truncator

from ..models import Match
from ..rules import AdjustmentKind, AdjustmentRow, Row
from ..scoring import Scored
from ..text import adjustments as words
from ..text import say
from ..text.names import isolated, subject
from .labels import Column
from .routes import routes_of
from .stencils import stencilled


class Lines:
    def __init__(self, match: Match, scored: Scored, columns: Mapping[int, Column], can_score: bool) -> None:
        self._match, self._sheet, self._columns, self._can_score = match, scored.sheet, columns, can_score

    def adjustment(self, row: AdjustmentRow) -> str:
        given, name = row.adjustment, self._name(row.adjustment.seat)
        floored = words.FLOOR() if row.moved != row.points else ""
        title = words.BONUS_TITLE if given.kind is AdjustmentKind.BONUS else words.PENALTY_TITLE
        return self._line(
            given.seat,
            "penalty",
            row.points,
            row.total if row.counted else None,
            id=f"adjustment-{given.key}",
            link=f"{routes_of(self._match.uid)['add_adjustment']}/{given.key}" if self._can_score else "",
            label=say(words.adjustment_in_words(given, self._sheet)),
            title=say(title(name=isolated(name))),
            note=given.note,
            remark=say(words.why_uncounted(row.uncounted, name) if row.uncounted else floored),
        )

    def landings(self, row: Row) -> list[str]:
        return [self._landing(row, seat) for seat in self._columns if seat in row.landings]

    def _landing(self, row: Row, seat: int) -> str:
        target, back_to = self._sheet.rules.target or 0, row.landings[seat]
        told = words.LANDS(**subject([self._name(seat)]), target=target, back_to=back_to)
        return self._line(
            seat,
            "undo",
            back_to - target,
            back_to,
            id=f"landing-{row.deal.key}-{seat}",
            label=say(words.LANDING(number=row.number)),
            title=say(told),
        )

    def _name(self, seat: int) -> str:
        return Truncator(self._columns[seat].short or self._columns[seat].name).chars(14, "…")

    def _line(self, seat: int, picture: str, points: int, total: int | None, **holes: str) -> str:
        """Without a total, the points are not counted."""
        left = list(self._columns).index(seat)
        right = len(self._columns) - left - 1
        return stencilled(
            "match/_sheet_line.html",
            # On a wide sheet, words on the left are in view without scrolling.
            {"picture": picture, "struck": total is None, "words_first": left >= min(right, 2)},
            left=str(left or ""),
            right=str(right or ""),
            points=f"+{points}" if points > 0 else f"−{-points}",
            total="" if total is None else str(total),
            **holes,
        )
