"""The one-time token of a write."""

import hashlib
import re

from django.http import HttpRequest
from django.middleware.csrf import get_token

from ..rules import Refused
from ..text.refusals import NO_TOKEN

TOKEN = re.compile(r"[A-Za-z0-9_-]{8,64}")


def raw_token(request: HttpRequest) -> str:
    return checked_token(request.POST.get("token", ""))


def checked_token(token: str) -> str:
    if not TOKEN.fullmatch(token):
        raise Refused(NO_TOKEN())
    return token


def browser_token(request: HttpRequest, token: str) -> str:
    """The same for one token from one browser, whatever else is sent with it."""
    return hashlib.sha256(repr((token, request.META.get("CSRF_COOKIE"))).encode()).hexdigest()


def write_token(request: HttpRequest) -> str:
    """The same for a repeat of this request, and for nothing else.

    A form that is sent again with other values is a new write. With the CSRF secret mixed in, so is the
    same token from another browser, which therefore learns nothing from it. A page's script names the write
    itself, so that it can send it again as a waiting command if the reply is lost.
    """
    # Elsewhere a token finds a household's key or an upload, so it must stay bound to its browser.
    in_a_match = request.resolver_match and "uid" in request.resolver_match.kwargs
    if in_a_match and TOKEN.fullmatch(key := request.headers.get("Cardzo-Key", "")):
        return key
    fields = sorted((name, values) for name, values in request.POST.lists() if name != "csrfmiddlewaretoken")
    parts = (raw_token(request), request.path, fields, request.META.get("CSRF_COOKIE"))
    return hashlib.sha256(repr(parts).encode()).hexdigest()


def browser_id(request: HttpRequest) -> str:
    """Tells one browser from another where no script runs. It grants nothing."""
    get_token(request)
    return hashlib.sha256(request.META["CSRF_COOKIE"].encode()).hexdigest()[:8]
