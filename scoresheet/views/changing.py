"""Carrying out what a button on the match page asks for."""

from django.http import HttpRequest, HttpResponse

from ..access import Visit
from ..forms.told import TOLD_FIELDS, ToldForm, winners_field
from ..presenters.standings import in_a_line
from ..rules import Refused
from ..services.conflicts import Conflict
from ..services.foretelling import AskWinner
from ..services.writing import Command, perform
from .board import CLOSED, done, show


def status_of(refusal: Refused) -> int:
    return 409 if isinstance(refusal, Conflict) else 422


def carry_out(request: HttpRequest, visit: Visit, *commands: Command) -> None:
    """Refused if that would crown someone whom the page did not name."""
    perform(visit.match, *commands, told=ToldForm(request.POST).told())


def attempt(request: HttpRequest, visit: Visit, command: Command, panel: str = CLOSED) -> HttpResponse:
    """For a button with no input to keep: a refusal is told under the standings."""
    try:
        return asking_first(request, visit, command) or done(request, visit, panel)
    except Refused as refusal:
        return show(request, visit, panel, status_of(refusal), problem=refusal)


def asking_first(request: HttpRequest, visit: Visit, command: Command) -> HttpResponse | None:
    """Make the change, or return the panel that says who would win by it."""
    try:
        carry_out(request, visit, command)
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
