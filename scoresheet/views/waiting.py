"""Answers for a request that has to wait for heavy work."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render

from ..services import heavy
from ..transfer.household_file import Progress, unreported
from ..transfer.source import Source

BROWSER_SECONDS = 2
PROGRAM_SECONDS = 600


def patience(request: HttpRequest) -> float:
    """A browser is soon given a page that asks again by itself. A program may know no better than to wait."""
    is_visit = request.method == "GET" and "text/html" in request.headers.get("Accept", "")
    return BROWSER_SECONDS if is_visit or request.htmx else PROGRAM_SECONDS


@contextmanager
def turn_for(source: Source, seconds: float) -> Iterator[Progress]:
    """The turn, if this file needs it. Reporting progress keeps it."""
    if source.is_heavy:
        with heavy.turn(seconds) as turn:
            yield lambda done, total: turn.renew()
    else:
        yield unreported


def please_wait(request: HttpRequest, status: int = 503, **context: Any) -> HttpResponse:
    response = render(request, "transfer/progress.html", context, status=status)
    if request.method != "POST":
        response.headers["Refresh"] = "1"
    if status == 503:
        response.headers["Retry-After"] = "5"
    return response
