"""What a sheet can never hold, and what is refused at entry on top of that."""

from . import refusals
from .adjustments import ADJUSTMENT_POINTS, MAX_ADJUSTMENTS, Adjustment, AdjustmentKind
from .deals import MERCY, Deal, over_deck
from .editions import card_name
from .errors import Refused
from .house_rules import HouseRules
from .list_settings import CARD_KEY, check_within
from .messages import Sentence, grouped
from .names import check_spelled_apart, clean_line
from .replay import Outcome
from .settings import Format, Method
from .sheet import MAX_DEALS, MAX_PLAYERS, MAX_POINTS, Sheet
from .words import printable, quoted, spelled


def check_sheet(sheet: Sheet) -> None:
    """Refuse a sheet that cannot be replayed, naming the place."""
    check_seats(sheet)
    if len(sheet.deals) > MAX_DEALS:
        raise Refused(refusals.TOO_MANY_DEALS(most=grouped(MAX_DEALS), deals=grouped(len(sheet.deals))))
    for number, deal in enumerate(sheet.deals, 1):
        try:
            check_deal(deal, sheet)
        except Refused as refusal:
            raise Refused(
                refusals.IN_DEAL(number=number, reason=refusal.message), seat=refusal.seat
            ) from None
    check_adjustments(sheet)


def check_adjustments(sheet: Sheet) -> None:
    if (length := len(sheet.adjustments)) > MAX_ADJUSTMENTS:
        raise Refused(refusals.TOO_MANY_ADJUSTMENTS(most=grouped(MAX_ADJUSTMENTS), length=grouped(length)))
    for number, adjustment in enumerate(sheet.adjustments, 1):
        try:
            check_adjustment(adjustment, sheet)
        except Refused as refusal:
            raise Refused(refusals.IN_ADJUSTMENT(number=number, reason=refusal.message)) from None


def check_adjustment(adjustment: Adjustment, sheet: Sheet) -> None:
    """Refuse a penalty or bonus that the sheet cannot hold. One that would not be counted passes."""
    if adjustment.seat not in sheet.names:
        raise Refused(refusals.ADJUSTED_NOT_AT_TABLE())
    if adjustment.kind not in tuple(AdjustmentKind):
        raise Refused(refusals.NOT_A_KIND(value=spelled(adjustment.kind)))
    check_within(adjustment.points, refusals.ADJUSTMENT_POINTS(), ADJUSTMENT_POINTS)
    check_within(adjustment.after_deal, refusals.ADJUSTMENT_PLACE(), range(len(sheet.deals) + 1))
    clean_note(adjustment.note)


def clean_note(text: object) -> str:
    """The reason for a penalty or bonus, which may be left out."""
    return clean_line(text, refusals.ADJUSTMENT_NOTE(), blank=True)


def check_seats(sheet: Sheet) -> None:
    if not 2 <= len(sheet.seats) <= MAX_PLAYERS:
        raise Refused(refusals.TABLE_SIZE(most=MAX_PLAYERS, seats=len(sheet.seats)))
    check_spelled_apart(seat.name for seat in sheet.seats)
    for seat in sheet.seats:
        _check_number(seat.starting_score, refusals.START_OF, seat.name, seat.id)


def check_deal(deal: Deal, sheet: Sheet) -> None:
    """Refuse a deal that breaks the rules of the sheet. What a flag covers passes."""
    if not deal.dealt_in.union(deal.entries, {deal.out} - {None}) <= sheet.names.keys():
        raise Refused(refusals.NOT_AT_TABLE())
    if len(deal.dealt_in) < 2:
        raise Refused(refusals.TOO_FEW_DEALT_IN())
    if deal.out is None and deal.method is Method.WINNER_COLLECTS:
        raise Refused(refusals.NOBODY_OUT())
    if deal.out is not None and deal.out not in deal.dealt_in:
        raise Refused(refusals.OUT_NOT_DEALT_IN(name=sheet.names[deal.out]), seat=deal.out)
    for seat in deal.entries:
        _check_held(deal, seat, sheet)
    if deal.out is not None and deal.pooled:
        _check_pool(deal, deal.out, sheet)
    sided = {card.side: card.name for key in deal.cards if (card := sheet.rules.cards[key]).side}
    if len(sided) > 1:
        raise Refused(refusals.BOTH_SIDES(**sided))


