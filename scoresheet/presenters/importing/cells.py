"""The sheet's own cells, marked with how they were read."""

from collections.abc import Sequence
from dataclasses import dataclass, field

from ...forms.importing import COLUMN_KINDS, field_name
from ...text.review import SIDE_LINES
from ...text.transfer import preview as words
from ...text.transfer.places import CELL, MATCH
from ...transfer.choices import Numbers, Role
from ...transfer.grid import BadCells, Line, letter
from ...transfer.labels import Kind
from ...transfer.preview import Preview
from ...transfer.weighing import Weighing
from ...transfer.weighing.sections import Section
from .controls import Control, Controls

_ROWS_ON_A_PAGE = 40
_MOST_HEADINGS = 300  # with a select each, within the 1,000 fields that a request may have

_KIND_VALUES = {kind: value for value, kind in COLUMN_KINDS.items()}


@dataclass(frozen=True)
class Cell:
    text: str
    style: str = ""
    read_as: str = ""  # stands in an empty cell
    kind: Control | None = None  # under a heading


@dataclass(frozen=True)
class SheetRow:
    number: int
    role: Role
    control: Control | None  # None for a row that only its own label can change
    mark: str
    cells: list[Cell]
    asked_about: bool


@dataclass
class SheetView:
    letters: list[str]
    pager: Control | None
    rows: list[SheetRow] = field(default_factory=list)


def sheet_view(shown: Preview, weighing: Weighing, controls: Controls) -> SheetView:
    lines = weighing.lines
    numbers = [line.number for line in lines]
    page, pager = controls.paged(
        "row_page", words.ROWS, lines, numbers, shown.choices.row_page, _ROWS_ON_A_PAGE
    )
    sections = {
        line.number: section for section in weighing.sections for line in (section.header, *section.body)
    }
    # A later page still shows whose columns these are.
    if page and (above := sections.get(page[0].number)) and above.header.number < page[0].number:
        page = [lines[numbers.index(above.header.number)], *page]
    used = sorted({index for line in page for index, cell in enumerate(line.cells) if cell})
    view, marks = SheetView([letter(index) for index in used], pager), _marks(weighing)
    asked = {row for question in shown.questions if not question.answer for row in question.rows}
    side_marks = {row.line.number: SIDE_LINES[row.kind or "landing"] for row in weighing.side_rows}
    players = weighing.sections[0] if weighing.sections else None
    for line in page:
        if side := side_marks.get(line.number):
            cells = _cells(line, Role.TOTAL, used, players, shown, weighing, controls)
            view.rows.append(SheetRow(line.number, Role.TOTAL, None, side, cells, False))
            continue
        role = weighing.roles.get(line.number, Role.LEFT_OUT)
        control = controls.proposal(
            field_name("row", line.number), words.ROW_IS(row=line.number), words.ROLES, role
        )
        cells = _cells(line, role, used, sections.get(line.number), shown, weighing, controls)
        mark = marks.get(line.number) or words.ROLES[role]
        view.rows.append(SheetRow(line.number, role, control, mark, cells, line.number in asked))
    return view


def corrections(shown: Preview, controls: Controls) -> list[Control]:
    """A field for each cell that a refusal points at, and for each that has been corrected."""
    if not shown.weighing:
        return []
    faulty = shown.refusal.places if isinstance(shown.refusal, BadCells) else ()
    lines = {line.number: line for line in shown.weighing.lines}
    headings = {
        (line.number, column.index): column.heading
        for section in shown.weighing.sections
        for line in section.body
        for column in section.columns
        if (line.number, column.index) in faulty or (line.number, column.index) in shown.choices.cells
    }
    return [
        controls.prefilled(
            field_name("cell", row, index),
            words.PLAYERS_CELL(row=row, name=name)
            if (name := headings.get((row, index)))
            else CELL(row=row, letter=letter(index)),
            lines[row][index],
        )
        for row, index in sorted({*faulty, *shown.choices.cells})
        if row in lines
    ]


def _marks(weighing: Weighing) -> dict[int, str]:
    """Deals and matches are numbered as they are counted."""
    marks: dict[int, str] = {}
    match = deal = 0
    several = list(weighing.roles.values()).count(Role.FIRST) > 1 or weighing.numbers is Numbers.FINAL
    for row, role in sorted(weighing.roles.items()):
        if role in (Role.FIRST, Role.DEAL):
            match, deal = (match + 1, 1) if role is Role.FIRST else (match, deal + 1)
            marks[row] = (
                MATCH(number=match) if role is Role.FIRST and several else words.DEAL_MARK(number=deal)
            )
    return marks


def _cells(
    line: Line,
    role: Role,
    used: Sequence[int],
    section: Section | None,
    shown: Preview,
    weighing: Weighing,
    controls: Controls,
) -> list[Cell]:
    kinds = {column.index: column.kind for column in section.columns} if section else {}
    faulty = shown.refusal.places if isinstance(shown.refusal, BadCells) else ()
    cells = []
    for index in used:
        place, plays = (line.number, index), kinds.get(index) is Kind.PLAYER
        style = (
            "bad"
            if place in faulty
            else "mended"
            if place in shown.choices.cells
            else ""
            if plays
            else "aside"
        )
        read_as, kind = "", None
        if plays and role in (Role.DEAL, Role.FIRST) and not line[index]:
            same = words.SAME() if weighing.numbers is Numbers.RUNNING else "0"
            read_as = words.AWAY() if place in weighing.absent else same
        if section and line.number == section.header.number and index in kinds:
            name = field_name("column", section.home, index)
            if name not in controls.drawn and len(controls.drawn) < _MOST_HEADINGS:
                label = words.COLUMN_IS(letter=letter(index))
                kind = controls.proposal(name, label, words.KINDS, _KIND_VALUES.get(kinds[index], "out"))
        cells.append(Cell(line[index], style, read_as, kind))
    return cells
