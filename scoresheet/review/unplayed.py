"""Matches that never had a deal, which lists leave out.

They are hidden and never deleted: a phone may hold a link to one, or deals that are waiting for it.
"""

from datetime import timedelta

from django.db.models import Exists, OuterRef, Q
from django.utils import timezone

from ..models import Adjustment, Deal, Match

FIRST_DEAL_TAKES = timedelta(hours=1)


def worth_listing() -> Q:
    """For `filter`: a match that was played in, has a title or a note, or waits for its first deal."""
    now = timezone.now()
    # A match stored by release 1.0 may be dated in the future, and takes the place of none.
    newer = Match.objects.filter(
        group=OuterRef("group"), started_at__gt=OuterRef("started_at"), started_at__lte=now, binned_at=None
    )
    with_its_people = newer.filter(players__people__players__match=OuterRef("pk"))
    # Two tables of one household may start at once, and neither takes the place of the other.
    just_started = Q(started_at__gte=now - FIRST_DEAL_TAKES) & ~Exists(with_its_people)
    waiting = Q(state=Match.State.PLAYING) & (~Exists(newer) | just_started)
    its_own = Q(match=OuterRef("pk"))
    played_in = Exists(Deal.objects.filter(its_own)) | Exists(Adjustment.objects.filter(its_own))
    return played_in | ~Q(title="", note="") | waiting
