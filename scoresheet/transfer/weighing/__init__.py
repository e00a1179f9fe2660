"""Weighing the ways to read a sheet.

Each part is settled in turn: names, columns, rows, numbers, matches, blanks, rules and days. A part is
settled by what the person chose, or else by its likeliest reading. Where more than one is plausible,
the whole sheet is read each way, and a question stands if the results differ.
"""

from contextlib import suppress
from dataclasses import dataclass, field, replace
from datetime import date

from ...rules import Refused
from ...rules.messages import packed
from ...text.transfer.sheets import NO_SCORES
from ..choices import Blanks, Choices, Numbers, Role
from ..footer import split_footer
from ..grid import Line, Place, corrected
from ..labels import Kind
from ..periods import is_year
from ..questions import Doubts, Question, Result, Topic
from ..side_rows import SideRow
from ..table import above_the_names
from .blanks import find_gaps
from .days import weigh_days
from .drafts import Draft, draft_matches, keys_of
from .kinds import check_columns, weigh_columns
from .numbers import weigh_numbers
from .parting import find_firsts
from .roles import check_cells, weigh_rows
from .sections import Section, find_sections
from .signs import note_signs
from .stretch import Stretch
from .tables import cut_tables
from .titles import described

__all__ = ["Draft", "Weighing", "has_scores", "weigh"]


@dataclass
class Weighing:
    """One reading of a sheet, as far as it got before any refusal."""

    lines: list[Line]  # with the corrections
    sections: list[Section] = field(default_factory=list)
    roles: dict[int, Role] = field(default_factory=dict)
    numbers: Numbers = Numbers.PER_DEAL
    blanks: Blanks = Blanks.ZERO
    absent: set[Place] = field(default_factory=set)
    drafts: list[Draft] = field(default_factory=list)
    warnings: list[str] = field(default_factory=list)
    questions: list[Question] = field(default_factory=list)
    refusal: Refused | None = None
    side_rows: list[SideRow] = field(default_factory=list)

    @property
    def result(self) -> Result:
        return self.refusal or tuple(draft.record.sheet for draft in self.drafts)


def weigh(lines: list[Line], choices: Choices, today: date) -> Weighing:
    """Its questions are those that matter, up to the first without an answer: later ones depend on it."""
    weighing, questions = _read(lines, choices, today), []
    for question in weighing.questions:
        if not question.answer and question.topic is not Topic.DATES:
            taken = question.options[0]
            results = {
                option: (
                    weighing
                    if option == taken
                    else _read(lines, choices.answering(question.key, option), today)
                ).result
                for option in question.options
            }
            if all(_same(result, weighing.result) for result in results.values()):
                continue
            if question.topic is Topic.BLANKS and Blanks.ABSENT not in results:  # it is offered all the same
                always = choices.answering(question.key, Blanks.ABSENT)
                results[Blanks.ABSENT] = _read(lines, always, today).result
            question = replace(question, results=results)
        questions.append(question)
        if not question.answer:
            break
    weighing.questions = questions
    return weighing


def has_scores(lines: list[Line]) -> bool:
    """Whether a workbook's tab is worth offering, though a cell of it may need correcting."""
    with suppress(Refused):
        lines, footer = split_footer(lines)
        sections = find_sections(lines, footer, {}, Doubts({}))
        weigh_columns(sections, footer, {}, Doubts({}), [])
        return any(len(section.of_kind(Kind.PLAYER)) > 1 and section.body for section in sections)
    return False


def _same(one: Result, other: Result) -> bool:
    if isinstance(one, Refused) and isinstance(other, Refused):
        return bool(packed(one.message) == packed(other.message))
    return one == other


def _read(lines: list[Line], choices: Choices, today: date) -> Weighing:
    weighing, doubts = Weighing(corrected(lines, choices.cells)), Doubts(choices.answers)
    try:
        _fill_in(weighing, choices, doubts, today)
    except Refused as refusal:
        weighing.refusal = refusal
    weighing.questions = doubts.questions
    return weighing


def _fill_in(weighing: Weighing, choices: Choices, doubts: Doubts, today: date) -> None:
    lines, footer = split_footer(weighing.lines)
    weighing.side_rows = footer.side_rows
    warnings, roles = weighing.warnings, weighing.roles
    sections = weighing.sections = find_sections(lines, footer, choices.rows, doubts)
    heading = [line for line in lines if line.number < sections[0].header.number]
    roles |= {line.number: Role.CAPTION for line in heading}
    roles |= {row: Role.NAMES for section in sections for row in (section.header.number, section.subheadings)}
    heading = [line for line in heading if choices.rows.get(line.number) is not Role.LEFT_OUT]
    roles |= {row: role for row, role in choices.rows.items() if role is Role.LEFT_OUT}
    weigh_columns(sections, footer, choices.columns, doubts, warnings)
    roles |= weigh_rows(sections, choices.rows, footer.exported, doubts, warnings)

    played = [
        section for section in sections if any(roles[line.number] is Role.DEAL for line in section.body)
    ]
    for section in played or sections[:1]:
        check_columns(section, choices.columns, footer.exported)
    if not played and not footer.exported:
        raise Refused(NO_SCORES(row=sections[0].header.number))
    check_cells(played, roles)
    warnings += above_the_names(
        [line for line in heading if not is_year(line.text)], sections[0].of_kind(Kind.PLAYER)
    )

    stretches = [Stretch(section, roles, choices.rows) for section in played or sections[:1]]
    for stretch in () if footer.exported else stretches:
        note_signs(stretch)
    plausible = [Numbers.PER_DEAL] if footer.exported else weigh_numbers(stretches)
    numbers = weighing.numbers = doubts.settle(Topic.NUMBERS, plausible) if played else Numbers.PER_DEAL
    firsts = find_firsts(stretches, numbers, footer.exported, doubts, warnings) if played else set()
    roles |= dict.fromkeys(firsts, Role.FIRST)
    tables = cut_tables(stretches, firsts, footer, warnings)
    if len(tables) > 1 and not tables[0].above and any(table.above for table in tables):
        tables[0].above = heading[-1:]  # its caption stands over the names

    gaps = find_gaps(tables, numbers)
    weighing.blanks = doubts.settle(Topic.BLANKS, gaps.plausible, rows=gaps.rows, facts=gaps.facts(tables))
    weighing.absent = gaps.absent(weighing.blanks)
    drafts = draft_matches(tables, heading, numbers, weighing.absent, choices, doubts)
    typed = [footer.exported or bool(choices.days.get(key)) for key in keys_of(tables)]
    days, guessed = weigh_days(tables, heading, typed, today, doubts, warnings)
    weighing.drafts = described(drafts, tables, heading, days, guessed)
