"""What a switch of method would do, under each reading of the deals so far."""

from dataclasses import dataclass, replace
from typing import Any

from ..forms.told import winners_field
from ..rules import Flag, Format, changing, seating
from ..rules.changing import Changes
from ..rules.messages import joined
from ..scoring import Scored
from ..text import house_rules as words
from ..text.refusals import ENDS_THE_MATCH
from ..text.results import result
from .standings import in_a_line


@dataclass(frozen=True)
class Reading:
    standings: str
    warnings: str
    winners: str  # as the form's field
    totals: list[tuple[int, int]]  # by seat id, in rank order


def reading(scored: Scored, asked: Changes, rescore: bool) -> Reading:
    changes = changing.reconciled(scored.sheet.rules, asked) | {"rescoreHands": rescore}
    sheet = changing.under(scored.sheet, changes)
    # With the starting scores that the next question will propose.
    starts = seating.fair_starts(sheet) if asked else {}
    seats = tuple(
        replace(seat, starting_score=starts.get(seat.id, seat.starting_score)) for seat in sheet.seats
    )
    then = Scored(replace(sheet, seats=seats))
    warnings = []
    if then.outcome.finished and not then.sheet.abandoned:
        warnings.append((words.STAYS_OVER if scored.over else ENDS_THE_MATCH)(result=result(then)))
    elif scored.over and not then.over:
        warnings.append(words.REOPENS())
    if stuck := len(then.outcome.flagged(Flag.CANNOT_RESCORE)):
        warnings.append((words.ONLY_SUMS if then.sheet.rules.lowest_wins else words.NOBODY_OUT)(count=stuck))
    totals = [(line.seat.id, line.total) for line in then.outcome.standings]
    return Reading(
        in_a_line(then, longest_name=12), joined(warnings), winners_field(then.outcome.winners), totals
    )


def switch_context(scored: Scored, asked: Changes) -> dict[str, Any]:
    rules = scored.sheet.rules
    mixed = sum(deal.method is not rules.method for deal in scored.sheet.deals)
    as_written, rescored = reading(scored, asked, rescore=False), reading(scored, asked, rescore=True)
    return {
        "asked": asked,
        "switch_title": words.SWITCH_TO[rules.method.other],
        "other_method": words.WOULD_SCORE[rules.method.other],
        "ends_knockout": rules.format is Format.KNOCKOUT,
        "is_crowded": len(scored.sheet.seats) > 6,
        "deals": len(scored.sheet.deals),
        "as_written": as_written,
        "rescored": rescored,
        "are_alike": (as_written.totals, as_written.winners) == (rescored.totals, rescored.winners),
        # Deals of the other method can be read the other way without switching back and forth.
        "reread": reading(scored, {}, rescore=not rules.rescore) if mixed else None,
        "rescoring": rules.rescore,
    }