def check_entry(deal: Deal, sheet: Sheet) -> None:
    """Refuse a deal that someone is entering now, while the cards are still there to be counted."""
    check_deal(deal, sheet)
    if sheet.rules.format is Format.ONE_AND_DONE:
        return
    if deal.out is not None and deal.entries.get(deal.out) == ():
        raise Refused(refusals.NO_CARDS(), seat=deal.out)
    blank = deal.missing_hands.union(seat for seat, entry in deal.entries.items() if entry == ())
    if missing := [seat for seat in sheet.seats if seat.id in blank]:
        raise Refused(refusals.NO_HAND(names=[seat.name for seat in missing]), seat=missing[0].id)
    if reason := over_deck(deal, sheet.rules):
        advice = refusals.OVER_ONE_DECK if sheet.rules["decks"] == 1 else refusals.OVER_TWO_DECKS
        raise Refused(advice(reason=reason))


def check_not_knocked_out(deal: Deal, outcome: Outcome, number: int) -> None:
    """Refuse, as deal `number`, one in which someone went out who was knocked out before it."""
    for line in outcome.standings:
        fell = line.knocked_out_on
        if line.seat.stayed_out and not fell:
            fell = max((row.number for row in outcome.rows if line.seat.id in row.deal.dealt_in), default=0)
        if line.seat.id == deal.out and fell and fell < number:
            raise Refused(refusals.OUT_KNOCKED_OUT(name=line.seat.name, number=fell))


def check_start(name: str, starting_score: int, rules: HouseRules) -> None:
    if rules.format is Format.KNOCKOUT and rules.target and starting_score >= rules.target:
        raise Refused(refusals.OUT_AT_ONCE(name=name, target=rules.target))


def _check_number(number: object, what: Sentence, name: str, seat: int) -> None:
    if type(number) is not int:
        raise Refused(refusals.NOT_WHOLE(what=what(name=name), value=quoted(number)), seat=seat)
    if number < 0:
        raise Refused(refusals.NEGATIVE(what=what(name=name)), seat=seat)
    if number > MAX_POINTS:
        raise Refused(refusals.TOO_HIGH(what=what(name=name), most=grouped(MAX_POINTS)), seat=seat)


def _check_held(deal: Deal, seat: int, sheet: Sheet) -> None:
    entry, name, edition = deal.entries[seat], sheet.names[seat], sheet.rules.edition
    if seat not in deal.dealt_in:
        raise Refused(refusals.HAND_NOT_DEALT_IN(name=name), seat=seat)
    if isinstance(entry, tuple):
        for card in entry:
            if card not in sheet.rules.cards:
                if CARD_KEY.fullmatch(card):
                    raise Refused(refusals.NO_SUCH_OWN_CARD(), seat=seat)
                raise Refused(
                    refusals.NO_SUCH_CARD(edition=edition.name, card=card_name(printable(card))), seat=seat
                )
    elif entry != MERCY:
        _check_number(entry, refusals.NUMBER_OF, name, seat)
    elif not edition.has_mercy:
        raise Refused(refusals.NO_MERCY_RULE(edition=edition.name, name=name), seat=seat)
    elif seat == deal.out:
        raise Refused(refusals.MERCY_FOR_WINNER(name=name), seat=seat)


def _check_pool(deal: Deal, out: int, sheet: Sheet) -> None:
    name = sheet.names[out]
    if deal.method is Method.OWN_HAND:
        raise Refused(refusals.HAND_OF_WINNER(name=name), seat=out)
    held = [deal.entries.get(seat) for seat in deal.opponents]
    if any(entry not in (None, MERCY) for entry in held):
        raise Refused(refusals.HANDS_AND_SUM(name=name), seat=out)
    if None not in held:
        raise Refused(refusals.MERCY_FOR_ALL(name=name), seat=out)
