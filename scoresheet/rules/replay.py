"""Deals in, standings out."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from enum import StrEnum

from .adjustments import Adjustment, AdjustmentRow, Uncounted, signed_points
from .deals import Deal, Flag, over_deck, points
from .house_rules import HouseRules
from .ranks import Standing, rank
from .settings import Format
from .sheet import Seat, Sheet


class Ending(StrEnum):
    TARGET = "target"
    KNOCKOUT = "knockout"
    WENT_OUT = "wentOut"
    DEAL_LIMIT = "dealLimit"
    EARLY = "early"


@dataclass(frozen=True)
class Row:
    number: int
    deal: Deal
    points: Mapping[int, int]  # by seat id; whoever is missing scored nothing
    totals: Mapping[int, int]  # after this deal and its landings, before the adjustments that follow it
    flags: tuple[Flag, ...]
    landings: Mapping[int, int] = field(default_factory=dict)  # who landed on the target: the total after

    @property
    def counted(self) -> bool:
        return Flag.AFTER_END not in self.flags


@dataclass(frozen=True)
class Outcome:
    rows: tuple[Row, ...]
    standings: tuple[Standing, ...]
    counted_deals: int
    ending: Ending | None
    winners: tuple[Seat, ...]
    adjustments: tuple[AdjustmentRow, ...] = ()  # in the order of the sheet

    @property
    def lines(self) -> tuple[Row | AdjustmentRow, ...]:
        """Deals and adjustments together, from the top of the sheet."""
        if not self.adjustments:
            return self.rows
        # The sort is stable, so a deal stays above the adjustments that follow it.
        lines: list[Row | AdjustmentRow] = [*self.rows, *self.adjustments]
        return tuple(sorted(lines, key=lambda line: line.number))

    @property
    def finished(self) -> bool:
        return self.ending is not None

    @property
    def totals(self) -> dict[int, int]:
        return {standing.seat.id: standing.total for standing in self.standings}

    @property
    def knocked_out(self) -> dict[int, int]:
        """The deal on which each knocked-out seat went."""
        return {line.seat.id: line.knocked_out_on for line in self.standings if line.knocked_out_on}

    @property
    def leaders(self) -> tuple[Seat, ...]:
        return tuple(standing.seat for standing in self.standings if standing.rank == 1)

    def flagged(self, flag: Flag) -> list[Row]:
        return [row for row in self.rows if flag in row.flags]


def replay(sheet: Sheet) -> Outcome:
    play = _Play(sheet)
    rows = tuple(play.add(number, deal) for number, deal in enumerate(sheet.deals, 1))
    ending = play.ending or (Ending.EARLY if sheet.ended_early and rows else None)
    standings = rank(sheet, play.totals, play.knocked_out, play.counted, finished=ending is not None)
    decided = ending is Ending.WENT_OUT if play.pointless else ending is not None
    crowned = standings if decided and not sheet.abandoned else ()
    winners = tuple(standing.seat for standing in crowned if standing.rank == 1)
    return Outcome(rows, standings, play.counted, ending, winners, tuple(play.adjusted))


def would_win(sheet: Sheet, outcome: Outcome) -> tuple[Seat, ...]:
    """Whoever wins if the match ends now. That can be someone who has left since the last deal."""
    if not outcome.counted_deals or sheet.rules.format is Format.ONE_AND_DONE:
        return outcome.winners  # One and done is won only by going out
    standings = rank(sheet, outcome.totals, outcome.knocked_out, outcome.counted_deals, finished=True)
    return tuple(standing.seat for standing in standings if standing.rank == 1)


def _read(deal: Deal, rules: HouseRules) -> tuple[dict[int, int], list[Flag]]:
    """A deal's row, as written or from its hands."""
    row = points(deal, rules, rules.method if rules.rescore else deal.method)
    if row is None:
        return {}, [Flag.CANNOT_RESCORE]
    return row, [] if rules.rescore or deal.method is rules.method else [Flag.OTHER_METHOD]


