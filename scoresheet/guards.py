"""Turning what no view could use into a message, and so too a refusal that a view lets through."""

import re

from django.db import DatabaseError, InterfaceError, InternalError, OperationalError
from django.http import HttpRequest, HttpResponse, UnreadablePostError

from cardzo import damage
from cardzo.door.bodies import FAULT, Fault, limit_of

from . import bodies, problems
from .access import View
from .limits import TooMany
from .models import Match
from .problems import problem
from .rules import Refused
from .text import problems as words

_FORMS = ("application/x-www-form-urlencoded", "multipart/form-data")
_UNSTORABLE = re.compile("[\0\ud800-\udfff]")


def finds_damage_itself(view: View) -> View:
    """Let a view answer even when the database has been emptied."""
    vars(view)["finds_damage"] = True
    return view


def before_view(request: HttpRequest, view: View) -> HttpResponse | None:
    return _unless_whole(request, view) or _unless_text(request) or _if_emptied(request, view)


def _unless_whole(request: HttpRequest, view: View) -> HttpResponse | None:
    length, limit = str(request.META.get("CONTENT_LENGTH") or "0"), limit_of(view)
    if not length.isdecimal() or len(length) > 12 or int(length) > limit:
        return problem(request, 413, words.TOO_LARGE(), words.takes_up_to(limit))
    if (fault := request.META.get(FAULT) or _parse(request, int(length))) is Fault.NO_ROOM:
        return problem(request, 503, words.NO_ROOM(), words.MAKE_ROOM())
    return problem(request, 400, words.CUT_OFF(), words.SEND_AGAIN()) if fault else None


def _parse(request: HttpRequest, length: int) -> Fault | None:
    bodies.insist_on(request, length)
    try:
        request.POST  # noqa: B018
    except UnreadablePostError:
        return Fault.CUT_OFF
    return None


def _unless_text(request: HttpRequest) -> HttpResponse | None:
    # Django would take it for an empty form, which can mean "clear this".
    has_body = int(request.META.get("CONTENT_LENGTH") or 0)
    if request.method == "POST" and has_body and request.content_type not in _FORMS:
        return problem(request, 400, words.UNREADABLE(), words.NOT_A_FORM())
    forms = (request.GET, request.POST)
    fields = (text for form in forms for key, texts in form.lists() for text in (key, *texts))
    if "\0" in request.path or any(map(_UNSTORABLE.search, fields)):
        return problem(request, 400, words.UNREADABLE(), words.NOT_TEXT())
    return None


def _if_emptied(request: HttpRequest, view: View) -> HttpResponse | None:
    """An open connection would not notice, and would go on saving deals that no restart can find."""
    if (file := damage.sqlite_file()) and damage.is_emptied(file) and not hasattr(view, "finds_damage"):
        return problems.database_down(request, damage.Damaged(damage.EMPTIED))
    return None


def after_error(request: HttpRequest, error: Exception) -> HttpResponse | None:
    if isinstance(error, Refused):
        return problem(request, 422, words.REFUSED(), error)
    if isinstance(error, TooMany):
        return problem(request, 429, words.TOO_MANY(), error)
    if isinstance(error, Match.DoesNotExist):  # deleted while this request was under way
        return problems.not_found(request)
    if isinstance(error, OperationalError | InterfaceError | InternalError) or type(error) is DatabaseError:
        return problems.database_down(request, error)
    return None
