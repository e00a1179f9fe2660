"""One match in words and in a table."""

from collections.abc import Iterator
from dataclasses import dataclass

from ..models import Match
from ..rules import AdjustmentRow, Format, Row, Standing, story
from ..rules.highlights import Feat
from ..rules.messages import Message, joined
from ..scoring import Scored
from ..summary import has_final_row
from ..text import results, say
from ..text import win as words
from ..text.names import isolated
from ..text.rules import DEALS, FLAGS, rule_line
from .race_chart import looks
from .side_lines import SideLine, landed, side_facts, side_line


def standings(scored: Scored) -> list[tuple[Standing, story.Tally, str]]:
    """Each with the look of its line in the chart."""
    tallies, look = story.tallies(scored.sheet, scored.outcome), looks(scored)
    return [(line, tallies[line.seat.id], look[line.seat.id]) for line in scored.outcome.standings]


def facts(scored: Scored) -> Iterator[tuple[str, str]]:
    sheet, outcome = scored.sheet, scored.outcome
    if not (biggest := story.biggest_deal(outcome)):
        return
    names = {seat: isolated(name) for seat, name in sheet.names.items()}
    if leads := story.leads_taken(sheet, outcome):
        deal, seat = leads[-1]
        sentence = words.LEAD_CHANGED if leads[1:] else words.ONLY_LEADER
        yield words.FEATS[Feat.LEAD_CHANGES], sentence(count=len(leads) - 1, name=names[seat], number=deal)
    size = {"count": sum(biggest.points.values()), "number": biggest.number}
    if (out := biggest.deal.out) is None:
        yield words.BIGGEST_DEAL, words.POINTS_IN_DEAL(**size)
    else:
        yield words.BIGGEST_DEAL, words.POINTS_ON_GOING_OUT(**size, name=names[out])
    tallies = story.tallies(sheet, outcome)
    if worst := max(tally.hand for tally in tallies.values()):
        holders = [names[seat] for seat, tally in tallies.items() if tally.hand == worst]
        yield words.FEATS[Feat.WORST_HAND], words.HELD_BY(count=worst, names=holders)
    yield from side_facts(scored)


def length(match: Match, scored: Scored) -> Message:
    """Such as "6 deals"."""
    if has_final_row(match, scored.outcome) and scored.outcome.counted_deals == 1:
        return words.FINAL_SCORES_ONLY
    return DEALS(count=scored.outcome.counted_deals)


def chat_text(match: Match, scored: Scored) -> str:
    house_rules = scored.sheet.rules
    placed = words.PLACED if house_rules.format is Format.ONE_AND_DONE else words.PLACED_WITH_TOTAL
    lines = [
        words.TITLED(title=match.title or words.UNTITLED, result=results.verdict(match.summary)),
        *(
            placed(rank=line.rank, name=isolated(line.seat.name), total=line.total)
            for line in scored.outcome.standings
            if line.rank
        ),
        joined([rule_line(house_rules), length(match, scored)], " · "),
    ]
    return "\n".join(map(say, lines))


@dataclass(frozen=True, slots=True)
class Cell:
    points: str  # as text, which a template prints far faster than a number
    total: str
    went_out: bool


def sheet_rows(scored: Scored) -> list[tuple[Row, list[Cell | None]]]:
    """A cell for each seat, or None for one that was not dealt in."""

    def cell(row: Row, seat: int) -> Cell | None:
        if seat not in row.deal.dealt_in:
            return None
        total = scored.sheet.rules.target if seat in row.landings else row.totals[seat]
        return Cell(str(row.points.get(seat, 0)), str(total) if row.counted else "", seat == row.deal.out)

    return [(row, [cell(row, seat.id) for seat in scored.sheet.seats]) for row in scored.outcome.rows]


def sheet_lines(scored: Scored) -> list[tuple[Row, list[Cell | None]] | tuple[None, SideLine]]:
    """The `sheet_rows`, with the penalties, bonuses and landings between them."""
    rows = iter(sheet_rows(scored))
    lines: list[tuple[Row, list[Cell | None]] | tuple[None, SideLine]] = []
    for line in scored.outcome.lines:
        if isinstance(line, AdjustmentRow):
            lines.append((None, side_line(line, scored.sheet)))
        else:
            lines += [next(rows), *((None, landing) for landing in landed(line, scored.sheet))]
    return lines


def flag_notes(scored: Scored) -> list[tuple[str, list[int]]]:
    flagged = ((note, scored.outcome.flagged(flag)) for flag, (_, note) in FLAGS.items())
    return [(note, [row.number for row in rows]) for note, rows in flagged if rows]
