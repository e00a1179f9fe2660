"""Taking back a match's changes, newest first."""

from collections.abc import Iterator
from dataclasses import dataclass, field

from django.db.models import Q

from ..events import event
from ..models import Change, Match
from ..rules import Sheet, changing, check_deal
from ..scoring import Scored, deal_of
from ..text import refusals
from ..text.events import log_line
from .conflicts import Conflict
from .patches import Patch
from .reseating import would_seat_twice
from .writing import Command, Edit, as_function, latest_change

_DETAILS = ["title", "note", "started_at"]


def next_to_undo(match: Match, *, as_owner: bool = True) -> Change | None:
    """Title, note and date are the household's. Nothing depends on them, so a guest's Undo passes over.

    Every Undo passes over a step that would seat someone twice, as it may once people have been merged.
    """
    for change in _undoable(match):
        if (as_owner or not needs_owner(change)) and not would_seat_twice(match, change.before):
            return change
    return None


def _undoable(match: Match) -> Iterator[Change]:
    """Newest first. The newest of all is usually in memory, and usually the answer."""
    if not (latest := latest_change(match)):
        return
    if latest.undoable:
        yield latest
    yield from match.changes.filter(undoable=True, pk__lt=latest.pk).order_by("-id").iterator(20)


def needs_owner(change: Change) -> bool:
    return any(field in change.before.get("match", ()) for field in _DETAILS)


def crowned_by_undo(change: Change) -> list[int]:
    """The seats that would win if the change were undone, unless they win already."""
    return list(change.told.get("dethroned", ()))


@dataclass(frozen=True)
class Undo(Command):
    change_id: int  # the change that the button named, which must still be the newest
    as_owner: bool = field(default=True, kw_only=True)
    undoable = False

    def decide(self, match: Match, scored: Scored) -> Edit | None:
        change = next_to_undo(match, as_owner=self.as_owner)
        if not change or change.pk != self.change_id:
            raise _not_undone(match)
        # What was passed over for seating someone twice must not come up later, out of order.
        newer = match.changes.filter(undoable=True, pk__gt=change.pk)
        spent = [change.pk, *(each.pk for each in newer if not needs_owner(each))]
        Change.objects.filter(pk__in=spent).update(undoable=False)
        return _undoing(change)


undo = as_function(Undo)


@dataclass(frozen=True)
class LateUndo(Undo):
    """An Undo that waited on a phone, so other phones' changes may have come after the one that it names."""

    key: str = ""  # of the waiting deal or command that made the change, in place of its id

    def decide(self, match: Match, scored: Scored) -> Edit | None:
        named = Q(token=self.key) | Q(token__startswith=f"{self.key}.") if self.key else Q(pk=self.change_id)
        if not (change := match.changes.filter(named, undoable=True).order_by("pk").last()):
            return None
        if change == next_to_undo(match, as_owner=self.as_owner):
            return Undo(self.token, change.pk, as_owner=self.as_owner).decide(match, scored)
        # Later deals may rest on who sits where.
        reseats = any({"voided", "members"} & set(each) for each in change.before.get("players", {}).values())
        if reseats or (needs_owner(change) and not self.as_owner):
            raise _not_undone(match)
        _check_fits(change.before, scored.sheet)
        Change.objects.filter(pk=change.pk).update(undoable=False)
        return _undoing(change)


def _check_fits(patch: Patch, sheet: Sheet) -> None:
    """Rules and deals from before may not go with those that have come since."""
    sheet = changing.under(sheet, patch.get("settings", {}))
    for key, deal in patch.get("deals", {}).items():
        if deal:
            held = {int(seat): entry for seat, entry in deal["held"].items()}
            check_deal(deal_of(key, deal["method"], deal["out"], deal["dealer"], held), sheet)


def _undoing(change: Change) -> Edit:
    undone = {key: fact for key, fact in change.told.items() if key not in ("news", "dethroned")}
    return Edit(change.before, event=event("undone", undone=undone))


def _not_undone(match: Match) -> Conflict:
    since = latest_change(match)
    return Conflict(refusals.NOT_UNDONE(since=log_line(since.told) if since else ""), "changed")
