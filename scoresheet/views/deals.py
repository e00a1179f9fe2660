"""Deals as the pad sends them. A refusal goes back as JSON, since the pad keeps its own input."""

from collections.abc import Callable
from dataclasses import replace

from django.http import Http404, HttpRequest, HttpResponse, JsonResponse
from django.views.decorators.http import require_http_methods, require_POST

from .. import scoring
from ..access import Role, Visit, match_view
from ..forms.numbers import row_id, row_ids
from ..forms.pad import read_deal, read_sender
from ..forms.tokens import raw_token, write_token
from ..forms.told import read_told
from ..models import Deal
from ..presenters.pad import deal_state, refusal_state
from ..rules import Method, Refused
from ..services import corrections, deals, house_rules
from ..services.foretelling import foretold
from . import plain_deals
from .board import done
from .changing import attempt, status_of
from .errors import from_script


def _answer(request: HttpRequest, visit: Visit, key: str, write: Callable[[], object]) -> HttpResponse:
    try:
        with foretold(visit.match, read_told(request.POST)):
            write()
    except Refused as refusal:
        scored = scoring.score(visit.match)
        return JsonResponse(refusal_state(refusal, visit.match, scored, key), status=status_of(refusal))
    return done(request, visit, panel="")


@match_view(Role.SCORER)
@require_POST
def add(request: HttpRequest, visit: Visit) -> HttpResponse:
    match, data = visit.match, request.POST

    def write() -> None:
        key = raw_token(request)
        if "withdraw" in data:
            deals.withdraw_deal(match, key, seen=data.get("seen"), instead=data.get("instead", ""))
            return
        deal = read_deal(data, scoring.score(match), key)
        if "play_on" in data:
            house_rules.play_on(match, f"{key}-play-on", ask=False)
        deals.add_deal(
            match,
            deal,
            after=data.get("after"),
            rules_seen=data.get("rules"),
            edits=min(row_id(data.get("edits", "0")), 9999),
            sender=read_sender(data),
            sat_out=row_ids(data, "sat_out"),
            seen=data.get("seen"),
        )

    return _answer(request, visit, data.get("token", ""), write)


@match_view(Role.SCORER)
@require_http_methods(["GET", "POST"])
def correct(request: HttpRequest, visit: Visit, key: str) -> HttpResponse:
    """To a script, the deal as JSON and its correction from the pad; otherwise the plain form."""
    match = visit.match
    if not (stored := Deal.objects.filter(match=match, key=key).first()):
        raise Http404
    if not from_script(request):
        return plain_deals.correct(request, visit, stored)
    scored = scoring.score(match)
    if request.method == "GET":
        if not (row := scored.row(key)):
            raise Refused("That deal has just been removed.")
        return JsonResponse(deal_state(row))

    def write() -> None:
        deal = replace(read_deal(request.POST, scored, key, Method(stored.method)), dealer=stored.dealer_id)
        sat_out = row_ids(request.POST, "sat_out") or ()
        corrections.correct_deal(match, write_token(request), deal, request.POST.get("seen"), sat_out)

    return _answer(request, visit, key, write)


@match_view(Role.SCORER)
@require_POST
def remove(request: HttpRequest, visit: Visit, key: str) -> HttpResponse:
    if not Deal.objects.filter(match=visit.match, key=key).exists():
        raise Http404

    def write() -> None:
        corrections.remove_deal(visit.match, write_token(request), key, request.POST.get("seen"))

    return _answer(request, visit, key, write) if from_script(request) else attempt(request, visit, write)
