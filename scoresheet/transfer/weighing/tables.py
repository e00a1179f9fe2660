"""A table for each match on the sheet."""

from ...rules import MAX_DEALS, Refused
from ...rules.messages import grouped
from ...rules.refusals import TOO_MANY_DEALS
from ...text.transfer.sheet_warnings import NO_DEAL_NUMBER
from ..choices import Role
from ..dates import days_in
from ..footer import Footer
from ..grid import Line
from ..labels import Kind, kind_of
from ..table import Table, left_out
from .stretch import Stretch
from .totals import figures_of
from .verdicts import named_winner


def cut_tables(
    stretches: list[Stretch], firsts: set[int], footer: Footer, warnings: list[str]
) -> list[Table]:
    """A table's `above` holds its own captions."""
    tables: list[Table] = []
    captions: list[Line] = []  # waiting for their match, which may be under the next row of names
    for stretch in stretches:
        section, begun = stretch.section, len(tables)
        for line in stretch.deals:
            between = stretch.before[line.number]
            if line.number in firsts and len(tables) > begun:
                between = _without_verdict(stretch, between, tables[-1])
            if line.number in firsts:
                closing = _having(stretch, between, Role.TOTAL)
                ended = len(tables) > begun
                if ended:
                    tables[-1].totals += closing
                corner = [] if ended else _corner(stretch, several=len(stretches) > 1)
                above = captions + corner + _having(stretch, between, Role.CAPTION)
                tables.append(Table(section.header, above, section.columns, footer, []))
                tables[-1].totals, captions = [] if ended else closing, []
                starts = _having(stretch, between, Role.START)
                tables[-1].start = starts.pop(0) if starts else None
                warnings += map(left_out, starts)
            else:
                tables[-1].totals += _having(stretch, between, Role.TOTAL)
                warnings += map(left_out, _having(stretch, between, Role.CAPTION, Role.START))
            tables[-1].deals.append(line)
        if not stretch.deals:  # an export of a match before its first deal
            tables.append(Table(section.header, [], section.columns, footer, []))
            tables[-1].start = next(iter(_having(stretch, stretch.after, Role.START)), None)
            continue
        closing = _having(stretch, stretch.after, Role.TOTAL)
        several = len(tables) - begun > 1
        tables[-1].totals += [line for line in closing if not (several and _is_grand_total(stretch, line))]
        captions = _having(stretch, _without_verdict(stretch, stretch.after, tables[-1]), Role.CAPTION)
        warnings += map(left_out, _having(stretch, stretch.after, Role.START))
    warnings += map(left_out, captions)
    for row in footer.side_rows:
        opened = [table for table in tables if table.deals and table.deals[0].number < row.line.number]
        (opened or tables[:1])[-1].side_rows.append(row)
    for table in tables:
        if len(table.deals) > MAX_DEALS:
            raise Refused(TOO_MANY_DEALS(most=grouped(MAX_DEALS), deals=grouped(len(table.deals))))
        numbering = table.of_kind(Kind.DEAL)[-1:]
        bare = [line for line in table.deals for column in numbering if not line[column.index]]
        if bare == table.deals[-1:] and len(table.deals) > 1:
            warnings.append(NO_DEAL_NUMBER(row=bare[0].number))
    return tables


def _having(stretch: Stretch, lines: list[Line], *roles: Role) -> list[Line]:
    return [line for line in lines if stretch.roles[line.number] in roles]


def _without_verdict(stretch: Stretch, below: list[Line], table: Table) -> list[Line]:
    """A line that names the winner goes to the match above it, and is no heading of the next."""
    for line in _having(stretch, below, Role.CAPTION):
        if name := named_winner(line, stretch.players):
            table.verdict = line.number, name
            return [other for other in below if other is not line]
    return below


def _corner(stretch: Stretch, several: bool) -> list[Line]:
    """A match's day or name may stand to the left of its names."""
    first, header = stretch.section.columns[0], stretch.section.header
    text = "" if first.kind is Kind.PLAYER or kind_of(first.heading) else first.heading
    return [Line(header.number, (text,))] if text and (several or days_in(text)) else []


def _is_grand_total(stretch: Stretch, line: Line) -> bool:
    sums = [sum(column) for column in zip(*stretch.figures.values(), strict=True)]
    return figures_of(line, stretch.players) == sums
