"""The panels for people who come, go and move."""

from collections.abc import Callable
from functools import partial
from typing import Any

from django.http import Http404, HttpRequest, HttpResponse
from django.views.decorators.http import require_http_methods, require_safe

from .. import scoring
from ..access import Role, Visit, match_view
from ..forms.column import ColumnForm
from ..forms.house_rules import read_hands
from ..forms.tokens import write_token
from ..models import Person
from ..presenters.questions import missed_hands
from ..review.ordering import in_name_order
from ..rules import Refused, seating
from ..services.members import members_by_seat
from ..services.players import MoveSeat, SetDealer, SetLeft, SetSittingOut
from ..services.writing import Command
from .board import CLOSED, done, show
from .changing import asking_first, attempt, status_of

# The command that each button gives, from a token and a seat, and the panel that follows it.
_BUTTONS: dict[str, tuple[Callable[[str, int], Command], str]] = {
    "leave": (partial(SetLeft, left=True), CLOSED),
    "sit": (partial(SetSittingOut, sitting_out=True), CLOSED),
    "play": (partial(SetSittingOut, sitting_out=False), CLOSED),
    "deal": (SetDealer, CLOSED),
    "up": (partial(MoveSeat, step=-1), "players"),
    "down": (partial(MoveSeat, step=1), "players"),
}


def _save_column(
    request: HttpRequest, visit: Visit, panel: str, read: Callable[[ColumnForm, str], Command], **context: Any
) -> HttpResponse:
    """What was typed stays on screen if it is refused."""
    form, token = ColumnForm(request.POST), write_token(request)
    try:
        return asking_first(request, visit, read(form, token)) or done(request, visit)
    except Refused as refusal:
        context |= form.typed | form.was
        return show(request, visit, panel, status_of(refusal), refusal=refusal, **context)


@match_view(Role.SCORER)
@require_safe
def table(request: HttpRequest, visit: Visit) -> HttpResponse:
    return show(request, visit, "players")


@match_view(Role.SCORER)
@require_http_methods(["GET", "POST"])
def join(request: HttpRequest, visit: Visit) -> HttpResponse:
    match = visit.match
    # A match link shows nobody else of the household.
    people = (
        Person.objects.filter(group=match.group_id, hidden=False) if visit.is_owner else Person.objects.none()
    )
    known = in_name_order(people.exclude(players__in=match.players.filter(voided=False)))
    scored = scoring.score(match)
    shown = {"known": known, "no_start": scored.over}
    if request.method == "POST":
        return _save_column(request, visit, "join", ColumnForm.joining, **shown)
    team = min(map(len, members_by_seat([match]).values()), default=1)
    start = seating.fair_start(scored.sheet, scored.outcome)
    return show(request, visit, "join", 200, names=[""] * team, start=start, **shown)


@match_view(Role.SCORER)
@require_http_methods(["GET", "POST"])
def player(request: HttpRequest, visit: Visit, seat_id: int) -> HttpResponse:
    match, scored = visit.match, scoring.score(visit.match)
    if not (seat := next((seat for seat in scored.sheet.seats if seat.id == seat_id), None)):
        raise Http404
    missed = missed_hands(seat, scored, request.POST) if seat.left and not scored.over else []
    names, start = members_by_seat([match]).get(seat_id, [seat.name]), seat.starting_score
    here = seating.is_here(seat)
    shown = {
        "seat": seat,
        "missed": missed,
        "can_return": not here if scored.over else seat.left,
        "can_leave": here or not (scored.over or seat.left),
    }
    stored = {"names": names, "start": start, "was_names": names, "was_start": start}
    if request.method == "GET":
        return show(request, visit, "player", 200, **shown, **stored)
    token = write_token(request)
    if request.POST.get("do") == "return":
        try:
            hands = read_hands(request.POST, seat)
        except Refused as refusal:
            return show(request, visit, "player", 422, hand_refusal=refusal, **shown, **stored)
        return attempt(request, visit, SetLeft(token, seat_id, False, hands))
    if button := _BUTTONS.get(request.POST.get("do", "")):
        command, panel = button
        return attempt(request, visit, command(token, seat_id), panel)
    return _save_column(request, visit, "player", partial(ColumnForm.changing, seat_id=seat_id), **shown)
