"""Correcting and removing stored deals."""

from collections.abc import Collection
from dataclasses import dataclass, replace

from ..events import deal_facts, event
from ..models import Match
from ..rules import Deal, Row, Sheet, check_entry, seating
from ..rules.checks import check_not_knocked_out
from ..scoring import Scored
from ..text import refusals
from ..text.deals import deal_in_words
from ..text.events import log_line, undo_name
from .conflicts import Conflict
from .marks import deal_mark, stored_mark
from .patches import Patch, deal_patch
from .writing import Command, Edit, as_function


def correcting(scored: Scored, row: Row, deal: Deal, sat_out: Collection[int] = ()) -> Edit | None:
    old, sheet = row.deal, scored.sheet
    deal = replace(deal, method=old.method, dealer=old.dealer)
    if deal == old:
        return None
    check_entry(deal, sheet)
    if deal.out != old.out and row.counted:
        check_not_knocked_out(deal, scored.outcome, row.number)
    if old.dealer:  # the deal passes over whoever turns out not to have played it
        played = deal.dealt_in.difference(sat_out)
        deal = replace(deal, dealer=seating.next_dealer(replace(sheet, dealer=old.dealer), played))
    corrected = event(
        "deal_corrected",
        number=row.number,
        deal=deal_facts(deal, sheet, unlike=old),
        was=deal_facts(old, sheet, unlike=deal),
        left_out=_names(sheet, old.dealt_in - deal.dealt_in),
        dealt_in=_names(sheet, deal.dealt_in - old.dealt_in),
    )
    return Edit({"deals": {old.key: deal_patch(deal)}}, event=corrected)


def _names(sheet: Sheet, ids: Collection[int]) -> list[str]:
    return [seat.name for seat in sheet.seats if seat.id in ids]


def restoring(scored: Scored, deal: Deal) -> Edit:
    check_entry(deal, scored.sheet)
    restored = event("deal_restored", deal=deal_facts(deal, scored.sheet))
    return Edit({"deals": {deal.key: deal_patch(deal)}}, event=restored)


def removing(scored: Scored, row: Row) -> Edit:
    patch: Patch = {"deals": {row.deal.key: None}}
    if len(scored.sheet.deals) == 1:
        patch["match"] = {"ended_early": False}  # or the next deal would end it at once
    return Edit(
        patch, event=event("deal_removed", number=row.number, deal=deal_facts(row.deal, scored.sheet))
    )


def check_unchanged(scored: Scored, row: Row, seen: str | None) -> None:
    if seen is not None and seen != deal_mark(row.deal):
        now = deal_in_words(row.deal, scored.sheet)
        raise Conflict(refusals.CORRECTED(number=row.number, deal=now), "corrected")


@dataclass(frozen=True)
class CorrectDeal(Command):
    deal: Deal
    seen: str | None = None  # the mark of the deal when the correction began; without it, this goes on top
    sat_out: Collection[int] = ()

    def decide(self, match: Match, scored: Scored) -> Edit | None:
        if row := scored.row(self.deal.key):
            if replace(self.deal, method=row.deal.method) != row.deal:
                check_unchanged(scored, row, self.seen)
            return correcting(scored, row, self.deal, self.sat_out)
        if self.seen not in (None, stored_mark(None)):
            raise Conflict(refusals.REMOVED(), "corrected")
        return restoring(scored, self.deal)


@dataclass(frozen=True)
class RemoveDeal(Command):
    key: str
    seen: str | None = None

    def decide(self, match: Match, scored: Scored) -> Edit | None:
        if not (row := scored.row(self.key)):
            return None
        check_unchanged(scored, row, self.seen)
        return removing(scored, row)


correct_deal, remove_deal = as_function(CorrectDeal), as_function(RemoveDeal)


def correction(scored: Scored, row: Row, deal: Deal) -> Edit | None:
    """The released form of `correcting`, which has its English."""
    edit = correcting(scored, row, deal)
    return edit and _in_english(edit)


def removal(scored: Scored, row: Row) -> Edit:
    """The released form of `removing`."""
    return _in_english(removing(scored, row))


def _in_english(edit: Edit) -> Edit:
    return replace(edit, text=log_line(edit.event), undo_name=undo_name(edit.event)) if edit.event else edit
