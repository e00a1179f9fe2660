"""What Home lists, at a cost that does not depend on how long the history is."""

from collections.abc import Sequence
from datetime import datetime
from typing import Any

from django.db.models import OuterRef, QuerySet, Subquery
from django.db.models.functions import Coalesce

from ..models import Change, Match
from .history import NEWEST_FIRST

MOST_IN_PLAY = 5
MOST_PAST = 10
MOST_TALLIED = 500  # an import can date thousands of matches on one day

# Each is one walk of an index, which a query for them all together would not be.
Sources = Sequence[QuerySet[Match]]


def newest_first(match: Match) -> tuple[datetime, int]:
    return match.started_at, match.pk


def in_play(sources: Sources) -> list[tuple[datetime, Match]]:
    """Each with the time of its last change, latest first."""
    changed = Change.objects.filter(match=OuterRef("pk")).order_by("-id").values("made_at")[:1]
    found: list[tuple[datetime, Match]] = [
        (match.touched, match)
        for source in sources
        for match in source.filter(state=Match.State.PLAYING)
        .annotate(touched=Coalesce(Subquery(changed), "started_at"))
        .order_by(*NEWEST_FIRST)[:MOST_IN_PLAY]
    ]
    return sorted(found, key=lambda each: each[0], reverse=True)[:MOST_IN_PLAY]


def past(sources: Sources) -> list[Match]:
    found = [
        match
        for source in sources
        for state in (Match.State.FINISHED, Match.State.ABANDONED)
        for match in source.filter(state=state).order_by(*NEWEST_FIRST)[:MOST_PAST]
    ]
    return sorted(found, key=newest_first, reverse=True)[:MOST_PAST]


def results_since(
    sources: Sources, since: datetime, tonight: datetime
) -> list[tuple[datetime, dict[str, Any]]]:
    """When each finished match started, and its summary. Nothing if there are too many to tally.

    A file with no date is dated at its import, so imports count for nothing tonight, as on the win.
    """
    found = [
        row
        for source in sources
        for row in source.filter(state=Match.State.FINISHED, started_at__gte=since)
        .exclude(imported=True, started_at__gte=tonight)
        .order_by(*NEWEST_FIRST)
        .values_list("started_at", "summary")[: MOST_TALLIED + 1]
    ]
    return found if len(found) <= MOST_TALLIED else []
