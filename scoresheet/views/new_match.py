"""Setting up a match: its people, its rules, and the start."""

from typing import Any
from urllib.parse import urlencode

from django.db import transaction
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.utils.html import format_html
from django.views.decorators.http import require_http_methods, require_safe

from .. import access, limits
from ..forms.new_match import NewMatchForm, Table, rules_field
from ..forms.tokens import write_token
from ..models import Group
from ..presenters.new_match import in_brief, table_context
from ..presenters.rules_screen import RulesScreen, hidden_fields
from ..rules import HouseRules, Refused
from ..services.starting import start_match, usual_rules
from .households import household_for_write


def blank_form(household: Group | None) -> dict[str, Any]:
    """For `home/_new_match.html`."""
    return table_context(Table([], "", False), household) | {"brief": in_brief(usual_rules(household))}


def _page(
    request: HttpRequest,
    household: Group | None,
    form: NewMatchForm,
    table: Table,
    refusal: Refused | None = None,
) -> HttpResponse:
    try:
        rules = form.chosen_rules()
    except Refused as mistaken:
        rules, refusal = form.rules_before, refusal or mistaken
    context = table_context(table, household) | {
        "household": household,
        "brief": in_brief(rules),
        # Left blank, the match takes the household's latest rules when it starts.
        "rules": rules_field(rules) if form.data.get("rules") or rules != form.usual else "",
        "refusal": refusal,
        "was_sent": bool(form.data),
    }
    return render(request, "home/new_match.html", context, status=422 if refusal else 200)


def _fields(table: Table, rules: HouseRules) -> list[tuple[str, str]]:
    return [*table.as_fields(), ("rules", rules_field(rules))]


@require_http_methods(["GET", "POST"])
def start(request: HttpRequest) -> HttpResponse:
    """Without script, adding or removing a name is a post too."""
    household, data = (
        access.chosen_household(request),
        request.POST if request.method == "POST" else request.GET,
    )
    form = NewMatchForm(data, usual_rules(household))
    table = form.table()
    if request.method == "GET":
        return _page(request, household, form, table)
    try:
        if "toggle" in data:
            table.toggle(data.get("toggle", ""))
            return _page(request, household, form, table)
        table.seat_typed()
        if "to_rules" in data:
            return redirect(f"{reverse('start_rules')}?{urlencode(_fields(table, form.chosen_rules()))}")
        return _page(request, household, form, table) if "add" in data else _start(request, form, table)
    except Refused as refusal:
        return _page(request, household, form, table, refusal)


def _start(request: HttpRequest, form: NewMatchForm, table: Table) -> HttpResponse:
    columns, rules, token = table.columns(), form.starting_rules(), write_token(request)
    limits.spend(request, "matches")
    with transaction.atomic():  # a refused match founds no household
        group = household_for_write(request)
        response = redirect(start_match(group, token, columns, rules))
    access.grant(request, response, access.HOUSEHOLDS_COOKIE, group.key)
    return response


@require_safe
def rules(request: HttpRequest) -> HttpResponse:
    """The rules screen before a match. Its address holds every choice, so Back and reload work."""
    form = NewMatchForm(request.GET, usual_rules(access.chosen_household(request)))
    table, refusal = form.table(), None
    try:
        chosen = form.chosen_rules()
    except Refused as mistaken:
        chosen, refusal = form.rules_before, mistaken
    fields = _fields(table, chosen)
    screen = RulesScreen(chosen, format_html('action="{}"', reverse("start_rules")), hidden_fields(fields))
    editor = form.editor(refusal)
    context = {
        "screen": screen.html(next(iter(form.settings), ""), editor),
        "carried": screen.carried,
        "query": urlencode(fields),
        "rules": rules_field(chosen),
        "brief": in_brief(chosen),
        "can_start": len(table.seated) > 1,
        "problem": None if editor else refusal,
    }
    return render(request, "home/rules.html", context, status=422 if refusal else 200)
