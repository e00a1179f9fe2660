"""What each row is."""

import re
from collections.abc import Iterator, Mapping
from itertools import islice

from ...rules import Refused
from ...rules.words import quoted
from ...text.transfer.places import at
from ...text.transfer.sheet_warnings import COUNTED_AS_DEAL
from ..cells import is_entry, is_figure, number, score
from ..choices import Role
from ..columns import Column
from ..dates import is_when
from ..grid import BadCells, Line, Place
from ..header import is_word
from ..labels import Kind, kind_of, names_a_match
from ..periods import is_year
from ..questions import Doubts, Topic
from ..table import counters_of, is_counted, is_filler, labels_of, left_out
from .sections import Section
from .totals import find_totals
from .verdicts import named_winner

_WORDS = re.compile(r"(?![#=]).*[^\W\d]{3}")
_MOST_BAD_CELLS = 10  # offered for correction at a time
_NEAR_A_YEAR = 1500  # a column that gets this high may hold 2019 as a number
_MOST_ODD_ROWS = 5  # asked about one by one


def weigh_rows(
    sections: list[Section], chosen: Mapping[int, Role], exported: bool, doubts: Doubts, warnings: list[str]
) -> dict[int, Role]:
    """By row number. Every deal is `Role.DEAL`: `parting` finds the first ones."""
    roles: dict[int, Role] = {}
    unsure_totals: list[int] = []
    odd: dict[int, str] = {}
    for section in sections:
        counters = counters_of(section.of_kind(Kind.DEAL, Kind.DATE, Kind.GAME), section.body)
        years = set() if exported else _year_rows(section)
        for line in section.body:
            role = chosen.get(line.number) or (
                Role.CAPTION if line.number in years else _guess(line, section, counters, warnings)
            )
            roles[line.number] = Role.DEAL if role is Role.FIRST else role
        if not exported:
            unsure_totals += find_totals(section, counters, roles, chosen, warnings)
        odd |= {
            line.number: line[column.index]
            for line in section.body
            for column in counters
            if roles[line.number] is Role.DEAL and line.number not in chosen
            if not is_counted(line, counters) and is_word(line[column.index]) and column.kind is not Kind.GAME
        }
    if unsure_totals and not doubts.agrees(Topic.TOTALS, unsure_totals):
        roles |= dict.fromkeys(unsure_totals, Role.DEAL)
    for row, word in list(odd.items())[:_MOST_ODD_ROWS]:
        role = doubts.settle(Topic.ODD_ROW, (Role.DEAL, Role.TOTAL, Role.LEFT_OUT), row, [row], [word])
        roles[row] = role if role in (Role.TOTAL, Role.LEFT_OUT) else Role.DEAL
    warnings += [
        COUNTED_AS_DEAL(row=row, word=quoted(word)) for row, word in list(odd.items())[_MOST_ODD_ROWS:]
    ]
    return roles


def _year_rows(section: Section) -> set[int]:
    """Those with a year at the left and nothing else, unless that column has other numbers as high."""
    first = section.columns[0].index
    rows = {line.number for line in section.body[:-1] if is_year(line[first]) and line.text == line[first]}
    others = (number(line[first]) or 0 for line in section.body if line.number not in rows)
    return set() if not rows or max(others) >= _NEAR_A_YEAR else rows


def _guess(line: Line, section: Section, counters: list[Column], warnings: list[str]) -> Role:
    cells = [line[column.index] for column in section.of_kind(Kind.PLAYER)]
    counted = is_counted(line, counters)
    labels = labels_of(line, section.columns, counted)
    if not counted and not any(map(is_entry, cells)) and named_winner(line, section.of_kind(Kind.PLAYER)):
        return Role.CAPTION
    if not any(cells):
        numbered = any(is_figure(line[column.index]) for column in section.of_kind(Kind.DEAL))
        to_play = any(
            kind_of(line[column.index].rstrip("0123456789 ")) for column in section.of_kind(Kind.DEAL)
        )
        is_caption = not numbered and not labels & {Kind.TOTAL, Kind.SUMMARY, Kind.START}
        return Role.CAPTION if is_caption and (not to_play or _names_match(line)) else Role.LEFT_OUT
    if Kind.TOTAL in labels:
        return Role.TOTAL
    if counted and (any(map(is_entry, cells)) or not _is_caption(cells) or section.of_kind(Kind.DEAL)):
        return Role.DEAL
    if Kind.START in labels:
        return Role.START
    if is_filler(cells):
        return Role.LEFT_OUT
    if Kind.SUMMARY in labels:
        warnings.append(left_out(line))
        return Role.LEFT_OUT
    return Role.CAPTION if _is_caption(cells) else Role.DEAL


def _names_match(line: Line) -> bool:
    return names_a_match(line.text.rstrip("0123456789: "))


def _is_caption(cells: list[str]) -> bool:
    """Words where scores would be. Anything shorter is more likely a damaged score."""
    return not any(map(is_entry, cells)) and any(_WORDS.match(cell) or is_when(cell) for cell in cells)


def check_cells(sections: list[Section], roles: Mapping[int, Role]) -> None:
    """Names the first cell that is no score, and points at the next few too."""
    if faults := list(islice(_bad_cells(sections, roles), _MOST_BAD_CELLS)):
        raise BadCells(faults[0][0], [place for _, place in faults])


def _bad_cells(sections: list[Section], roles: Mapping[int, Role]) -> Iterator[tuple[str, Place]]:
    for section in sections:
        players = section.of_kind(Kind.PLAYER)
        for line in section.body:
            for column in players if roles[line.number] in (Role.DEAL, Role.START) else ():
                try:
                    score(line[column.index])
                except Refused as refusal:
                    yield at(column.at(line), refusal.message), (line.number, column.index)
