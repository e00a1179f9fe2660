"""The import page's reading of a sheet, and its questions, as the `score` command puts them."""

from collections.abc import Mapping
from contextlib import suppress
from dataclasses import replace
from datetime import date

from ..rules import Refused, Sheet
from ..rules.messages import any_of, joined
from ..text.transfer.command import SAY_WHICH
from .asking import asking, summary
from .choices import Choices, Numbers
from .grid import Grid
from .paper import Paper
from .questions import Question, Topic
from .reading import open_file
from .weighing import Weighing, weigh

NUMBER_FLAGS: Mapping[str, str] = {
    Numbers.PER_DEAL: "--per-deal",
    Numbers.RUNNING: "--running-totals",
    Numbers.FINAL: "--final-scores",
}


def weighed_sheets(grid: Grid, choices: Choices) -> tuple[list[Sheet], list[str]]:
    """The matches and the warnings. An open question is a refusal that names the options."""
    weighing = weigh(grid.lines, choices, date.today())
    if question := _open_question(weighing):
        raise Refused(joined([_asked(question), SAY_WHICH(options=_options(question))]))
    if weighing.refusal:
        raise weighing.refusal
    warnings = [*weighing.warnings, *(warning for draft in weighing.drafts for warning in draft.warnings)]
    return [draft.record.sheet for draft in weighing.drafts], warnings


def other_readings(data: bytes, choices: Choices, plain: Paper) -> list[str]:
    """A warning if the page would ask about this sheet, refuse it, or find other numbers in it."""
    if not (weighing := _weighed(data, choices)):
        return []
    if question := _open_question(weighing):
        return [f"{_asked(question)} To say which, add --weigh and {_options(question)}."]
    if weighing.refusal:
        return [f"The import page, like --weigh, refuses this sheet. {weighing.refusal}"]
    if not _agrees(weighing, plain, running=choices.answers.get(Topic.NUMBERS) == Numbers.RUNNING):
        return [
            f"The import page reads this sheet another way, which --weigh gives: {summary(weighing.result)}."
        ]
    return []


def way_out(data: bytes, choices: Choices) -> str:
    """What to add to a refusal of the plain reading, if the page gets further."""
    weighing = _weighed(data, choices)
    return "Add --weigh to read it as the import page does." if weighing and not weighing.refusal else ""


def _weighed(data: bytes, choices: Choices) -> Weighing | None:
    with suppress(Refused):
        if isinstance(grid := open_file(data, choices.encoding, choices.tab).content, Grid):
            return weigh(grid.lines, replace(choices, settings={}), date.today())
    return None


def _agrees(weighing: Weighing, plain: Paper, running: bool) -> bool:
    """Apart from the rules, which the page proposes and `score` does not."""
    first, *others = weighing.drafts
    weighed, sheet = first.record.sheet, plain.sheet(first.proposed, running)
    return not others and (weighed.seats, weighed.deals) == (sheet.seats, sheet.deals)


def _open_question(weighing: Weighing) -> Question | None:
    """`score` ignores dates."""
    return next((q for q in weighing.questions if not q.answer and q.topic is not Topic.DATES), None)


def _asked(question: Question) -> str:
    words = asking(question)
    return joined([words.title, words.reason])


def _options(question: Question) -> str:
    def spelled(option: str) -> str:
        if question.topic is Topic.NUMBERS:
            return NUMBER_FLAGS[option]
        return f"--{'set' if question.topic is Topic.METHOD else 'answer'} {question.key}={option}"

    labels = asking(question).labels
    return any_of(f"{spelled(option)} ({labels[option]})" for option in question.options)
