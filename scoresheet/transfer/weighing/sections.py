"""The rows of names on a sheet, each with the rows under it."""

from collections import Counter
from collections.abc import Mapping
from dataclasses import dataclass, field
from itertools import pairwise

from ...rules import Refused
from ...rules.names import fold
from ...text.transfer.places import at_row
from ...text.transfer.sheets import DOWN_THE_SIDE, with_layout
from ..cells import is_figure
from ..choices import Role
from ..columns import Column
from ..footer import DEAL_HEADING, Footer
from ..grid import Line
from ..header import find_header, has_names, is_word
from ..labels import Kind, kind_of
from ..questions import Doubts, Topic

_LOOKED_AT = 5  # rows under a row of words, to see which columns it would head


@dataclass
class Section:
    header: Line
    body: list[Line]
    given: dict[int, Kind] = field(default_factory=dict)  # what a second row of headings says of columns
    subheadings: int = 0  # the number of that row
    columns: list[Column] = field(default_factory=list)
    # Sections under the same headings share their columns, and choices about those name the first.
    home: int = 0

    def of_kind(self, *kinds: Kind) -> list[Column]:
        return [column for column in self.columns if column.kind in kinds]


def find_sections(
    lines: list[Line], footer: Footer, chosen: Mapping[int, Role], doubts: Doubts
) -> list[Section]:
    if footer.exported:
        first = [line for line in lines if DEAL_HEADING in line.cells][:1]
        heads = [line for line in lines if line in first or chosen.get(line.number) is Role.NAMES]
        if heads:
            return _cut(lines, heads)
    joined = {
        upper.number: _joined(upper, lower)
        for upper, lower in pairwise(lines)
        if lower.number not in chosen and _are_subheadings(upper, lower)
    }
    taken = {section.subheadings for section in joined.values()}
    lines = [joined[line.number].header if line.number in joined else line for line in lines]
    lines = [line for line in lines if line.number not in taken]
    sections = _cut(lines, _headers(lines, chosen, doubts))
    for section in sections:
        if double := joined.get(section.header.number):
            section.given, section.subheadings = double.given, double.subheadings
    return sections


def _cut(lines: list[Line], headers: list[Line]) -> list[Section]:
    sections: list[Section] = []
    homes: dict[tuple[str, ...], int] = {}
    numbers = {line.number for line in headers}
    for line in lines:
        if line.number in numbers:
            headings = tuple("\t".join(map(fold, line.cells)).rstrip("\t").split("\t"))
            sections.append(Section(line, [], home=homes.setdefault(headings, line.number)))
        elif sections:
            sections[-1].body.append(line)
    return sections


def _headers(lines: list[Line], chosen: Mapping[int, Role], doubts: Doubts) -> list[Line]:
    named = [line for line in lines if chosen.get(line.number) is Role.NAMES]
    free = [line for line in lines if chosen.get(line.number, Role.NAMES) is Role.NAMES]
    try:
        first = free[find_header(free)]
    except Refused:
        if not named:
            _check_not_down_the_side(free)
            raise
        first = named[0]
    headers, seen = [first, *named], _names(first)
    strangers: list[Line] = []
    for index, line in enumerate(lines):
        if line.number <= first.number or line.number in chosen:
            continue
        if _heads_scores(line, lines[index + 1 : index + 1 + _LOOKED_AT]):
            (headers if seen & _names(line) or _repeats_labels(line, first) else strangers).append(line)
            seen |= _names(line)
    # Words that name nobody seen so far may as well be a remark.
    rows = [line.number for line in strangers]
    if strangers and doubts.agrees(Topic.NAMES, rows, [strangers[0].text]):
        headers += strangers
    return headers


def _check_not_down_the_side(lines: list[Line]) -> None:
    down = [line for line in lines if _names(Line(0, line.cells[:1])) and any(map(is_figure, line.cells))]
    if len(down) > 1:
        raise Refused(at_row(down[0].number, with_layout(DOWN_THE_SIDE())))


def _names(line: Line) -> set[str]:
    return {fold(cell) for cell in line.cells if is_word(cell) and not kind_of(cell)}


def _repeats_labels(line: Line, header: Line) -> bool:
    return any(kind_of(cell) is Kind.DEAL and cell == header[index] for index, cell in enumerate(line.cells))


def _heads_scores(line: Line, below: list[Line]) -> bool:
    """Whether there is a word over each column of the scores below, the first apart."""
    if any(map(is_figure, line.cells)) or not has_names(line) or len(_names(line)) < 2:
        return False
    scored: set[int] = set()
    for under in below:
        figures = {index for index, cell in enumerate(under.cells) if is_figure(cell)}
        if not figures and has_names(under):
            break
        scored |= figures
    bare = {index for index in scored - {0} if not line[index]}
    # A name may stand over a score and its total.
    return bool(scored) and all(line[index - 1] and index > 1 for index in bare) and len(bare) != 1


def _are_subheadings(upper: Line, lower: Line) -> bool:
    """As in "Score, Total, Score, Total" under "Mum, , Dad"."""
    if sum(kind_of(cell) in (Kind.UNIT, Kind.TOTAL) for cell in lower.cells if not is_figure(cell)) < 2:
        return False
    figures = any(map(is_figure, upper.cells + lower.cells))
    repeated = Counter(map(fold, filter(None, lower.cells))).most_common(1)[0][1] > 1
    return repeated and not figures and len(_names(upper)) > 1 and len(_names(lower)) < len(lower.cells) / 2


def _joined(upper: Line, lower: Line) -> Section:
    width = max(len(upper.cells), len(lower.cells))
    headings = [lower[index] or upper[index] for index in range(width)]
    counts, given = Counter(headings), {}
    starts = [index for index in range(width) if upper[index]]
    for start, end in pairwise([*starts, width]):
        span = [
            index
            for index in range(start, end)
            if index == start or (lower[index] and counts[lower[index]] > 1)
        ]
        if kind_of(name := upper[start]):
            headings[start] = name
            continue
        kinds = {index: kind_of(lower[index]) for index in span}
        own = min(span, key=lambda index: (kinds[index] is not Kind.UNIT, kinds[index] is Kind.TOTAL))
        for index in span:
            headings[index] = name if index == own else f"{name} {lower[index]}"
            if index != own:
                given[index] = Kind.TOTAL if kinds[index] is Kind.TOTAL else Kind.OTHER
    return Section(Line(upper.number, tuple(headings)), [], given, lower.number)
