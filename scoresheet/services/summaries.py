"""Rebuilding summaries from the deals."""

from django.db import transaction

from .. import scoring
from ..models import Match
from ..summary import SUMMARY_FIELDS, summarise
from .revisions import revise_stored

_BATCH = 50  # the tables go on scoring between batches


def rebuild_summaries() -> tuple[int, int]:
    """Returns how many matches were read, and how many of their summaries had to change."""
    ids = list(Match.objects.order_by("pk").values_list("pk", flat=True))
    return len(ids), sum(_rebuild(ids[start : start + _BATCH]) for start in range(0, len(ids), _BATCH))


@transaction.atomic
def _rebuild(ids: list[int]) -> int:
    matches = list(Match.objects.select_for_update(no_key=True).filter(pk__in=ids).order_by("pk"))
    sheets, stale = scoring.load_sheets(matches), []
    for match in matches:
        before = [getattr(match, field) for field in SUMMARY_FIELDS]
        summarise(match, scoring.Scored(sheets[match.pk]))
        if before != [getattr(match, field) for field in SUMMARY_FIELDS]:
            stale.append(match)
    revise_stored(match.pk for match in stale)
    return Match.objects.bulk_update(stale, SUMMARY_FIELDS)
