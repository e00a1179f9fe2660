"""Giving a match a new revision. Whatever changes a match or its rows must, or caches and phones miss it."""

from collections.abc import Iterable

from django.db import transaction
from django.dispatch import Signal

from ..models import Match, new_id
from .bulk import Bulk

# Sent once the transaction has committed, with `match_ids`.
revised = Signal()


def revise(*matches: Match) -> None:
    """The caller holds the matches' locks, and saves their `revision` in the same transaction."""
    for match in matches:
        match.revision = new_id()
    ids = [match.pk for match in matches]
    transaction.on_commit(lambda: revised.send(Match, match_ids=ids))


def revise_stored(match_ids: Iterable[int]) -> None:
    """For when something that the matches show has changed, and their own rows have not."""
    with transaction.atomic():
        locked = Match.objects.select_for_update(no_key=True).filter(pk__in=list(match_ids))
        matches = list(locked.order_by("pk").only("pk"))
        revise(*matches)
        Bulk(Match, "revision").save(matches)
