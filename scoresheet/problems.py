"""Pages that say what went wrong and what to do. Scripts get the same words as plain text."""

import logging
from typing import Any

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render

from cardzo import damage
from cardzo.advice import way_out

from .text import problems as words
from .text import say

logger = logging.getLogger(__name__)


def problem(request: HttpRequest, status: int, heading: str, advice: object, **context: Any) -> HttpResponse:
    """`advice` is a message, or an error that carries one."""
    if request.htmx:
        line = words.HEADING_AND_ADVICE(heading=heading, advice=say(advice))
        return HttpResponse(say(line), "text/plain; charset=utf-8", status)
    return render(request, "problem.html", {"title": heading, "advice": advice, **context}, status=status)


def not_found(request: HttpRequest) -> HttpResponse:
    return problem(request, 404, words.NOT_FOUND(), words.ASK_FOR_LINK(), paste=True)


def database_down(request: HttpRequest, error: Exception) -> HttpResponse:
    if fault := error if damage.is_damage(error) else damage.found():
        logger.error("%s", way_out(fault))
        return problem(request, 503, words.DAMAGED(), words.RESTORE(), resend=resendable(request))
    logger.error("The database refused a request: %s", error)
    return problem(request, 503, words.CANNOT_SAVE(), words.CHECK_DISK(), resend=resendable(request))


def resendable(request: HttpRequest) -> list[tuple[str, str]]:
    """What was typed, to be sent again with one tap. Never for a form that another site made."""
    if request.headers.get("Origin") != f"{request.scheme}://{request.get_host()}" or request.FILES:
        return []
    fields = request.POST.lists()
    return [(name, value) for name, values in fields for value in values if name != "csrfmiddlewaretoken"]
