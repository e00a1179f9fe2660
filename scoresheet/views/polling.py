"""Polls: nothing while a match is unchanged, and behind the front door, a wait until it is not."""

from collections.abc import Collection, Mapping
from functools import wraps
from itertools import islice
from typing import Any
from urllib.parse import parse_qsl

from django.conf import settings
from django.db import connection
from django.dispatch import receiver
from django.http import HttpRequest, HttpResponse

from cardzo.door import holding

from ..access import View, Visit
from ..services.revisions import revised

# The door asks this five times a second, for every match that a phone is waiting on.
_STATES = """
    SELECT played.uid, played.id, played.revision, household.key, played.score_key, played.watch_key
    FROM scoresheet_match played JOIN scoresheet_group household ON household.id = played.group_id
    WHERE played.uid IN ({})
"""
_UIDS_AT_ONCE = 900  # an old SQLite takes 999 values
# With the cookies, these are all of a request that the reply to a poll depends on.
_SHAPE_A_REPLY = (
    *("REQUEST_METHOD", "PATH_INFO", "QUERY_STRING", "HTTP_HOST", "HTTP_X_FORWARDED_PROTO"),
    *("HTTP_ACCEPT_ENCODING", "HTTP_ACCEPT_LANGUAGE", "HTTP_HX_REQUEST"),
)
_State = tuple[str, int, str, str, str, str]
_uids: dict[int, str] = {}  # of those matches, by id


def unless_unchanged(view: View) -> View:
    """Answer 204 while the match is at the revision in `seen`. With `wait`, only after so many seconds."""

    @holding.held_by(_hold)
    @wraps(view)
    def polled(request: HttpRequest, visit: Visit) -> HttpResponse:
        unchanged = request.GET.get("seen") == visit.match.revision
        response = HttpResponse(status=204) if unchanged else view(request, visit)
        if holding.CAN_HOLD in request.META:
            response.headers["Cardzo-Wait"] = holding.LONGEST
        return response

    return polled


def _hold(environ: Mapping[str, Any], uid: str) -> holding.Hold | None:
    asked, cookies = dict(parse_qsl(environ["QUERY_STRING"])), environ.get("HTTP_COOKIE", "")
    seen, wait = asked.get("seen"), asked.get("wait", "")
    if not (seen and wait.isdecimal() and len(wait) < 10 and int(wait)):
        return None

    def keeps_waiting(state: _State) -> bool:
        """This decides only when to answer. Who may see what is for `access`, when the view runs."""
        _, _, revision, household_key, score_key, watch_key = state
        return revision == seen and (household_key in cookies or score_key in cookies or watch_key in cookies)

    links = frozenset(
        pair for pair in cookies.split("; ") if not pair.startswith(f"{settings.CSRF_COOKIE_NAME}=")
    )
    return holding.Hold(int(wait), uid, _states, keeps_waiting, (links, *map(environ.get, _SHAPE_A_REPLY)))


def is_for_many(request: HttpRequest) -> bool:
    """Whether the reply should leave out the CSRF token, so that a table's phones can share it."""
    return "wait" in request.GET and request.method == "GET"


def _states(uids: Collection[str]) -> dict[str, _State]:
    global _uids
    states: list[_State] = []
    rest = iter(uids)
    while some := list(islice(rest, _UIDS_AT_ONCE)):
        with connection.cursor() as cursor:
            cursor.execute(_STATES.format(",".join(["%s"] * len(some))), some)
            states += cursor.fetchall()
    _uids = {state[1]: state[0] for state in states}
    return {state[0]: state for state in states}


@receiver(revised)
def _wake_phones(match_ids: list[int], **_: Any) -> None:
    holding.tell_of(filter(None, map(_uids.get, match_ids)))
