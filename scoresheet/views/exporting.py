"""Downloads of a match, and of a whole household."""

import re
from collections.abc import Iterator
from dataclasses import replace
from itertools import islice

from django.http import Http404, HttpRequest, HttpResponse, HttpResponseBase, StreamingHttpResponse
from django.utils import timezone
from django.utils.http import content_disposition_header
from django.views.decorators.http import require_safe

from .. import access
from ..access import Role, Visit, match_view
from ..forms.zones import request_zone
from ..models import Group
from ..services import heavy
from ..services.exporting import (
    faces_of,
    household_of,
    is_large,
    people_of,
    record_of,
    records_in_batches,
    version_needed,
)
from ..transfer.csv_export import csv_bytes
from ..transfer.json_export import household_pieces, household_text, match_text
from .waiting import patience, please_wait

_JSON = "application/json; charset=utf-8"


@match_view(Role.WATCHER)
@require_safe
def match_json(request: HttpRequest, visit: Visit) -> HttpResponse:
    # Alone in a file it comes back as a match to look at, and it names no other match of the household.
    record = replace(record_of(visit.match), binned_at=None, rematch_of="")
    return _download(match_text(record), _JSON, f"{_stem(request, visit)}.json")


@match_view(Role.WATCHER)
@require_safe
def match_csv(request: HttpRequest, visit: Visit) -> HttpResponse:
    return _download(
        csv_bytes(record_of(visit.match)), "text/csv; charset=utf-8", f"{_stem(request, visit)}.csv"
    )


@require_safe
def household(request: HttpRequest, pk: int) -> HttpResponseBase:
    if not (group := next((group for group in access.households(request) if group.pk == pk), None)):
        raise Http404
    name = f"cardzo-household-{timezone.localdate(timezone=request_zone(request))}.json"
    if not is_large(group):
        return _download(household_text(household_of(group)), _JSON, name)
    blocks = _in_its_turn(group, patience(request))
    try:
        next(blocks)
    except heavy.Busy:
        return please_wait(request, download=True)
    return StreamingHttpResponse(blocks, _JSON, headers=_attached(name))


def _in_its_turn(group: Group, seconds: float) -> Iterator[str]:
    """Yields nothing but "" until it has the turn, which closing the response gives back."""
    with heavy.turn(seconds) as turn:
        yield ""
        records, version = records_in_batches(group), version_needed(group)
        pieces = household_pieces(people_of(group), records, group.name, faces_of(group), version)
        while block := "".join(islice(pieces, 20)):
            turn.renew()
            yield block


def _stem(request: HttpRequest, visit: Visit) -> str:
    """Only letters and digits of the title reach the file's name."""
    words = re.findall(r"[^\W_]+", visit.match.title[:40].lower())
    day = timezone.localdate(visit.match.started_at, request_zone(request))
    return "-".join(["cardzo", day.isoformat(), *words])


def _download(content: str | bytes, content_type: str, name: str) -> HttpResponse:
    return HttpResponse(content, content_type, headers=_attached(name))


def _attached(name: str) -> dict[str, str]:
    return {"Content-Disposition": content_disposition_header(True, name) or "attachment"}
