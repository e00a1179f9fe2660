"""The match page: whole for a visit, in parts for a script, and nothing for a poll with no news."""

from typing import Any

from django.http import HttpRequest, HttpResponse
from django.middleware.csrf import get_token
from django.shortcuts import redirect, render
from django.views.decorators.http import require_safe

from .. import access
from ..access import Role, Visit, match_view
from ..presenters.board import board_of
from ..presenters.tally import tonights_wins
from .errors import from_script

CLOSED = "closed"


def show(
    request: HttpRequest, visit: Visit, panel: str = "", status: int = 200, **context: Any
) -> HttpResponse:
    """`panel` names a template to open under the standings. With none, an open panel is left as it is."""
    board = board_of(visit)
    context |= {"visit": visit, "match": visit.match, "board": board, "panel": panel}
    context["undo"] = board.undo if visit.is_owner else board.guests_undo
    if panel and panel != CLOSED:
        context["panel_template"] = f"match/panels/{panel}.html"
    if board.one_and_done:
        context["tally"] = tonights_wins(request, visit)
    return render(
        request, "match/_parts.html" if from_script(request) else "match/page.html", context, status=status
    )


def done(request: HttpRequest, visit: Visit, panel: str = CLOSED) -> HttpResponse:
    """The answer to a write that worked."""
    return show(request, visit, panel) if from_script(request) else redirect(visit.match)


def unless_unchanged(view: access.View) -> access.View:
    """Answer 204 while the match is still at the revision that the phone names in `seen`."""

    def polled(request: HttpRequest, visit: Visit) -> HttpResponse:
        return (
            HttpResponse(status=204)
            if request.GET.get("seen") == visit.match.revision
            else view(request, visit)
        )

    return polled


@match_view(Role.WATCHER)
@require_safe
def page(request: HttpRequest, visit: Visit) -> HttpResponse:
    get_token(request)  # the pad posts with the cookie, on a page that may have no form
    return show(request, visit, CLOSED)


@match_view(Role.WATCHER)
@require_safe
@unless_unchanged
def poll(request: HttpRequest, visit: Visit) -> HttpResponse:
    return show(request, visit)


@match_view(Role.WATCHER)
@require_safe
def menu(request: HttpRequest, visit: Visit) -> HttpResponse:
    return show(request, visit, "menu")
