"""A column's people and starting score, for someone who joins or is changed."""

from functools import partial

from django.http import QueryDict

from ..rules import Refused
from ..rules.names import clean_name
from ..services.players import ChangePlayer, Join
from ..text.refusals import BIG_TEAM, STARTING_SCORE
from .numbers import whole_number
from .refusing import ReadWith, RefusingForm

MAX_TEAM = 20


class ColumnForm(RefusingForm):
    """`name` repeats for a team. `was_name` and `was_start` hold what the panel showed at first."""

    def __init__(self, data: QueryDict) -> None:
        super().__init__(data)
        self.typed = {"names": data.getlist("name"), "start": data.get("starting_score", "")}
        self.was = {"was_names": data.getlist("was_name"), "was_start": data.get("was_start", "")}
        self.fields["name"] = ReadWith(lambda _: _names(data.getlist("name")))
        self.fields["starting_score"] = ReadWith(partial(whole_number, what=STARTING_SCORE()))

    def joining(self, token: str) -> Join:
        given = self.checked()
        return Join(token, given["name"], given["starting_score"])

    def changing(self, token: str, seat_id: int) -> ChangePlayer:
        """Only what was changed here, since another phone may have changed the rest."""
        given = self.checked()
        names = given["name"] if given["name"] != self.was["was_names"] else None
        start = given["starting_score"] if str(given["starting_score"]) != self.was["was_start"] else None
        return ChangePlayer(token, seat_id, names, start)


def _names(typed: list[str]) -> list[str]:
    names = [clean_name(name) for name in [name for name in typed if name.strip()] or [""]]
    if len(names) > MAX_TEAM:
        raise Refused(BIG_TEAM(most=MAX_TEAM))
    return names
