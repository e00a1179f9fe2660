"""Stopping a match before its rules do."""

from ..events import event
from ..models import Match
from ..rules import Refused
from ..scoring import Scored
from ..text import refusals
from .writing import Command, Edit, as_function


class EndNow(Command):
    def decide(self, match: Match, scored: Scored) -> Edit | None:
        if scored.over:
            return None
        if not scored.sheet.deals:
            raise Refused(refusals.NOBODY_TO_CROWN())
        return Edit({"match": {"ended_early": True}}, event=event("ended_early"))


class Abandon(Command):
    def decide(self, match: Match, scored: Scored) -> Edit | None:
        return (
            None if scored.sheet.abandoned else Edit({"match": {"abandoned": True}}, event=event("abandoned"))
        )


end_now, abandon = as_function(EndNow), as_function(Abandon)
