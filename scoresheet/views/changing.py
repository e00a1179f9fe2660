"""Carrying out what a button on the match page asks for."""

from collections.abc import Callable

from django.http import HttpRequest, HttpResponse

from ..access import Visit
from ..forms.told import TOLD_FIELDS, read_told, winners_field
from ..presenters.standings import in_a_line
from ..rules import Refused
from ..services.foretelling import AskWinner, foretold
from ..services.writing import Conflict
from .board import CLOSED, done, show


def status_of(refusal: Refused) -> int:
    return 409 if isinstance(refusal, Conflict) else 422


def attempt(
    request: HttpRequest, visit: Visit, write: Callable[[], object], panel: str = CLOSED
) -> HttpResponse:
    """For a button with no input to keep: a refusal is told under the standings."""
    try:
        return asking_first(request, visit, write) or done(request, visit, panel)
    except Refused as refusal:
        return show(request, visit, panel, status_of(refusal), problem=refusal)


def asking_first(request: HttpRequest, visit: Visit, write: Callable[[], object]) -> HttpResponse | None:
    """Make the change, or return the panel that says who would win by it."""
    try:
        with foretold(visit.match, read_told(request.POST)):
            write()
    except AskWinner as ask:
        fields = [(name, value) for name, values in request.POST.lists() for value in values]
        return show(
            request,
            visit,
            "winner",
            question=ask,
            standings=in_a_line(ask.after, longest_name=12),
            winners=winners_field(ask.after.outcome.winners),
            carried=[field for field in fields if field[0] not in ("csrfmiddlewaretoken", *TOLD_FIELDS)],
            action=request.path,
        )
    return None
