"""A penalty or bonus, as its panel sends it."""

from collections.abc import Mapping
from typing import Any

from ..rules import Refused, Sheet
from ..rules.adjustments import ADJUSTMENT_POINTS
from ..rules.refusals import ADJUSTMENT_POINTS as THE_POINTS
from ..rules.refusals import NOT_WITHIN
from ..rules.words import quoted
from ..services.adjustments import Adjust
from ..text.refusals import HOW_MANY_POINTS, WHO_GETS_IT
from .numbers import row_id, whole_number

_FIELDS = ("kind", "seat", "amount", "points", "note")


class AdjustmentForm:
    """`amount` is a number that was tapped, and `points` one that was typed.

    With no script both may come. Then the typed one counts, unless it is only what the panel `offered`.
    """

    def __init__(self, data: Mapping[str, Any]) -> None:
        self.typed: dict[str, str] = {name: data.get(name, "") for name in _FIELDS}
        if self.typed["amount"] and self.typed["points"].strip() in ("", data.get("offered")):
            self.typed["points"] = ""
        self.seen: str | None = data.get("seen")
        self.known: str | None = data.get("known")

    def adjusting(self, token: str, key: str) -> Adjust:
        seat, points = self._who_and_how_many()
        known = None if self.known is None else self.known.split(" ")
        return Adjust(token, key, seat, self.typed["kind"], points, self.typed["note"], self.seen, known)

    def new_key(self, raw_token: str, sheet: Sheet) -> str:
        """The same for a repeat, though the phone may have answered one try and the server the other.

        A form that is sent again for someone else, as after Back, must not correct the first.
        """
        seat, points = self._who_and_how_many()
        place = list(sheet.names).index(seat) + 1 if seat in sheet.names else 0
        return f"{raw_token[:32]}-{place}-{self.typed['kind']}-{points}"

    def _who_and_how_many(self) -> tuple[int, int]:
        if not self.typed["seat"]:
            raise Refused(WHO_GETS_IT())
        return row_id(self.typed["seat"]), _points(self.typed["points"].strip() or self.typed["amount"])


def _points(text: str) -> int:
    if not text:
        raise Refused(HOW_MANY_POINTS())
    try:
        return whole_number(text, THE_POINTS())
    except Refused:
        least, most = ADJUSTMENT_POINTS[0], ADJUSTMENT_POINTS[-1]
        raise Refused(NOT_WITHIN(what=THE_POINTS(), least=least, most=most, value=quoted(text))) from None
