"""The match page: whole for a visit, in parts for a script, and nothing for a poll with no news."""

from typing import Any

from django import forms
from django.http import HttpRequest, HttpResponse
from django.middleware.csrf import get_token
from django.shortcuts import redirect
from django.template.loader import render_to_string
from django.templatetags.static import static
from django.utils.safestring import SafeString
from django.views.decorators.http import require_safe

from ..access import Role, Visit, match_view
from ..models import new_key
from ..presenters.board import Board, board_of
from ..presenters.stencils import stencilled
from ..release import release
from ..rules import Refused
from ..text.board import NO_SUCH_DEAL
from .polling import is_for_many, unless_unchanged

CLOSED = "closed"
# Stands for a browser's CSRF token in parts that several share. It is random, so no name can contain it.
_ANY_BROWSER = new_key()


def show(
    request: HttpRequest, visit: Visit, panel: str = "", status: int = 200, **context: Any
) -> HttpResponse:
    """`panel` names a template to open under the standings. With none, an open panel is left as it is."""
    board = board_of(visit)
    context |= {"visit": visit, "match": visit.match, "board": board, "panel": panel}
    parts = _parts(request, visit, board, context)
    if panel == CLOSED or not (panel or request.htmx):
        parts += '<div id="panel"></div>'
    elif panel:
        parts += f'<div id="panel">{render_to_string(f"match/panels/{panel}.html", context, request)}</div>'
    parts += board.state
    if request.htmx:
        return HttpResponse(parts, status=status)
    return HttpResponse(_page(board, SafeString(parts), "" if panel == CLOSED else panel), status=status)


def _page(board: Board, parts: SafeString, panel: str) -> SafeString:
    # The page names its release and its files, so the stencil lasts only as long as they do.
    fixed = {"panel": panel, "over": board.scored.over, "files": (release(), static("js/match.js"))}
    routes = {name: board.routes[name] for name in ("match", "poll", "sheet")}
    return stencilled("match/page.html", fixed, title=board.match.title, parts=parts, **routes)


def _parts(request: HttpRequest, visit: Visit, board: Board, context: dict[str, Any]) -> str:
    """In the middle of a match, every phone of one role gets the same, but for its CSRF token."""

    def drawn(**extra: str) -> str:
        undo = board.undo if visit.is_owner else board.guests_undo
        return render_to_string("match/_parts.html", {**context, "undo": undo, "request": request, **extra})

    for_this_request = context.get("problem") or "sheet" in context
    # Tonight's tally depends on the device, and word of a newer match on the device and the time.
    if for_this_request or board.scored.over or board.one_and_done or board.has_moved_on:
        return drawn(csrf_token=get_token(request))
    if visit.role not in board.parts:
        # As bytes, since one emoji makes Python store a whole string at four bytes a letter.
        board.parts[visit.role] = drawn(csrf_token=_ANY_BROWSER).encode().split(_ANY_BROWSER.encode())
    pieces = board.parts[visit.role]
    # A reply for many phones holds no token. Their scripts take it from the cookie.
    token = get_token(request) if pieces[1:] and not is_for_many(request) else ""
    return token.encode().join(pieces).decode()


def done(request: HttpRequest, visit: Visit, panel: str = CLOSED) -> HttpResponse:
    """The answer to a write that worked."""
    return show(request, visit, panel) if request.htmx else redirect(visit.match)


@match_view(Role.WATCHER)
@require_safe
def page(request: HttpRequest, visit: Visit) -> HttpResponse:
    get_token(request)  # the pad posts with the cookie, on a page that may have no form
    return show(request, visit, CLOSED)


@match_view(Role.WATCHER)
@require_safe
def sheet(request: HttpRequest, visit: Visit) -> HttpResponse:
    """The match with its older deals, from the number in `from` on."""
    try:
        first = forms.IntegerField(min_value=1).clean(request.GET.get("from", "1"))
    except forms.ValidationError:
        raise Refused(NO_SUCH_DEAL()) from None
    get_token(request)
    return show(request, visit, sheet=board_of(visit).sheet_from(first))


@match_view(Role.WATCHER)
@require_safe
@unless_unchanged
def poll(request: HttpRequest, visit: Visit) -> HttpResponse:
    return show(request, visit)


@match_view(Role.WATCHER)
@require_safe
def menu(request: HttpRequest, visit: Visit) -> HttpResponse:
    return show(request, visit, "menu")


@match_view(Role.SCORER)
@require_safe
def stop(request: HttpRequest, visit: Visit) -> HttpResponse:
    return show(request, visit, "stop")
