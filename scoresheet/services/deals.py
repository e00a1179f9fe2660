"""Adding a deal. The phone names it, so however often it is sent, it is stored once."""

from collections.abc import Collection
from dataclasses import KW_ONLY, dataclass, field, replace
from typing import Any

from .. import models
from ..events import deal_facts, event
from ..models import Change, Match
from ..rules import MAX_DEALS, Deal, Refused, check_deal, check_entry, seating
from ..rules.checks import check_not_knocked_out
from ..rules.messages import grouped
from ..scoring import Scored
from ..text import refusals
from ..text.deals import deal_in_words
from ..text.results import result
from ..text.rules import DIRECTIONS
from .clashes import Sender, check_no_clash, check_still_current
from .conflicts import Conflict
from .corrections import check_unchanged, correcting, removing, restoring
from .marks import deal_mark, rules_marks_for, stored_mark
from .patches import Patch, Sent, deal_patch
from .plain_sql import first_row
from .playing_on import landings_undone
from .writing import Command, Edit, perform

_LAST_SENT = 'SELECT phone, edits, sent_mark FROM scoresheet_deal WHERE match_id = %s AND "key" = %s'


@dataclass(frozen=True)
class AddDeal(Command):
    token: str = field(init=False)
    deal: Deal
    _: KW_ONLY
    after: str | None = None  # the key of the last deal that the phone had seen, or "" for none
    rules_seen: str | None = None  # the mark of its rules; None skips the check, as it does for `after`
    edits: int = 0  # how often it was corrected while it waited on the phone
    sender: Sender | None = None  # without one, an equal deal is not looked for
    sat_out: Collection[int] | None = None  # whoever only holds a stand-in hand
    seen: str | None = None  # the mark of another phone's version, which the table agreed to replace

    def __post_init__(self) -> None:
        # Each correction of a waiting deal is a write of its own.
        object.__setattr__(self, "token", f"{self.deal.key}.{self.edits}.{deal_mark(self.deal)}")

    def decide(self, match: Match, scored: Scored) -> Edit | None:
        if sent := _last_sent(match, self.deal.key):
            edit = self._amendment(scored, sent)
        else:
            check_deal(self.deal, scored.sheet)  # one with a card that the rules lack cannot be compared
            check_no_clash(match, scored, self.deal, self.after, self.sender)
            self._check_open(scored)
            check_still_current(match, self.sender)
            edit = self._addition(scored)
        phone = self.sender.phone if self.sender else ""
        return edit and replace(edit, sent=Sent(phone, self.edits, deal_mark(self.deal)))

    def _check_open(self, scored: Scored) -> None:
        rules = scored.sheet.rules
        if scored.over and (undone := landings_undone(scored)):
            raise Conflict(refusals.OVER_AFTER_LANDING(result=result(scored), undone=undone), "ended")
        if scored.over:
            raise Conflict(refusals.OVER(result=result(scored)), "ended")
        if self.rules_seen is not None and self.deal.method is not rules.method:
            raise Conflict(refusals.METHOD_CHANGED(method=DIRECTIONS[rules.method]), "rules")
        if self.rules_seen is not None and self.rules_seen not in rules_marks_for(self.deal, rules):
            raise Conflict(refusals.PRICES_CHANGED(), "rules")
        if len(scored.sheet.deals) >= MAX_DEALS:
            raise Refused(refusals.FULL(most=grouped(MAX_DEALS)))

    def _addition(self, scored: Scored) -> Edit:
        deal, sheet, number = self.deal, scored.sheet, len(scored.sheet.deals) + 1
        check_entry(deal, sheet)
        check_not_knocked_out(deal, scored.outcome, number)
        sat_out = scored.sitting_out if self.sat_out is None else self.sat_out
        played = deal.dealt_in.difference(seat for seat in sat_out if seat != deal.out)
        deal = replace(deal, dealer=seating.next_dealer(sheet, played))
        patch: Patch = {"deals": {deal.key: deal_patch(deal)}}
        # Sitting out and the choice of dealer were for this deal only, and whoever plays has not gone home.
        if marked := [
            seat
            for seat in sheet.seats
            if seat.sitting_out or (seat.id in played and seat.plays_next is False)
        ]:
            patch["players"] = {str(seat.id): {"sitting_out": False, "plays_next": None} for seat in marked}
        if sheet.dealer:
            patch["match"] = {"dealer_id": None}
        away = [seat.name for seat in scored.playing if seat.id not in played]
        added = event("deal_added", number=number, deal=deal_facts(deal, sheet), sat_out=away)
        return Edit(patch, new_deal=True, event=added)

    def _amendment(self, scored: Scored, sent: Sent) -> Edit | None:
        """The deal is here already: it got through, and the phone has corrected it since."""
        deal, row = self.deal, scored.row(self.deal.key)
        now = stored_mark(row)
        if row and (deal == row.deal or self.edits < sent.edits):
            return None
        if self.seen == now or (self.edits and sent.mark == now):
            return correcting(scored, row, deal) if row else restoring(scored, deal)
        if not row:
            raise Conflict(refusals.SAVED_AND_REMOVED(), "saved")
        stored = deal_in_words(row.deal, scored.sheet)
        raise Conflict(refusals.ALREADY_SAVED(number=row.number, deal=stored), "saved")


def _last_sent(match: Match, key: str) -> Sent | None:
    """None if no deal has that key, not even a removed one."""
    found = first_row(_LAST_SENT, match.pk, key)
    return Sent(*found) if found else None


@dataclass(frozen=True)
class WithdrawDeal(Command):
    """Take back a waiting deal that may or may not have got through."""

    token: str = field(init=False)
    key: str
    seen: str | None = None
    instead: str = ""  # the key of another phone's deal, if this one is dropped because that one is there

    def __post_init__(self) -> None:
        object.__setattr__(self, "token", f"{self.key}-withdrawn")

    def decide(self, match: Match, scored: Scored) -> Edit | None:
        if self.instead and not scored.row(self.instead):
            raise Conflict(refusals.ALONE(), "alone")
        sent = _last_sent(match, self.key)
        if sent and (row := scored.row(self.key)):
            check_unchanged(scored, row, self.seen or sent.mark)
            return removing(scored, row)
        if not sent:  # it may still be on its way; a voided deal of that name keeps it out
            models.Deal.objects.create(
                match=match, key=self.key, method=scored.sheet.rules.method, voided=True
            )
        return None


def add_deal(match: Match, deal: Deal, **known: Any) -> Change | None:
    """`known` is as for `AddDeal`."""
    return perform(match, AddDeal(deal, **known))


def withdraw_deal(match: Match, key: str) -> Change | None:
    return perform(match, WithdrawDeal(key))
