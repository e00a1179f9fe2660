"""Who plays the next deal, who deals it, and what is fair for a newcomer."""

from collections.abc import Collection, Mapping, Sized
from dataclasses import replace

from .absences import brought_back as brought_back  # released from here
from .absences import stand_in as stand_in
from .replay import Outcome, replay
from .settings import Format
from .sheet import Seat, Sheet

TWO_DECKS_FROM = 7  # players


def still_playing(sheet: Sheet, outcome: Outcome) -> tuple[Seat, ...]:
    gone = outcome.knocked_out
    return tuple(seat for seat in sheet.seats if not seat.left and seat.id not in gone)


def sitting_out(playing: Collection[Seat]) -> frozenset[int]:
    """Who sits the next deal out. Nobody does once that would leave fewer than two to play it."""
    resting = frozenset(seat.id for seat in playing if seat.sitting_out)
    return resting if len(playing) - len(resting) >= 2 else frozenset()


def is_here(seat: Seat) -> bool:
    """Whether they sit down for the next match."""
    return (not seat.left or seat.stayed_out) if seat.plays_next is None else seat.plays_next


def wants_two_decks(sheet: Sheet, members: Mapping[int, Sized]) -> bool:
    """`members` has the people behind each seat: a team holds a hand for each."""
    people = sum(len(members.get(seat.id, ())) for seat in sheet.seats if not seat.left)
    return people >= TWO_DECKS_FROM and sheet.rules["decks"] == 1


def unusual_above(players: int) -> int:
    """Typed points beyond this are more likely a slip than a deal."""
    return max(300, 60 * (players - 1))


def next_dealer(sheet: Sheet, dealt_in: Collection[int]) -> int | None:
    """The deal passes to the left, over anyone who is not dealt in."""
    order = [seat.id for seat in sheet.seats]

    def first_from(start: int, among: Collection[int]) -> int | None:
        return next((seat for seat in order[start:] + order[:start] if seat in among), None)

    if sheet.dealer in order:
        return first_from(order.index(sheet.dealer), dealt_in)
    start = 0
    for deal in sheet.deals:
        dealer = deal.dealer if deal.dealer in order else first_from(start, deal.dealt_in)
        start = start if dealer is None else order.index(dealer) + 1
    return first_from(start, dealt_in)


def fair_start(sheet: Sheet, outcome: Outcome) -> int:
    """The starting score that gives a newcomer no advantage."""
    if not sheet.rules.lowest_wins:
        return 0
    worst = max((outcome.totals[seat.id] for seat in still_playing(sheet, outcome)), default=0)
    # A penalty can take someone past the limit between two deals, and nobody may start there.
    limit = sheet.rules.target if sheet.rules.format is Format.KNOCKOUT and not outcome.finished else None
    return min(worst, limit - 1) if limit else worst


def start_on_return(sheet: Sheet, outcome: Outcome, seat: Seat) -> int:
    """Someone who left before their first deal has no hands to fill in, and starts as a newcomer would."""
    played = any(seat.id in deal.dealt_in for deal in sheet.deals)
    return seat.starting_score if played else max(seat.starting_score, fair_start(sheet, outcome))


def fair_starts(sheet: Sheet) -> dict[int, int]:
    """For everyone who joined late or has a starting score, what would have been fair on arrival."""
    arrivals = {
        seat: next(
            (index for index, deal in enumerate(sheet.deals) if seat.id in deal.dealt_in), len(sheet.deals)
        )
        for seat in sheet.seats
    }
    fair: dict[int, int] = {}
    for seat, missed in sorted(arrivals.items(), key=lambda arrival: arrival[1]):
        if missed:
            stayed = sheet.deals[missed].dealt_in if missed < len(sheet.deals) else ()
            earlier = tuple(
                replace(
                    other, starting_score=fair.get(other.id, 0), left=other.left and other.id not in stayed
                )
                for other in sheet.seats
                if arrivals[other] < missed
            )
            then = _among(earlier, sheet.up_to(missed))
            fair[seat.id] = fair_start(then, replay(then))
        elif seat.starting_score:
            fair[seat.id] = 0
    return fair


def _among(seats: tuple[Seat, ...], sheet: Sheet) -> Sheet:
    ids = {seat.id for seat in seats}
    adjustments = tuple(each for each in sheet.adjustments if each.seat in ids)
    return replace(sheet, seats=seats, adjustments=adjustments)
