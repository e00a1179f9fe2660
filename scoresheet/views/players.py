"""The panels for people who come, go and move."""

from collections.abc import Callable
from typing import Any

from django.http import Http404, HttpRequest, HttpResponse
from django.views.decorators.http import require_http_methods, require_safe

from .. import scoring
from ..access import Role, Visit, match_view
from ..forms.house_rules import read_hands
from ..forms.numbers import whole_number
from ..forms.tokens import write_token
from ..models import Person
from ..presenters.questions import missed_hands
from ..review.ordering import in_name_order
from ..rules import Refused, seating
from ..rules.names import clean_name
from ..services import players
from ..services.members import members_by_seat
from .board import CLOSED, done, show
from .changing import asking_first, attempt, status_of

MAX_TEAM = 20
# What each button does, and the panel that follows it.
_BUTTONS: dict[str, tuple[Callable[..., object], tuple[object, ...], str]] = {
    "leave": (players.set_left, (True,), CLOSED),
    "sit": (players.set_sitting_out, (True,), CLOSED),
    "play": (players.set_sitting_out, (False,), CLOSED),
    "deal": (players.set_dealer, (), CLOSED),
    "up": (players.move, (-1,), "players"),
    "down": (players.move, (1,), "players"),
}


def _save_column(
    request: HttpRequest, visit: Visit, panel: str, save: Callable[[list[str], int], object], **context: Any
) -> HttpResponse:
    """Read a column's names and starting score, and keep them on screen if they are refused."""
    typed, start = request.POST.getlist("name"), request.POST.get("starting_score", "")
    try:
        names = [clean_name(name) for name in [name for name in typed if name.strip()] or [""]]
        if len(names) > MAX_TEAM:
            raise Refused(f"A team can have up to {MAX_TEAM} people.")
        score = whole_number(start, "The starting score")
        return asking_first(request, visit, lambda: save(names, score)) or done(request, visit)
    except Refused as refusal:
        return show(
            request, visit, panel, status_of(refusal), names=typed, start=start, refusal=refusal, **context
        )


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
        token = write_token(request)
        return _save_column(
            request, visit, "join", lambda *column: players.join(match, token, *column), **shown
        )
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
        return attempt(request, visit, lambda: players.set_left(match, token, seat_id, False, hands))
    if button := _BUTTONS.get(request.POST.get("do", "")):
        service, arguments, panel = button
        return attempt(request, visit, lambda: service(match, token, seat_id, *arguments), panel)
    was = {"was_names": request.POST.getlist("was_name"), "was_start": request.POST.get("was_start", "")}

    def save(names: list[str], start: int) -> None:
        # Only what was changed here, since another phone may have changed the rest.
        new_names, new_start = names != was["was_names"], str(start) != was["was_start"]
        players.amend(match, token, seat_id, names if new_names else None, start if new_start else None)

    return _save_column(request, visit, "player", save, **shown, **was)
