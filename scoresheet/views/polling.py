"""Polls: nothing while a match is unchanged, and behind the front door, a wait until it is not."""

from collections.abc import Collection
from functools import wraps
from itertools import islice
from typing import Any

from django.db import connection
from django.dispatch import receiver
from django.http import HttpRequest, HttpResponse

from cardzo.door import holding

from .. import access
from ..access import Visit
from ..services.revisions import revised

# The door asks this five times a second, for every match that a phone is waiting on.
_STATES = """
    SELECT played.id, played.revision, household.key
    FROM scoresheet_match played JOIN scoresheet_group household ON household.id = played.group_id
    WHERE played.id IN ({})
"""
_IDS_AT_ONCE = 900  # an old SQLite takes 999 values


def unless_unchanged(view: access.View) -> access.View:
    """Answer 204 while the match is at the revision in `seen`. With `wait`, only after so many seconds."""

    @holding.may_be_held
    @wraps(view)
    def polled(request: HttpRequest, visit: Visit) -> HttpResponse:
        unchanged = request.GET.get("seen") == visit.match.revision
        response = HttpResponse(status=204) if unchanged else view(request, visit)
        if holding.HOLD in request.META:
            response.headers["Cardzo-Wait"] = holding.LONGEST
            if unchanged and (seconds := _seconds(request.GET.get("wait", ""))):
                request.META[holding.HOLD] = _hold(request, visit, seconds)
        return response

    return polled


def _seconds(wait: str) -> int:
    return int(wait) if wait.isdecimal() and len(wait) < 10 else 0


def _hold(request: HttpRequest, visit: Visit, seconds: int) -> holding.Hold:
    # A match's own links are part of its revision. Its household's link is not.
    keys = access.held_keys(request, access.HOUSEHOLDS_COOKIE)
    seen, is_owner = visit.match.revision, visit.is_owner

    def is_same(state: tuple[str, str]) -> bool:
        revision, household_key = state
        return revision == seen and (household_key in keys) == is_owner

    return holding.Hold(seconds, visit.match.pk, _states, is_same)


def _states(match_ids: Collection[int]) -> dict[int, tuple[str, str]]:
    states: dict[int, tuple[str, str]] = {}
    rest = iter(match_ids)
    while ids := list(islice(rest, _IDS_AT_ONCE)):
        with connection.cursor() as cursor:
            cursor.execute(_STATES.format(",".join(["%s"] * len(ids))), ids)
            states |= {match_id: (revision, key) for match_id, revision, key in cursor.fetchall()}
    return states


@receiver(revised)
def _wake_phones(match_ids: list[int], **_: Any) -> None:
    holding.tell_of(match_ids)