class _Play:
    """The state of the table while its deals are added in order."""

    def __init__(self, sheet: Sheet) -> None:
        self.rules = sheet.rules
        self.pointless = sheet.rules.format is Format.ONE_AND_DONE
        self.totals = {seat.id: 0 if self.pointless else seat.starting_score for seat in sheet.seats}
        self.left = {seat.id for seat in sheet.seats if seat.left}
        self.playing: set[int] = set()  # dealt in so far, and not knocked out
        self.knocked_out: dict[int, int] = {}
        self.counted = 0
        self.ending: Ending | None = None
        self.adjusted: list[AdjustmentRow] = []
        self.following: dict[int, list[Adjustment]] = {}  # by the number of a deal
        for adjustment in sheet.adjustments:
            self.following.setdefault(adjustment.after_deal, []).append(adjustment)
        self._adjust_after(0)

    def add(self, number: int, deal: Deal) -> Row:
        row = self._count(number, deal)
        self._adjust_after(number)
        return row

    def _count(self, number: int, deal: Deal) -> Row:
        row, flags = ({}, []) if self.pointless else self._score(deal)
        if self.ending:
            return Row(number, deal, row, self.totals, (Flag.AFTER_END,))
        row = {seat: scored for seat, scored in row.items() if seat not in self.knocked_out}
        self.totals = {seat: total + row.get(seat, 0) for seat, total in self.totals.items()}
        landings = self._landings(row)
        self.totals |= landings
        self.playing |= deal.dealt_in.difference(self.knocked_out)
        self.counted = number
        self.ending = self._settle(deal) or (Ending.DEAL_LIMIT if number == self.rules.deal_limit else None)
        return Row(number, deal, row, self.totals, tuple(flags), landings)

    def _landings(self, row: Mapping[int, int]) -> dict[int, int]:
        """It takes points to land: someone whom a penalty put on the target has reached it."""
        back_to, target = self.rules.back_to, self.rules.target
        if back_to is None:
            return {}
        return {seat: back_to for seat, total in self.totals.items() if total == target and row.get(seat)}

    def _adjust_after(self, number: int) -> None:
        for adjustment in self.following.get(number, ()):
            seat, signed = adjustment.seat, signed_points(adjustment, self.rules)
            uncounted = self._uncounted(seat)
            moved = 0 if uncounted else max(signed, -self.totals[seat])
            self.totals = self.totals | {seat: self.totals[seat] + moved}
            self.adjusted.append(AdjustmentRow(adjustment, signed, moved, self.totals, uncounted))

    def _uncounted(self, seat: int) -> Uncounted | None:
        if self.pointless:
            return Uncounted.NO_POINTS
        if self.ending:
            return Uncounted.AFTER_END
        return Uncounted.KNOCKED_OUT if seat in self.knocked_out else None

    def _score(self, deal: Deal) -> tuple[dict[int, int], list[Flag]]:
        row, flags = _read(deal, self.rules)
        if deal.missing_hands:
            flags.append(Flag.MISSING_HAND)
        if self.rules.lowest_wins and self.playing - self.left - deal.dealt_in:
            flags.append(Flag.SAT_OUT)
        if over_deck(deal, self.rules):
            flags.append(Flag.OVER_DECK)
        return row, flags

    def _settle(self, deal: Deal) -> Ending | None:
        """Knock out whoever this deal knocks out, and say whether the format ends here."""
        if self.pointless:
            return None if deal.out is None else Ending.WENT_OUT
        target = self.rules.target
        reached = {seat for seat in deal.dealt_in & self.playing if target and self.totals[seat] >= target}
        if not reached:
            return None
        if self.rules.format is Format.MATCH:
            return Ending.TARGET
        self.knocked_out |= dict.fromkeys(reached, self.counted)
        self.playing -= reached
        contenders = self.playing - (self.left - deal.dealt_in)
        return Ending.KNOCKOUT if len(contenders) <= 1 else None
