"""What a change did to the standings. `text.news` words each kind."""

from collections.abc import Iterable

from ..events import Event, event
from ..rules import Flag, Format, Seat, absences, seating
from ..scoring import Scored
from ..text.news import news_line
from .adjustment_news import adjustment_news, landing_news


def find_news(before: Scored, after: Scored) -> list[Event]:
    of_the_deal = (_unscored, _unusual)
    of_the_match = (_knockouts, _unplayed, _ending, _uncounted, _lead, _unreached, _over_deck, _dealer)
    of_the_totals = [*adjustment_news(before, after), *landing_news(before, after)]
    return of_the_totals + [found for find in (*of_the_deal, *of_the_match) if (found := find(before, after))]


def news(before: Scored, after: Scored) -> str:
    """In English."""
    return news_line(find_news(before, after))


def _about(kind: str, seats: Iterable[Seat]) -> Event | None:
    names = [seat.name for seat in seats]
    return event(kind, names=names) if names else None


def _knockouts(before: Scored, after: Scored) -> Event | None:
    if before.sheet.rules.format is Format.KNOCKOUT and after.sheet.rules.format is Format.MATCH:
        return event("knockout_ended")
    gone = [seat for seat in after.outcome.knocked_out if seat not in before.outcome.knocked_out]
    return event("knocked_out", names=[after.sheet.names[seat] for seat in gone]) if gone else None


def _unplayed(before: Scored, after: Scored) -> Event | None:
    """A correction can bring back someone who has missed deals since."""
    back = [seat.id for seat, missed in absences.brought_back(before.outcome, after.sheet).items() if missed]
    return _about("back_in", (seat for seat in after.playing if seat.id in back))


def _ending(before: Scored, after: Scored) -> Event | None:
    if after.winner_ids and after.winner_ids != before.winner_ids:
        return _about("new_winner" if before.over else "ended", after.outcome.winners)
    return event("reopened") if before.over and not after.over else None


def _flagged(scored: Scored, flag: Flag) -> set[str]:
    return {row.deal.key for row in scored.outcome.flagged(flag)}


def _uncounted(before: Scored, after: Scored) -> Event | None:
    was, now = _flagged(before, Flag.AFTER_END), _flagged(after, Flag.AFTER_END)
    if dropped := len(now - was):
        return event("uncounted", count=dropped)
    again = len(was.intersection(deal.key for deal in after.sheet.deals) - now)
    return event("recounted", count=again) if again else None


def _lead(before: Scored, after: Scored) -> Event | None:
    """The lead is with whoever would be crowned if the match were stopped now."""
    if after.over:
        return None
    leaders = after.would_win
    if any(seat.left for seat in leaders):
        known = [(seat.id, seat.left) for seat in before.would_win]
        return _about("would_win", leaders) if known != [(seat.id, seat.left) for seat in leaders] else None
    same = {seat.id for seat in leaders} == {seat.id for seat in before.would_win}
    if same or len(leaders) >= len(after.playing):
        return None
    return _about("lead_shared" if leaders[1:] else "lead_taken", leaders)


def _unreached(before: Scored, after: Scored) -> Event | None:
    old, new = before.sheet.rules.prices, after.sheet.rules.prices
    repriced = any(old.get(card, price) != price for card, price in new.items())
    typed = sum(deal.typed for deal in after.sheet.deals) if repriced else 0
    return event("unpriced", count=typed) if typed else None


def _over_deck(before: Scored, after: Scored) -> Event | None:
    known = _flagged(before, Flag.OVER_DECK)
    numbers = [row.number for row in after.outcome.flagged(Flag.OVER_DECK) if row.deal.key not in known]
    return event("over_deck", numbers=numbers, count=len(numbers)) if numbers else None


def _unscored(before: Scored, after: Scored) -> Event | None:
    """A deal that waited through a switch may not fit the rules that it arrives under."""
    is_new = (
        len(after.sheet.deals) > len(before.sheet.deals) and after.sheet.last_key != before.sheet.last_key
    )
    return event("unscored") if is_new and Flag.CANNOT_RESCORE in after.outcome.rows[-1].flags else None


def _unusual(before: Scored, after: Scored) -> Event | None:
    known, rules = {deal.key for deal in before.sheet.deals}, after.sheet.rules
    for deal in after.sheet.deals[-1:]:
        # A team's mercy bonus is typed in with its partner's cards.
        allowed = seating.unusual_above(len(deal.dealt_in)) + 2 * rules.mercy_bonus
        if deal.key not in known and deal.typed_points > allowed:
            return event("unusual")
    return None


def _dealer(before: Scored, after: Scored) -> Event | None:
    moved = list(before.sheet.names) != list(after.sheet.names) and before.next_dealer != after.next_dealer
    if moved and after.next_dealer and not after.over:
        return event("deals_next", names=[after.sheet.names[after.next_dealer]])
    return None
