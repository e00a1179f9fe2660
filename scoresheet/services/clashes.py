"""Whether a new deal may be one that another phone has entered too, or belong to another match."""

from collections.abc import Collection
from dataclasses import dataclass
from datetime import timedelta

from django.utils import timezone

from ..models import Match
from ..rules import Deal, Row
from ..rules.deals import alike
from ..rules.messages import joined
from ..scoring import Scored
from ..text import refusals
from ..text.deals import NUMBERED, deal_in_brief
from .chains import tells_of_next_match
from .conflicts import Conflict
from .writing import latest_change

JUST_SAVED = timedelta(minutes=1)


@dataclass(frozen=True)
class Sender:
    """What a phone knew when its deal was entered."""

    phone: str  # its random id
    since: str  # the key of the last stored deal that it had seen, or "" for none
    age: timedelta = timedelta()  # how long ago the deal was begun
    settled: Collection[str] = ()  # the keys of equal deals for which it has answered
    asked_about: str = ""  # the key of the deal in a question that is still open
    stays: bool = False  # it knows of the newer match, and means this one


def check_no_clash(
    match: Match, scored: Scored, deal: Deal, after: str | None, sender: Sender | None = None
) -> None:
    sheet = scored.sheet
    if after is not None and (arrived := _rows_after(match, scored, after)):
        told = joined(
            NUMBERED(number=row.number, deal=deal_in_brief(row.deal, sheet)) for row in arrived[-3:]
        )
        unsettled = [row.deal for row in arrived if not sender or row.deal.key not in sender.settled]
        same = next((theirs.key for theirs in unsettled if alike(theirs, deal, sheet.rules)), "")
        raise Conflict(refusals.ARRIVED(deals=told), "arrived", [row.deal for row in arrived], same)
    if sender and (twin := _twin(match, scored, deal, sender)):
        told = refusals.TWIN(number=twin.number, deal=deal_in_brief(twin.deal, sheet))
        raise Conflict(told, "twin", same=twin.deal.key)
    # A correction of the other copy makes the two differ, and they may still be one deal.
    if sender and (twin := scored.row(sender.asked_about)):
        told = refusals.TWIN_CORRECTED(number=twin.number, deal=deal_in_brief(twin.deal, sheet))
        raise Conflict(told, "twin", [twin.deal])


def check_still_current(match: Match, sender: Sender | None) -> None:
    """The first deal since the table went on to a newer match was probably meant for that one."""
    if sender and not sender.stays and tells_of_next_match(latest_change(match)):
        raise Conflict(refusals.NEWER_MATCH(), "newer")


def _rows_after(match: Match, scored: Scored, key: str) -> list[Row]:
    rows = scored.outcome.rows
    if not rows or rows[-1].deal.key == key:
        return []
    # Only the database knows where a removed deal stood.
    keys = list(match.deals.order_by("id").values_list("key", flat=True))
    newer = set(keys[keys.index(key) + 1 :] if key in keys else keys)
    return [row for row in rows if row.deal.key in newer]


def _twin(match: Match, scored: Scored, deal: Deal, sender: Sender) -> Row | None:
    """An equal deal from another phone, which this one had not seen, or which was saved just before."""
    equal = [
        row
        for row in scored.outcome.rows
        if row.deal.out == deal.out
        and row.deal.key not in sender.settled
        and alike(row.deal, deal, scored.sheet.rules)
    ]
    if not equal:
        return None
    lately = match.changes.filter(made_at__gte=timezone.now() - sender.age - JUST_SAVED)
    suspects = {key for patch in lately.values_list("after", flat=True) for key in patch.get("deals", ())}
    suspects.update(row.deal.key for row in _rows_after(match, scored, sender.since))
    suspects.difference_update(match.deals.filter(phone=sender.phone).values_list("key", flat=True))
    return next((row for row in equal if row.deal.key in suspects), None)
