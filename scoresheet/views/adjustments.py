"""The panel that gives, corrects and removes penalties and bonuses."""

from collections.abc import Mapping

from django.http import HttpRequest, HttpResponse
from django.views.decorators.http import require_http_methods

from .. import scoring
from ..access import Role, Visit, match_view
from ..forms.adjustment import AdjustmentForm
from ..forms.tokens import raw_token, write_token
from ..presenters.adjustment import (
    effect_of,
    fields_of,
    if_none_would_count,
    newest_keys,
    opening_fields,
    panel_of,
)
from ..rules import Refused
from ..services.adjustments import RemoveAdjustment, find_adjustment
from ..services.conflicts import Conflict
from ..services.marks import adjustment_mark
from ..services.writing import Command
from ..text.refusals import ADJUSTMENT_GONE
from .board import CLOSED, done, show
from .changing import asking_first, status_of


@match_view(Role.SCORER)
@require_http_methods(["GET", "POST"])
def adjustment(request: HttpRequest, visit: Visit, key: str = "") -> HttpResponse:
    """Without a key, it is a new one. A GET with the form's fields shows what they would do."""
    if request.method == "POST":
        return _save(request, visit, key)
    sheet = scoring.score(visit.match).sheet
    if "kind" in request.GET:
        form = AdjustmentForm(request.GET)
        return _panel(request, visit, key, form.typed, form.seen, form.known)
    if not key:
        return _panel(request, visit, key, opening_fields(sheet))
    if stored := find_adjustment(sheet, key):
        return _panel(request, visit, key, fields_of(stored))
    return show(request, visit, CLOSED, 409, problem=Refused(ADJUSTMENT_GONE()))


def _save(request: HttpRequest, visit: Visit, key: str) -> HttpResponse:
    """What was typed stays on screen if it is refused."""
    form, token = AdjustmentForm(request.POST), write_token(request)
    try:
        if key and request.POST.get("do") == "remove":
            command: Command = RemoveAdjustment(token, key, form.seen)
        else:
            sheet = scoring.score(visit.match).sheet
            command = form.adjusting(token, key or form.new_key(raw_token(request), sheet))
        return asking_first(request, visit, command) or done(request, visit)
    except Refused as refusal:
        # Once the table has been told what another phone did, saving again goes through.
        kind = refusal.kind if isinstance(refusal, Conflict) else ""
        seen, known = None if kind == "corrected" else form.seen, None if kind == "twin" else form.known
        return _panel(request, visit, key, form.typed, seen, known, refusal)


def _panel(
    request: HttpRequest,
    visit: Visit,
    key: str,
    typed: Mapping[str, str],
    seen: str | None = None,
    known: str | None = None,
    refusal: Refused | None = None,
) -> HttpResponse:
    scored = scoring.score(visit.match)
    try:
        effect = effect_of(AdjustmentForm(typed).adjusting("", key).checked(scored.sheet), scored)
    except Refused:  # it is not filled in yet
        effect = "" if key else if_none_would_count(scored)
    if seen is None:
        seen = adjustment_mark(find_adjustment(scored.sheet, key))
    status = status_of(refusal) if refusal else 200
    shown = {"key": key, "action": request.path, "seen": seen, "effect": effect, "refusal": refusal}
    shown["known"] = newest_keys(scored.sheet) if known is None else known
    return show(request, visit, "adjustment", status, **shown, **panel_of(scored, typed))
