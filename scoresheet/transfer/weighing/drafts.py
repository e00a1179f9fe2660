"""Each table as a match: its players, its rules and its deals."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace

from ...rules import Deal, Format, HouseRules, Method, Refused, Sheet, Value, check_deal, replay
from ...rules.refusals import TOO_FEW_DEALT_IN
from ...text.transfer.places import at_row
from ...text.transfer.sheet_warnings import (
    NOBODY_ON_ZERO,
    ODD_ROW,
    ODD_ROWS,
    ROW_DISAGREES,
    SCORES_DISAGREE,
    WRONG_OUT,
)
from ..choices import Choices, Numbers
from ..grid import Line, Place
from ..labels import Kind
from ..paper import Paper
from ..questions import Doubts
from ..record import Record
from ..sums import warnings_of
from ..table import Table
from .comings import with_late_starts, with_leavers
from .methods import leads, weigh_methods

_OPEN = {"format": Format.OPEN_ENDED.value}


@dataclass(frozen=True)
class Draft:
    """A match as the sheet has it, before it meets a household."""

    key: int  # 0 for the first, and the row of its first deal for any other
    record: Record
    proposed: Mapping[str, Value] = field(default_factory=dict)  # rules that the numbers suggest
    can_end: bool = False  # nobody has won yet, so it can be marked as over
    warnings: tuple[str, ...] = ()
    day_guessed: bool = False  # the sheet gives only a year or a month


def keys_of(tables: list[Table]) -> list[int]:
    return [0, *(table.deals[0].number if table.deals else table.header.number for table in tables[1:])]


def draft_matches(
    tables: list[Table],
    heading: list[Line],
    numbers: Numbers,
    absent: set[Place],
    choices: Choices,
    doubts: Doubts,
) -> list[Draft]:
    running, keys = numbers is Numbers.RUNNING, keys_of(tables)
    papers = [_paper(replace(table, above=heading + table.above), absent) for table in tables]
    proposals: list[dict[str, Value]] = [
        {"scoringMode": method.value} if method else {} for method in weigh_methods(papers, numbers, doubts)
    ]
    if numbers is Numbers.FINAL:
        return [_final(*each, choices) for each in zip(keys, papers, proposals, strict=True)]
    records = [
        paper.record(_settings(paper, {**proposed, **choices.settings}), running)
        for paper, proposed in zip(papers, proposals, strict=True)
    ]
    sheets = [record.sheet for record in records]
    if not papers[0].exported:
        sheets = with_leavers(with_late_starts(sheets, papers, running, doubts), doubts)
    drafts = []
    for key, paper, proposed, record, sheet in zip(keys, papers, proposals, records, sheets, strict=True):
        if not paper.exported and "format" not in choices.settings and _plays_on(sheet):
            proposed |= _OPEN
            sheet = replace(sheet, rules=sheet.rules.changed(_OPEN))
        can_end = not replay(sheet).finished
        sheet = replace(sheet, ended_early=sheet.ended_early or (choices.over and can_end))
        warnings = (
            *warnings_of(paper, sheet, running),
            *_odd_rows(paper, sheet),
            *_wrong_winners(paper, sheet),
            *_wrong_verdict(paper, sheet),
            *(() if "scoringMode" in choices.settings else _nobody_out(paper, sheet, running)),
        )
        drafts.append(Draft(key, replace(record, sheet=sheet), proposed, can_end, warnings))
    return drafts


def _paper(table: Table, absent: set[Place]) -> Paper:
    """Someone who was dealt into none of a match's deals did not play it."""
    gone = [
        column
        for column in table.players
        if table.deals and all((line.number, column.index) in absent for line in table.deals)
    ]
    table = replace(table, columns=[column for column in table.columns if column not in gone])
    players = table.players
    if len(players) < 2:
        raise Refused(at_row(table.deals[0].number, TOO_FEW_DEALT_IN()))
    paper = Paper.of(table)
    written = [
        {seat: points for seat, points in row.items() if (line.number, players[seat].index) not in absent}
        for line, row in zip(table.deals, paper.written, strict=True)
    ]
    return replace(paper, written=written, weighed=True)


def _settings(paper: Paper, asked: Mapping[str, Value | None]) -> dict[str, Value | None]:
    """Only what differs is set, so that the rest follows the edition."""
    base = HouseRules(paper.table.footer.settings)
    rules = base.changed(asked)
    return {
        key: value
        for key, value in asked.items()
        if key in base.chosen
        or key not in rules.settings
        or value != (base if key == "edition" else rules).settings[key].default
    }


def _plays_on(sheet: Sheet) -> bool:
    """Past the target that was chosen and the usual one, so that choosing a lower one ends the match."""
    usual = replace(sheet, rules=sheet.rules.changed({"targetScore": None, "roundLimit": None}))
    return all(replay(each).counted_deals < len(sheet.deals) for each in (sheet, usual))


def _final(key: int, paper: Paper, proposed: dict[str, Value], choices: Choices) -> Draft:
    """The totals are stored as one row in which nobody went out, and the record says so."""
    (line,), (row,) = paper.table.deals, paper.written
    asked = {**proposed, **choices.settings, **_OPEN, "targetScore": None}
    rules = HouseRules().changed(_settings(paper, {key: value for key, value in asked.items() if value}))
    deal = Deal(Method.OWN_HAND, None, frozenset(row), row)
    sheet = Sheet(rules, paper.seats, (deal,), ended_early=True)
    try:
        check_deal(deal, sheet)
    except Refused as refusal:
        raise Refused(at_row(line.number, refusal.message)) from None
    note = "\n".join(filter(None, (line[column.index] for column in paper.table.of_kind(Kind.NOTE))))
    record = Record(sheet, paper.origin, paper.members, note=note, final_scores=True)
    named, warnings = paper.named_out(line), _wrong_verdict(paper, sheet)
    if named is not None and named not in (seat.id for seat in replay(sheet).winners):
        warnings.append(ROW_DISAGREES(row=line.number, name=sheet.names[named]))
    return Draft(key, record, proposed, warnings=tuple(warnings))


def _wrong_verdict(paper: Paper, sheet: Sheet) -> list[str]:
    if not (verdict := paper.table.verdict) or leads(verdict[1], sheet):
        return []
    return [SCORES_DISAGREE(row=verdict[0], name=verdict[1])]


def _wrong_winners(paper: Paper, sheet: Sheet) -> list[str]:
    return [
        WRONG_OUT(row=line.number, name=sheet.names[named])
        for line, deal in zip(paper.table.deals, sheet.deals, strict=True)
        if (named := paper.named_out(line)) is not None and named != deal.out and deal.out is not None
    ]


def _nobody_out(paper: Paper, sheet: Sheet, running: bool) -> list[str]:
    if paper.exported or not sheet.rules.lowest_wins:
        return []
    rows = zip(paper.table.deals, paper.rows(running), strict=True)
    odd = [line.number for line, row in rows if all(row.values())]
    return [NOBODY_ON_ZERO(row=row) for row in odd[:1]]


def _odd_rows(paper: Paper, sheet: Sheet) -> list[str]:
    rows = zip(paper.table.deals, sheet.deals, strict=True)
    odd = [line.number for line, deal in rows if deal.method is Method.OWN_HAND]
    if not odd or sheet.rules.lowest_wins or paper.exported:
        return []
    return [ODD_ROWS(row=odd[0], count=len(odd) - 1) if odd[1:] else ODD_ROW(row=odd[0])]
