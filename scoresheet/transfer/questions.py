"""What a sheet leaves open. `asking` chooses the words for it."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from enum import StrEnum
from typing import TypeVar

from ..rules import Method, Refused, Sheet
from .choices import Blanks, Numbers

Option = TypeVar("Option", bound=StrEnum)
Result = tuple[Sheet, ...] | Refused


class Topic(StrEnum):
    """The values are names of form fields, and of answers on the command line."""

    NAMES = "names"
    PLAYER = "player"
    TOTALS = "totals"
    ODD_ROW = "odd"
    NUMBERS = "rows"
    SPLIT = "split"
    BLANKS = "blanks"
    METHOD = "scoringMode"
    LATE = "late"
    LEFT = "left"
    DATES = "dates"
    SAME = "same"


class YesNo(StrEnum):
    YES = "yes"
    NO = "no"


class Split(StrEnum):
    ALL = "all"
    SURE = "sure"  # only where more speaks for it, such as someone having won
    NONE = "none"


class DateOrder(StrEnum):
    DAY_FIRST = "dayFirst"
    MONTH_FIRST = "monthFirst"


ADD = "add"  # the other answers to `Topic.SAME` are the origins of stored matches to replace
# These can be chosen for any sheet, asked or not.
ALWAYS_OFFERED: Mapping[Topic, Sequence[StrEnum]] = {
    Topic.NUMBERS: tuple(Numbers),
    Topic.BLANKS: tuple(Blanks),
    Topic.METHOD: tuple(Method),
}


@dataclass(frozen=True)
class Question:
    topic: Topic
    options: tuple[str, ...]  # the plausible ones, likeliest first
    answer: str = ""
    about: str = ""  # tells questions of one topic apart
    rows: tuple[int, ...] = ()
    facts: tuple[str, ...] = ()  # names, cells or numbers for its words
    results: Mapping[str, Result] = field(default_factory=dict)  # by option, while it is open

    @property
    def key(self) -> str:
        return f"{self.topic}-{self.about}" if self.about else self.topic.value


class Doubts:
    """Settles each doubt by its answer or else by the likeliest reading, and notes the question."""

    def __init__(self, answers: Mapping[str, str]) -> None:
        self.answers = answers
        self.questions: list[Question] = []

    def settle(
        self,
        topic: Topic,
        plausible: Sequence[Option],
        about: object = "",
        rows: Sequence[int] = (),
        facts: Sequence[str] = (),
    ) -> Option:
        said = self.answers.get(Question(topic, (), about=str(about)).key)
        answer = next((option for option in type(plausible[0]) if option == said), None)
        if len(plausible) > 1:
            self.questions.append(
                Question(topic, tuple(plausible), answer or "", str(about), tuple(rows), tuple(facts))
            )
        return answer or plausible[0]

    def agrees(self, topic: Topic, rows: Sequence[int] = (), facts: Sequence[str] = ()) -> bool:
        """A doubt to which yes is the likelier answer."""
        return self.settle(topic, tuple(YesNo), rows=rows, facts=facts) is YesNo.YES
