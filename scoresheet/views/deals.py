"""Deals as the pad sends them. A refusal goes back as JSON, since the pad keeps its own input."""

from collections.abc import Callable, Sequence
from dataclasses import replace

from django.http import Http404, HttpRequest, HttpResponse, JsonResponse, QueryDict
from django.views.decorators.http import require_http_methods, require_POST

from .. import scoring
from ..access import Role, Visit, match_view
from ..forms.pad import PadForm, deal_commands
from ..forms.played import PlayedForm
from ..forms.tokens import write_token
from ..forms.told import ToldForm
from ..models import Deal, Match
from ..presenters.pad import deal_state, refusal_state
from ..rules import Method, Refused
from ..services.corrections import RemoveDeal
from ..services.writing import Command, perform
from ..text.refusals import JUST_REMOVED
from . import plain_deals
from .board import done
from .changing import attempt, status_of


def carry_out(match: Match, data: QueryDict, commands: Sequence[Command]) -> None:
    played_at = PlayedForm(data).played_at() if "ago" in data else None
    perform(match, *commands, told=ToldForm(data).told(), played_at=played_at)


def _answer(
    request: HttpRequest, visit: Visit, key: str, read: Callable[[], Sequence[Command]]
) -> HttpResponse:
    try:
        carry_out(visit.match, request.POST, read())
    except Refused as refusal:
        scored = scoring.score(visit.match)
        return JsonResponse(refusal_state(refusal, visit.match, scored, key), status=status_of(refusal))
    return done(request, visit, panel="")


@match_view(Role.SCORER)
@require_POST
def add(request: HttpRequest, visit: Visit) -> HttpResponse:
    key = request.POST.get("token", "")
    return _answer(request, visit, key, lambda: deal_commands(request.POST, scoring.score(visit.match)))


@match_view(Role.SCORER)
@require_http_methods(["GET", "POST"])
def correct(request: HttpRequest, visit: Visit, key: str) -> HttpResponse:
    """To a script, the deal as JSON and its correction from the pad; otherwise the plain form."""
    if not (stored := Deal.objects.filter(match=visit.match, key=key).first()):
        raise Http404
    if not request.htmx:
        return plain_deals.correct(request, visit, stored)
    scored = scoring.score(visit.match)
    if request.method == "GET":
        if not (row := scored.row(key)):
            raise Refused(JUST_REMOVED())
        return JsonResponse(deal_state(row))

    def read() -> list[Command]:
        form = PadForm(request.POST, scored, Method(stored.method))
        return [form.correcting(write_token(request), replace(form.deal(key), dealer=stored.dealer_id))]

    return _answer(request, visit, key, read)


@match_view(Role.SCORER)
@require_POST
def remove(request: HttpRequest, visit: Visit, key: str) -> HttpResponse:
    if not Deal.objects.filter(match=visit.match, key=key).exists():
        raise Http404

    def read() -> list[Command]:
        return [RemoveDeal(write_token(request), key, request.POST.get("seen"))]

    return _answer(request, visit, key, read) if request.htmx else attempt(request, visit, read()[0])
