"""A sheet's rows, sorted into deals, totals and what is neither."""

from dataclasses import dataclass, field

from ..rules import MAX_DEALS, Refused
from ..rules.messages import grouped
from ..rules.names import fold
from ..rules.refusals import TOO_MANY_DEALS
from ..rules.words import quoted
from ..text.transfer.places import at, at_row
from ..text.transfer.sheet_warnings import ABOVE_THE_NAMES, NO_DEAL, NO_DEAL_NUMBER, READ_AS_TOTAL
from ..text.transfer.sheets import NAMES_AGAIN, NO_SCORES, ODD_WORD, TOO_FEW_COLUMNS, with_layout
from .cells import is_dash, is_entry, is_figure, number, score
from .columns import Column, read_columns
from .dates import is_when
from .footer import DEAL_HEADING, Footer, split_footer
from .grid import Line
from .header import find_header, is_word
from .labels import Kind, kind_of, names_a_deal
from .side_rows import SideRow


@dataclass
class Table:
    header: Line
    above: list[Line]
    columns: list[Column]
    footer: Footer
    warnings: list[str]
    deals: list[Line] = field(default_factory=list)
    totals: list[Line] = field(default_factory=list)
    start: Line | None = None
    verdict: tuple[int, str] | None = None  # the row that says who won, and that player's heading
    side_rows: list[SideRow] = field(default_factory=list)

    def of_kind(self, *kinds: Kind) -> list[Column]:
        return [column for column in self.columns if column.kind in kinds]

    @property
    def players(self) -> list[Column]:
        return self.of_kind(Kind.PLAYER)

    def scores(self, line: Line) -> dict[int, int]:
        """By seat, for everyone dealt in."""
        scores = {}
        for seat, column in enumerate(self.players):
            try:
                if (points := score(line[column.index])) is not None:
                    scores[seat] = points
            except Refused as refusal:
                raise Refused(at(column.at(line), refusal.message)) from None
        return scores


def read_table(lines: list[Line]) -> Table:
    lines, footer = split_footer(lines)
    exported = [index for index, line in enumerate(lines) if footer.exported and DEAL_HEADING in line.cells]
    top = exported[0] if exported else find_header(lines)
    header, body = lines[top], lines[top + 1 :]
    warnings: list[str] = []
    columns = read_columns(header, body, footer.marked["player"], warnings)
    table = Table(header, lines[:top], columns, footer, warnings, side_rows=footer.side_rows)
    if len(table.players) < 2:
        raise Refused(at_row(header.number, with_layout(TOO_FEW_COLUMNS())))
    counters = counters_of(table.of_kind(Kind.DEAL, Kind.DATE), body)
    for line in body:
        _place(table, line, counters)
    _find_unlabelled_total(table, counters)
    if len(table.deals) > MAX_DEALS:
        raise Refused(TOO_MANY_DEALS(most=grouped(MAX_DEALS), deals=grouped(len(table.deals))))
    if not table.deals and not exported:
        raise Refused(NO_SCORES(row=header.number))
    warnings += above_the_names(table.above, table.players)
    return table


def above_the_names(lines: list[Line], players: list[Column]) -> list[str]:
    return [
        ABOVE_THE_NAMES(row=line.number, text=quoted(line.text))
        for line in lines
        if any(is_figure(line[column.index]) for column in players)
    ]


def left_out(line: Line) -> str:
    return NO_DEAL(row=line.number, text=quoted(line.text))


def counters_of(columns: list[Column], body: list[Line]) -> list[Column]:
    return [column for column in columns if _mostly_counts(column, body)]


def _mostly_counts(column: Column, body: list[Line]) -> bool:
    """Whether it numbers or dates the deals, so that a word in it stands out."""
    cells = [line[column.index] for line in body if line[column.index] and not kind_of(line[column.index])]
    return bool(cells) and 2 * sum(map(is_word, cells)) <= len(cells)


def is_counted(line: Line, counters: list[Column]) -> bool:
    return any(_counts(line[column.index]) for column in counters)


def _counts(cell: str) -> bool:
    return is_figure(cell) or is_when(cell) or names_a_deal(cell)


def _place(table: Table, line: Line, counters: list[Column]) -> None:
    players = table.players
    cells = [line[column.index] for column in players]
    if not any(cells):
        return
    counted = is_counted(line, counters)
    labels = labels_of(line, table.columns, counted)
    if Kind.TOTAL in labels:
        table.totals.append(line)
    elif counted:
        table.deals.append(line)
    elif Kind.START in labels and not table.deals and not table.start:
        table.start = line
    elif all(fold(cell) == fold(column.heading) for cell, column in zip(cells, players, strict=True)):
        raise Refused(NAMES_AGAIN(row=line.number))
    elif is_filler(cells):
        return
    elif Kind.SUMMARY in labels or (table.totals and table.deals and not any(map(is_entry, cells))):
        table.warnings.append(left_out(line))
    elif odd := next((column for column in counters if is_word(line[column.index])), None):
        raise Refused(at(odd.at(line), ODD_WORD(word=quoted(line[odd.index]))))
    else:
        table.deals.append(line)


def is_filler(cells: list[str]) -> bool:
    """A row of units, or a rule drawn with dashes."""
    filled = list(filter(None, cells))
    return all(kind_of(cell) in (Kind.UNIT, Kind.TOTAL) for cell in filled) or all(map(is_dash, filled))


def labels_of(line: Line, columns: list[Column], counted: bool) -> set[Kind | None]:
    """What the cells beside the scores call this row. A note may say "total" without being one."""
    return {
        kind_of(line[column.index])
        for column in columns
        if column.kind not in (Kind.PLAYER, Kind.OUT)
        and (column.kind is not Kind.NOTE or not (counted or " " in line[column.index]))
    }


def _find_unlabelled_total(table: Table, counters: list[Column]) -> None:
    """A last row that adds up the others is their total, though nobody wrote the word."""
    if len(table.deals) < 2 or is_counted(last := table.deals[-1], counters):
        return
    others = table.deals[:-1]
    sums = [sum(number(line[column.index]) or 0 for line in others) for column in table.players]
    adds_up = sums == [number(last[column.index]) or 0 for column in table.players]
    stands_out = all(is_counted(line, counters) for line in others)
    if adds_up and len(others) > 1 and (stands_out or sum(map(bool, sums)) > 1):
        table.totals.append(table.deals.pop())
        table.warnings.append(READ_AS_TOTAL(row=last.number))
    elif stands_out and any(column.kind is Kind.DEAL for column in counters):
        table.warnings.append(NO_DEAL_NUMBER(row=last.number))
