"""What the rules screen and its questions send."""

from functools import partial

from django.http import QueryDict

from ..rules import HouseRules, Seat
from ..rules.changing import Changes
from ..rules.refusals import START_OF
from ..rules.settings import find_setting
from ..scoring import Scored
from ..services.questions import Answers
from ..text import house_rules as words
from .numbers import row_id, whole_number
from .refusing import ReadWith, RefusingForm
from .told import TOLD_FIELDS

_ANSWERS = ("start-", "back-", "hand-")
_NOT_SETTINGS = ("token", "csrfmiddlewaretoken", "close", *TOLD_FIELDS)


def setting_fields(data: QueryDict) -> dict[str, str]:
    return {
        key: data.get(key, "") for key in data if key not in _NOT_SETTINGS and not key.startswith(_ANSWERS)
    }


class RulesForm(RefusingForm):
    """It has a field for each setting that was sent, since a phone posts only what it changed."""

    def __init__(self, data: QueryDict, rules: HouseRules) -> None:
        super().__init__(data)
        for key in setting_fields(data):
            self.fields[key] = ReadWith(find_setting(key, rules.edition).parse)

    def changes(self) -> Changes:
        return self.checked()


class MissedHandsForm(RefusingForm):
    """The fields are `hand-<player>-<deal key>`."""

    def __init__(self, data: QueryDict, seat: Seat) -> None:
        super().__init__(data)
        self.start = f"hand-{seat.id}-"
        read = partial(whole_number, what=words.MISSED_HAND(name=seat.name), seat=seat.id)
        self.fields.update({key: ReadWith(read) for key in data if key.startswith(self.start)})

    def hands(self) -> dict[str, int]:
        """By deal key."""
        return {key.removeprefix(self.start): hand for key, hand in self.checked().items()}


class AnswersForm(RefusingForm):
    """The fields are `start-<player>`, `back-<player>` ("in" or "out") and the hands of whoever is back."""

    def __init__(self, data: QueryDict, scored: Scored) -> None:
        super().__init__(data)
        self.seats: dict[str, Seat] = {}
        for key in data:
            kind, _, player = key.partition("-")
            if kind not in ("start", "back"):
                continue
            seat_id = row_id(player)
            seat = self.seats[key] = Seat(seat_id, scored.sheet.names.get(seat_id, words.SOMEONE()))
            if kind == "start":
                what = START_OF(name=seat.name)
                self.fields[key] = ReadWith(partial(whole_number, what=what, seat=seat.id))
            else:
                self.fields[key] = ReadWith(partial(_hands_if_back, data, seat))

    def answers(self) -> Answers:
        given = self.checked()
        starts, returns = (
            {self.seats[key].id: value for key, value in given.items() if key.startswith(kind)}
            for kind in ("start", "back")
        )
        return Answers(starts, returns)


def _hands_if_back(data: QueryDict, seat: Seat, answer: str) -> dict[str, int] | None:
    return read_hands(data, seat) if answer == "in" else None


def read_hands(data: QueryDict, seat: Seat) -> dict[str, int]:
    """What was typed for the deals that they missed, by deal key."""
    return MissedHandsForm(data, seat).hands()
