"""Where one match ends and the next begins."""

from collections import defaultdict
from dataclasses import dataclass
from itertools import pairwise
from operator import add

from ...text.transfer.sheet_warnings import MATCH_GOES_ON
from ..choices import Numbers, Role
from ..grid import Line
from ..labels import Kind
from ..questions import Doubts, Split, Topic
from .stretch import FAINT, LIKELY, SURE, TARGET, Sign, Stretch

_LONGEST_MATCH = 100  # deals that are added up in search of a win


@dataclass(frozen=True)
class _Cut:
    row: int
    sign: Sign
    weight: int


def find_firsts(
    stretches: list[Stretch], numbers: Numbers, exported: bool, doubts: Doubts, warnings: list[str]
) -> set[int]:
    """The rows of the deals with which a match begins."""
    if numbers is Numbers.FINAL:
        return {line.number for stretch in stretches for line in stretch.deals}
    firsts: set[int] = set()
    by_sign: dict[Sign, list[_Cut]] = defaultdict(list)
    for stretch in stretches:
        firsts.add(stretch.deals[0].number)
        firsts.update(line.number for line in stretch.deals if stretch.chosen.get(line.number) is Role.FIRST)
        cuts = [] if exported else _cuts(stretch, numbers is Numbers.RUNNING)
        if not (cuts or exported or stretch.counts_on or stretch.sums_on) and numbers is Numbers.PER_DEAL:
            cuts = _after_wins(stretch)
        for cut in cuts:
            by_sign[cut.sign].append(cut)
    for sign in Sign:
        cuts = by_sign[sign]
        sure = [cut for cut in cuts if cut.weight >= SURE]
        if len(sure) < len(cuts):
            options = [Split.ALL, *([Split.SURE] if sure else []), Split.NONE]
            likely = 2 * sum(cut.weight >= LIKELY for cut in cuts) >= len(cuts)
            rows, facts = [cut.row for cut in cuts], _repeated_game(stretches) if sign is Sign.GAME else []
            answer = doubts.settle(Topic.SPLIT, options if likely else options[::-1], sign, rows, facts)
            cuts = {Split.ALL: cuts, Split.SURE: sure, Split.NONE: []}[answer]
        firsts.update(cut.row for cut in cuts)
    dated = [
        row
        for stretch in stretches
        for row, signs in stretch.signs.items()
        if Sign.DATE in signs and row not in stretch.chosen
    ]
    weighed = {cut.row for cuts in by_sign.values() for cut in cuts}
    if passed := [row for row in dated if row not in weighed]:
        warnings.append(MATCH_GOES_ON(row=passed[0]))
    return firsts


def _cuts(stretch: Stretch, running: bool) -> list[_Cut]:
    signs = {row: dict(found) for row, found in stretch.signs.items()}
    for row in stretch.fresh_starts if running else ():
        signs.setdefault(row, {})[Sign.FALL] = FAINT
    blocks = stretch.blocks([row for row in signs if Sign.FALL in signs[row] or Sign.DATE in signs[row]])
    cuts, since = [], list(blocks[0])
    for above, below in pairwise(blocks):
        row = below[0].number
        if row in stretch.chosen:
            since = list(below)
            continue
        weight = stretch.weight(row) + signs[row].get(Sign.FALL, 0)
        goes_on = row in stretch.counts_on or row in stretch.sums_on
        won = any(stretch.ends_in_a_win(deals, running) for deals in (above, since if weight else above))
        if won and row not in stretch.sums_on:
            weight += FAINT if goes_on else SURE
        # A match of one deal is more often a slip in a label, and running totals that go on are one match.
        lone = min(len(above), len(below)) == 1 and len(signs[row].keys() - {Sign.FALL}) + won < 2
        carried = running and _carries_on(stretch, above, below)
        if lone or carried or (goes_on and Sign.GAME not in signs[row]):
            weight = min(weight, LIKELY)
        if lone and weight == FAINT and Sign.GAP in signs[row]:
            weight = 0  # a stray empty row
        cuts.append(_Cut(row, next(sign for sign in Sign if sign in signs[row]), weight))
        if weight >= SURE or len(since) > _LONGEST_MATCH:
            since = []
        since += below
    # Days that are each too short to be a match count only where one of them ends in a win.
    dated = any(cut.weight for cut in cuts if cut.sign is Sign.DATE)
    return [cut for cut in cuts if cut.weight or (dated and cut.sign is Sign.DATE)]


def _after_wins(stretch: Stretch) -> list[_Cut]:
    """With no other sign, deals that fall exactly into whole matches may be those matches."""
    cuts, totals = [], [0] * len(stretch.players)
    for line in stretch.deals:
        if max(totals) >= TARGET:
            cuts.append(_Cut(line.number, Sign.WIN, FAINT))
            totals = [0] * len(totals)
        totals = list(map(add, totals, stretch.figures[line.number]))
    whole = max(totals) >= TARGET and 2 * (len(cuts) + 1) <= len(stretch.deals)
    return cuts if whole and not stretch.chosen.keys() & stretch.figures.keys() else []


def _carries_on(stretch: Stretch, above: list[Line], below: list[Line]) -> bool:
    for seat in range(len(stretch.players)):
        before, after = (
            [p for line in deals if (p := stretch.figures[line.number][seat])] for deals in (above, below)
        )
        if before and after and after[0] < before[-1]:
            return False
    return True


def _repeated_game(stretches: list[Stretch]) -> list[str]:
    """The place where a Game column first repeats itself, if it does."""
    return [
        column.at(line)
        for stretch in stretches
        for column in stretch.section.of_kind(Kind.GAME)
        for above, line in pairwise(stretch.deals)
        if line[column.index].isdecimal() and line[column.index] == above[column.index]
    ][:1]
