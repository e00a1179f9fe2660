"""A household's careers, carried on from a remembered point so that old matches are not read every time."""

import hashlib
from collections import defaultdict

from django.core.cache import cache
from django.db.models import QuerySet

from ..models import Group, Match
from .careers import Career, add_results
from .results import counting, results

STRIDE = 50  # the checkpoint moves on by this many matches
RECENT = 10  # and stays behind these, which may still be in play


def household_careers(group: Group) -> defaultdict[int, Career]:
    """By person id."""
    matches = counting(Match.objects.filter(group=group))
    revisions = list(matches.values_list("pk", "revision"))
    old = max(len(revisions) - RECENT, 0) // STRIDE * STRIDE
    by_person = _up_to(matches[:old], revisions[:old]) if old else defaultdict(Career)
    add_results(by_person, results(matches[old:]))
    return by_person


def _up_to(matches: QuerySet[Match], revisions: list[tuple[int, str]]) -> defaultdict[int, Career]:
    # Any change to an old match gives another key, so processes need not tell each other of changes.
    # It holds the ids too, since matches that changed together share a revision.
    key = f"careers-{hashlib.sha256(repr(revisions).encode()).hexdigest()}"
    by_person: defaultdict[int, Career] | None = cache.get(key)
    if by_person is None:
        by_person = defaultdict(Career)
        add_results(by_person, results(matches))
        if list(matches.values_list("pk", "revision")) == revisions:  # none changed while being read
            cache.set(key, by_person, timeout=None)
    return by_person
