"""The page on which a file is chosen, and on which one that cannot be read is refused."""

from contextlib import suppress
from typing import Any

from django.db.models import Count, Min
from django.http import HttpRequest, HttpResponse, QueryDict
from django.shortcuts import render

from .. import access
from ..models import Match, Upload
from ..rules import Refused
from ..services.uploads import source_of
from ..text.households import household_name
from ..transfer.sizes import MAX_SHEET
from ..transfer.text import ENCODINGS


def start_page(request: HttpRequest, error: str = "", upload: Upload | None = None) -> HttpResponse:
    """With `upload`, the refused text is back in its box, or the refused file needs no choosing again."""
    held = access.households(request)
    played = Match.objects.filter(group__in=held, binned_at=None).values_list("group")
    spans = {pk: (since, count) for pk, since, count in played.annotate(Min("started_at"), Count("pk"))}
    context: dict[str, Any] = {
        "error": error,
        "text": request.POST.get("text", ""),
        "households": [
            (group.pk, household_name(group, alone=len(held) == 1), *spans.get(group.pk, (None, 0)))
            for group in held
        ],
    }
    if upload:
        with suppress(Refused):
            context |= _as_it_was_sent(upload)
    return render(request, "transfer/import.html", context, status=422 if error else 200)


def _as_it_was_sent(upload: Upload) -> dict[str, Any]:
    source = source_of(upload)
    if not upload.name:
        return {"text": source.whole().decode(errors="replace")} if source.size <= 2 * MAX_SHEET else {}
    encodings = ENCODINGS if source.may_be_legacy_text else {}
    return {"kept": upload, "encodings": encodings, "encoding": QueryDict(upload.choices).get("encoding")}
