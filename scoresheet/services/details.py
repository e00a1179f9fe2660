"""A match's title, note and date, and its way into and out of the bin."""

from collections.abc import Mapping
from dataclasses import dataclass

from django.db import transaction
from django.utils import timezone

from ..events import event
from ..models import Match
from ..rules import Refused
from ..scoring import Scored
from ..text import refusals
from .revisions import new_revision
from .writing import Command, Edit, as_function, lock


@dataclass(frozen=True)
class SetDetails(Command):
    details: Mapping[str, str]  # `started_at` is an ISO string in UTC

    def decide(self, match: Match, scored: Scored) -> Edit | None:
        stored = {"title": match.title, "note": match.note, "started_at": match.started_at.isoformat()}
        changes = {field: value for field, value in self.details.items() if value != stored[field]}
        return (
            Edit({"match": changes}, event=event("details_changed", fields=list(changes)))
            if changes
            else None
        )


@dataclass(frozen=True)
class SetBinned(Command):
    to_bin: bool
    undoable = False
    in_bin = True

    def decide(self, match: Match, scored: Scored) -> Edit | None:
        if self.to_bin == bool(match.binned_at):
            return None
        if self.to_bin:
            return Edit({"match": {"binned_at": timezone.now().isoformat()}}, event=event("binned"))
        return Edit({"match": {"binned_at": None}}, event=event("restored"))


set_details, set_binned = as_function(SetDetails), as_function(SetBinned)


def check_deletable(match: Match) -> None:
    if not match.binned_at:
        raise Refused(refusals.NOT_BINNED())


@transaction.atomic
def delete_for_good(match: Match) -> None:
    lock(match)  # another phone may be restoring it
    check_deletable(match)
    new_revision([match.pk])  # so that the phones which wait for news of it are told
    match.delete()
