"""The house rules, the switch of method, and Play on."""

from collections.abc import Callable
from typing import Any

from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.views.decorators.http import require_http_methods, require_POST, require_safe

from .. import scoring
from ..access import Role, Visit, match_view
from ..forms.house_rules import controls, read_answers, read_changes, setting_fields
from ..forms.tokens import write_token
from ..presenters.questions import questions_context
from ..presenters.switch import switch_context
from ..rules import Refused, changing
from ..rules.changing import Changes
from ..services import house_rules
from ..services.foretelling import MovedOn
from ..services.questions import Answers, AskPeople, AskReading
from .board import done, show
from .changing import asking_first, status_of
from .errors import from_script


def _panel(request: HttpRequest, visit: Visit, refusal: Refused | None = None) -> HttpResponse:
    sections = controls(scoring.score(visit.match).sheet.rules)
    beside = next(iter(setting_fields(request.POST)), "") if refusal else ""
    shown = any(control.setting.key == beside for _, section in sections for control in section)
    errors = {"refusal": refusal, "beside": beside} if shown else {"problem": refusal}
    return show(request, visit, "rules", status_of(refusal) if refusal else 200, sections=sections, **errors)


def _asking(request: HttpRequest, visit: Visit, write: Callable[[Answers], object]) -> HttpResponse | None:
    """Make the change, or return the panel that asks about the people whom it affects."""
    refusal = None
    try:
        answers = read_answers(request.POST, scoring.score(visit.match))
    except Refused as mistyped:
        answers, refusal = Answers(), mistyped
    try:
        return asking_first(request, visit, lambda: write(answers))
    except AskPeople as ask:
        carried = setting_fields(request.POST)
        carried |= {"winners": request.POST.get("winners", "")} if "winners" in request.POST else {}
        context = questions_context(ask, request.POST) | {"carried": carried, "refusal": refusal}
        return show(request, visit, "questions", 422 if refusal else 200, action=request.path, **context)


def _preview(request: HttpRequest, visit: Visit, asked: Changes, **context: Any) -> HttpResponse:
    """The switch that `asked` holds. If another phone has made it meanwhile, the way back."""
    scored = scoring.score(visit.match)
    switch: Changes = {"scoringMode": scored.sheet.rules.method.other.value}
    if changing.reconciled(scored.sheet.rules, asked).get("scoringMode") == switch["scoringMode"]:
        switch = {key: value for key, value in asked.items() if key != "rescoreHands"}
    return show(request, visit, "method", **switch_context(scored, switch) | context)


@match_view(Role.SCORER)
@require_http_methods(["GET", "POST"])
def rules(request: HttpRequest, visit: Visit) -> HttpResponse:
    if request.method == "GET":
        return _panel(request, visit)
    match = visit.match
    try:
        asked, token = read_changes(request.POST, scoring.score(match).sheet.rules), write_token(request)
        questions = _asking(
            request, visit, lambda answers: house_rules.change_rules(match, token, asked, answers)
        )
    except AskReading as ask:
        return _preview(request, visit, ask.asked)
    except MovedOn as refusal:
        return _preview(request, visit, asked, status=409, refusal=refusal)
    except Refused as refusal:
        return _panel(request, visit, refusal)
    if questions or "rescoreHands" in asked or "close" in request.POST:
        return questions or done(request, visit)
    return _panel(request, visit) if from_script(request) else redirect("rules", match.uid)


@match_view(Role.SCORER)
@require_safe
def method(request: HttpRequest, visit: Visit) -> HttpResponse:
    rules = scoring.score(visit.match).sheet.rules
    asked: Changes = {
        key: setting.parse(request.GET.get(key, ""))
        for key, setting in rules.settings.items()
        if key in request.GET
    }
    return _preview(request, visit, asked)


@match_view(Role.SCORER)
@require_POST
def play_on(request: HttpRequest, visit: Visit) -> HttpResponse:
    token = write_token(request)
    questions = _asking(request, visit, lambda answers: house_rules.play_on(visit.match, token, answers))
    return questions or done(request, visit)
