"""Four friends, and short ways to say what they did and how it came out."""

from dataclasses import replace

from scoresheet.rules import Adjustment, AdjustmentKind, Deal, Method, check_sheet, replay
from tests.evenings import OWN_HAND, sheet

ANNA, BEN, CARA, DAN = range(4)
TWO, THREE = "Anna Ben", "Anna Ben Cara"
OWN = {"scoringMode": OWN_HAND}
HALVES = {**OWN, "targetScore": 100, "exactTarget": "halves"}
JOKER = {"key": "custom1", "name": "Joker", "points": 75, "copies": 2}
KNOCKOUT = {**OWN, "format": "knockout", "targetScore": 100}


def _deal(method, out, held):
    """One argument per seat: a number, a list of cards, "mercy", or None for no entry."""
    entries = {
        seat: tuple(entry) if isinstance(entry, list) else entry
        for seat, entry in enumerate(held)
        if entry is not None
    }
    return Deal(method, out, frozenset(range(len(held))), entries)


def banked(out, *held):
    return _deal(Method.WINNER_COLLECTS, out, held)


def own(out, *held):
    return _deal(Method.OWN_HAND, out, held)


def seated(match, seat, **facts):
    """The match with one player's facts changed: `left=True`, `starting_score=40`."""
    seats = tuple(replace(other, **facts) if other.id == seat else other for other in match.seats)
    return replace(match, seats=seats)


def result(match):
    check_sheet(match)
    return replay(match)


def played(names, rows=(), **settings):
    return result(sheet(names, rows, **settings))


def standings(outcome):
    return [(line.rank, line.seat.name, line.total) for line in outcome.standings]


def winners(outcome):
    return [seat.name for seat in outcome.winners]


def flags(outcome):
    """By deal number, for the deals that have any."""
    return {row.number: list(row.flags) for row in outcome.rows if row.flags}


def penalty(seat, points, after, note=""):
    return Adjustment(seat, AdjustmentKind.PENALTY, points, after, note)


def bonus(seat, points, after, note=""):
    return Adjustment(seat, AdjustmentKind.BONUS, points, after, note)


def adjusted(match, *adjustments):
    return replace(match, adjustments=adjustments)
