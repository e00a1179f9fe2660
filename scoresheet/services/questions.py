"""What a change must ask the table first, and what the answers do."""

from collections import defaultdict
from collections.abc import Mapping
from dataclasses import dataclass, field
from itertools import chain

from ..events import Event, event
from ..rules import Row, Seat, Sheet, replay, seating
from ..rules.absences import filled_in
from ..rules.changing import Changes
from ..rules.checks import check_start
from ..text.events import log_line
from .patches import Patch, deal_patch


class AskReading(Exception):
    """The method is switching: are the deals so far read as written, or from their hands?"""

    def __init__(self, asked: Changes) -> None:
        self.asked = asked


@dataclass(frozen=True)
class Answers:
    starts: Mapping[int, int] = field(default_factory=dict)  # starting scores, by seat
    # By seat: None to stay out, or the hand for each missed deal, by its key.
    returns: Mapping[int, Mapping[str, int] | None] = field(default_factory=dict)


@dataclass(eq=False)
class AskPeople(Exception):
    sheet: Sheet  # under the new rules
    starts: Mapping[int, int]  # the fair starting score of each seat that has one
    returns: Mapping[Seat, list[Row]]  # whoever would be back in, with the deals that they missed

    def settle(self, answers: Answers | None) -> tuple[Patch, list[str]]:
        """As `answered`, in English."""
        patch, parts = self.answered(answers)
        return patch, list(map(log_line, parts))

    def answered(self, answers: Answers | None) -> tuple[Patch, list[Event]]:
        """The answers as a patch, and as parts of an event. Raises itself while one is missing."""
        answers = answers or Answers()
        players: dict[str, dict[str, object]] = {}
        parts = []
        for seat in self.sheet.seats:
            if seat.id in self.starts:
                if seat.id not in answers.starts:
                    raise self
                if (score := answers.starts[seat.id]) != seat.starting_score:
                    if score != self.starts[seat.id]:
                        check_start(seat.name, score, self.sheet.rules)
                    players.setdefault(str(seat.id), {})["starting_score"] = score
                    parts.append(event("start_set", name=seat.name, start=score))
        filled: dict[str, dict[int, int]] = defaultdict(dict)
        for seat, missed in self.returns.items():
            if seat.id not in answers.returns:
                raise self
            if (hands := answers.returns[seat.id]) is None:
                players.setdefault(str(seat.id), {}).update(left=True, stayed_out=True)
                parts.append(event("stays_out", name=seat.name))
                continue
            if any(row.deal.key not in hands for row in missed):
                raise self
            for row in missed:
                filled[row.deal.key][seat.id] = hands[row.deal.key]
            held = [[row.number, hands[row.deal.key]] for row in missed]
            parts.append(event("back_in_with_hands" if held else "back_in", name=seat.name, hands=held))
            if seat.left:
                start = seating.start_on_return(self.sheet, replay(self.sheet), seat)
                back = {"left": False, "stayed_out": False, "plays_next": None, "starting_score": start}
                players.setdefault(str(seat.id), {}).update(back)
                if start != seat.starting_score:
                    parts.append(event("start_set", name=seat.name, start=start))
        deals = filled_in(chain.from_iterable(self.returns.values()), filled)
        return {"players": players, "deals": {deal.key: deal_patch(deal) for deal in deals}}, parts
