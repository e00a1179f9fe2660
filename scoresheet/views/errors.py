"""The views that Django calls when a request fails."""

from django.core.exceptions import RequestDataTooBig, TooManyFieldsSent
from django.http import HttpRequest, HttpResponse
from django.middleware.csrf import get_token

from .. import problems
from ..problems import problem
from ..text import problems as words


def bad_request(request: HttpRequest, exception: Exception) -> HttpResponse:
    if isinstance(exception, RequestDataTooBig | TooManyFieldsSent):
        return problem(request, 413, words.TOO_LARGE(), words.SEND_LESS())
    return problem(request, 400, words.UNREADABLE(), words.CHECK_ADDRESS())


def forbidden(request: HttpRequest, exception: Exception) -> HttpResponse:
    return problem(request, 403, words.FORBIDDEN(), exception, paste=True)


def not_found(request: HttpRequest, exception: Exception) -> HttpResponse:
    return problems.not_found(request)


def server_error(request: HttpRequest) -> HttpResponse:
    return problem(request, 500, words.CRASHED(), words.TRY_AGAIN())


def expired_form(request: HttpRequest, reason: str = "") -> HttpResponse:
    get_token(request)  # sets a fresh cookie, with which a script tries again unasked
    resend = problems.resendable(request)
    response = problem(request, 403, words.EXPIRED(), words.after_expiry(bool(resend)), resend=resend)
    response.headers["Cardzo-Expired"] = "1"
    return response
