"""No write ends a match, or changes its winner, unless the table was first told who would win."""

from collections.abc import Collection
from dataclasses import dataclass

from ..scoring import Scored
from ..text import refusals
from ..text.results import result
from .conflicts import Conflict


class AskWinner(Conflict):
    """The write was not stored. It would have led from `before` to `after`."""

    def __init__(self, before: Scored, after: Scored) -> None:
        if _crowns(before, after):
            question = refusals.CHANGES_THE_WINNER if before.outcome.winners else refusals.ENDS_THE_MATCH
            super().__init__(question(result=result(after)), "winner")
        else:
            super().__init__(refusals.CLEAR(), "clear")
        self.after = after


class MovedOn(Conflict):
    def __init__(self) -> None:
        super().__init__(refusals.MOVED_ON(), "changed")


def _crowns(before: Scored, after: Scored) -> bool:
    return bool(after.winner_ids) and after.winner_ids != before.winner_ids


@dataclass(frozen=True)
class Told:
    """What the phone showed before the tap. A program that sends neither is not asked."""

    winners: Collection[int] | None = None  # seat ids; empty if it named nobody
    revision: str | None = None  # of the match, where it showed a preview of the standings
    only_asking: bool = False  # work out the question, and store nothing

    def check(self, revision: str, before: Scored, after: Scored) -> None:
        """Refuse a write that led from `before`, at `revision`, to something that the table was not shown."""
        if self.revision not in (None, revision) and after is not before:
            raise MovedOn
        untold = self.winners is not None and after.winner_ids != set(self.winners)
        if self.only_asking or (untold and _crowns(before, after)):
            raise AskWinner(before, after)
