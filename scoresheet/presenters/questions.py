"""The questions of a change, each with its proposed answer or the one already typed."""

from collections.abc import Mapping
from typing import Any

from django.http import QueryDict

from ..rules import Row, Seat, Sheet, absences, replay, seating
from ..scoring import Scored
from ..services.questions import AskPeople
from .faces import Face
from .stencils import stencilled


def questions_context(ask: AskPeople, data: QueryDict, faces: Mapping[int, Face]) -> dict[str, Any]:
    sheet = ask.sheet
    # Staying out is the default, unless it would leave nobody to play against.
    needed = (
        len([seat for seat in seating.still_playing(sheet, replay(sheet)) if seat not in ask.returns]) < 2
    )

    def who(seat: Seat) -> dict[str, Any]:
        name = stencilled("house_rules/_name.html", {}, name=seat.name)
        return {"seat": seat, "name": name, "face": faces[seat.id]}

    return {
        "limit": sheet.rules.target,
        "starts": [
            {**who(seat), "value": data.get(f"start-{seat.id}", str(ask.starts[seat.id]))}
            for seat in sheet.seats
            if seat.id in ask.starts
        ],
        "returns": [
            {
                **who(seat),
                "back": data.get(f"back-{seat.id}", "in" if seat.left or (needed and not missed) else "out")
                == "in",
                "missed": _hand_fields(seat, missed, sheet, data),
            }
            for seat, missed in ask.returns.items()
        ],
    }


def missed_hands(seat: Seat, scored: Scored, data: QueryDict) -> list[dict[str, Any]]:
    """What someone who has left must fill in to come back."""
    return _hand_fields(seat, absences.missed_deals(scored.sheet, scored.outcome, seat), scored.sheet, data)


def _hand_fields(seat: Seat, missed: list[Row], sheet: Sheet, data: QueryDict) -> list[dict[str, Any]]:
    return [
        {
            "number": row.number,
            "field": (field := f"hand-{seat.id}-{row.deal.key}"),
            "value": data.get(field, str(absences.stand_in(row, sheet))),
        }
        for row in missed
    ]
