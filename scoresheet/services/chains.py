"""A match and its rematches form a chain, which has one current match."""

from collections import defaultdict
from datetime import timedelta
from typing import Any

from django.db.models import Q
from django.utils import timezone

from ..models import Change, Match

EVENING = timedelta(hours=8)


def chain_of(match: Match) -> set[int]:
    """The ids of all the matches that rematches join to this one, in either direction."""
    rematches = Match.objects.filter(group=match.group_id, rematch_of__isnull=False)
    neighbours: dict[Any, set[Any]] = defaultdict(set)
    for later, earlier in rematches.values_list("pk", "rematch_of"):
        neighbours[later].add(earlier)
        neighbours[earlier].add(later)
    chain, unvisited = {match.pk}, [match.pk]
    while unvisited:
        found = neighbours[unvisited.pop()] - chain
        chain |= found
        unvisited += found
    return chain


def current_match(match: Match) -> Match:
    """The newest of its chain, if that was started or played this evening. Otherwise the match itself."""
    later = [pk for pk in chain_of(match) if pk > match.pk]
    since = timezone.now() - EVENING
    tonight = Q(started_at__gte=since) | Q(changes__made_at__gte=since)
    return Match.objects.filter(tonight, pk__in=later, binned_at=None).order_by("id").last() or match


def tells_of_next_match(change: Change | None) -> bool:
    if not change or change.told["kind"] not in ("rematch_started", "started_afresh"):
        return False
    return change.made_at >= timezone.now() - EVENING


def follows_tonight(later: Match, match: Match) -> bool:
    """Whether rematches that all started this evening lead from `match` to `later`."""
    tonight = Match.objects.filter(group=match.group_id, started_at__gte=timezone.now() - EVENING)
    before: dict[int | None, int | None] = dict(tonight.values_list("pk", "rematch_of"))
    step: int | None = later.pk
    while step in before and step != match.pk:
        step = before.pop(step)
    return step == match.pk
