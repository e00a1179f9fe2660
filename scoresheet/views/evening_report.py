"""What an evening's file does to a household, and what the table is asked about it."""

from dataclasses import dataclass, field

from .. import scoring
from ..models import Match
from ..text.results import STATES, result


@dataclass(frozen=True)
class Standing:
    verdict: str
    totals: list[tuple[str, int]]

    @classmethod
    def of(cls, match: Match) -> "Standing":
        scored = scoring.score(match)
        totals = [(line.seat.name, line.total) for line in scored.outcome.standings]
        return cls(result(scored) if scored.over else STATES["playing"], totals)


@dataclass(frozen=True)
class Question:
    name: str  # of its field
    players: list[str]
    reason: str
    mine: str = ""
    theirs: str = ""
    rematches: tuple[Standing, Standing] | None = None  # the file's, and the one that is here
    adds: bool = False  # it would stand beside what is here, and replace nothing
    can_go_in: bool = False
    taken: bool = False
    answered: bool = False


@dataclass
class Evening:
    standings: list[Standing] = field(default_factory=list)  # of each match that it changed
    questions: list[Question] = field(default_factory=list)
    unwanted: list[str] = field(default_factory=list)  # the origins of rematches that are left out

    @property
    def changed(self) -> int:
        return len(self.standings)

    @property
    def left_out(self) -> list[Question]:
        return [question for question in self.questions if not question.taken]

    @property
    def has_surprises(self) -> bool:
        """Whether something was left out that nobody chose to leave out."""
        return any(not question.answered for question in self.left_out)
