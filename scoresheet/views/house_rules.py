"""The house rules, the switch of method, and Play on."""

from collections.abc import Callable
from functools import partial
from typing import Any
from urllib.parse import urlencode

from django.http import HttpRequest, HttpResponse
from django.middleware.csrf import get_token
from django.shortcuts import redirect
from django.utils.html import format_html
from django.views.decorators.http import require_http_methods, require_POST, require_safe

from .. import scoring
from ..access import Role, Visit, match_view
from ..forms.house_rules import AnswersForm, RulesForm, setting_fields
from ..forms.own_rules import Editor, OwnRuleForm, own_rule_form
from ..forms.tokens import write_token
from ..models import new_key
from ..presenters.board import board_of
from ..presenters.faces import seat_faces
from ..presenters.questions import questions_context
from ..presenters.rules_screen import RulesScreen, hidden_fields
from ..presenters.switch import switch_context
from ..rules import Refused, changing
from ..rules.changing import Changes
from ..services.foretelling import MovedOn
from ..services.house_rules import ChangeRules, PlayOn
from ..services.questions import Answers, AskPeople, AskReading
from ..services.writing import Command
from .board import done, show
from .changing import asking_first, status_of


def _screen(request: HttpRequest, visit: Visit, closing: bool = False) -> RulesScreen:
    """Its forms change this match. With `closing` the panel then closes."""
    board = board_of(visit)
    fields = {"csrfmiddlewaretoken": get_token(request), "token": new_key(), "winners": ""}
    fields |= {"close": ""} if closing else {}
    sends = format_html('method="post" action="{0}" hx-post="{0}"', board.routes["rules"])
    return RulesScreen(board.scored.sheet.rules, sends, hidden_fields(fields.items()))


def _panel(
    request: HttpRequest,
    visit: Visit,
    changed: str = "",
    refusal: Refused | None = None,
    editor: Editor | None = None,
) -> HttpResponse:
    screen, status = _screen(request, visit).html(changed, editor), status_of(refusal) if refusal else 200
    return show(request, visit, "rules", status, screen=screen, refusal=refusal, editor=editor)


def _changed(request: HttpRequest, visit: Visit, changed: str) -> HttpResponse:
    if request.htmx:
        return _panel(request, visit, changed)
    return redirect(f"{request.path}?{urlencode({'changed': changed})}#rule-{changed}")


def _asking(request: HttpRequest, visit: Visit, command: Callable[[Answers], Command]) -> HttpResponse | None:
    """Make the change, or return the panel that asks about the people whom it affects."""
    refusal = None
    try:
        answers = AnswersForm(request.POST, scoring.score(visit.match)).answers()
    except Refused as mistyped:
        answers, refusal = Answers(), mistyped
    try:
        return asking_first(request, visit, command(answers))
    except AskPeople as ask:
        carried = setting_fields(request.POST)
        carried |= {"winners": request.POST.get("winners", "")} if "winners" in request.POST else {}
        context = questions_context(ask, request.POST, seat_faces(visit.match)) | {
            "carried": carried,
            "refusal": refusal,
        }
        return show(request, visit, "questions", 422 if refusal else 200, action=request.path, **context)


def _preview(request: HttpRequest, visit: Visit, asked: Changes, **context: Any) -> HttpResponse:
    """The switch that `asked` holds. If another phone has made it meanwhile, the way back."""
    scored = scoring.score(visit.match)
    switch: Changes = {"scoringMode": scored.sheet.rules.method.other.value}
    if changing.reconciled(scored.sheet.rules, asked).get("scoringMode") == switch["scoringMode"]:
        switch = {key: value for key, value in asked.items() if key != "rescoreHands"}
    # The rule button asks for nothing, and its panel offers the target too.
    context |= (
        {"query": urlencode(switch)} if asked else {"target": _screen(request, visit, closing=True).target()}
    )
    context |= switch_context(scored, switch)
    return show(request, visit, "method", **context)


def _own_rule(request: HttpRequest, visit: Visit, form: OwnRuleForm) -> HttpResponse:
    if not form.writes:
        return _panel(request, visit, editor=form.editor())
    try:
        questions = _asking(request, visit, partial(form.command, write_token(request)))
    except Refused as refusal:
        return _panel(request, visit, refusal=refusal, editor=form.editor(refusal))
    return questions or _changed(request, visit, "own")


@match_view(Role.SCORER)
@require_http_methods(["GET", "POST"])
def rules(request: HttpRequest, visit: Visit) -> HttpResponse:
    if request.method == "GET":
        return _panel(request, visit, request.GET.get("changed", ""))
    in_force, changed = scoring.score(visit.match).sheet.rules, next(iter(setting_fields(request.POST)), "")
    if own := own_rule_form(request.POST, in_force):
        return _own_rule(request, visit, own)
    try:
        asked, token = RulesForm(request.POST, in_force).changes(), write_token(request)
        questions = _asking(request, visit, lambda answers: ChangeRules(token, asked, answers))
    except AskReading as ask:
        return _preview(request, visit, ask.asked)
    except MovedOn as refusal:
        return _preview(request, visit, asked, status=409, refusal=refusal)
    except Refused as refusal:
        return _panel(request, visit, changed, refusal)
    if questions or "rescoreHands" in asked or "close" in request.POST:
        return questions or done(request, visit)
    return _changed(request, visit, changed)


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
    questions = _asking(request, visit, lambda answers: PlayOn(token, answers))
    return questions or done(request, visit)
