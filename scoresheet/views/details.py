"""A match's title, note and date; binning, restoring and deleting it."""

from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.views.decorators.http import require_http_methods, require_POST, require_safe

from .. import access
from ..access import Role, Visit, match_view
from ..forms.details import DetailsForm, shown_details
from ..forms.tokens import raw_token, write_token
from ..models import Match
from ..presenters.match_cards import match_cards
from ..rules import Refused
from ..services.details import SetBinned, SetDetails, check_deletable, delete_for_good
from ..services.writing import perform
from ..text import say


@match_view(Role.OWNER)
@require_http_methods(["GET", "HEAD", "POST"])
def details(request: HttpRequest, visit: Visit) -> HttpResponse:
    match, posted = visit.match, request.method == "POST"
    shown = shown_details(match)
    form = DetailsForm(request.POST) if posted else DetailsForm(initial=shown)
    if form.is_valid():
        try:
            perform(match, SetDetails(write_token(request), form.edits()))
            return redirect(match)
        except Refused as refusal:
            form.add_error(None, say(refusal))
    context = {"match": match, "form": form, "shown": request.POST if posted else shown}
    return render(request, "review/details.html", context, status=422 if posted else 200)


@match_view(Role.OWNER)
@require_POST
def move_to_bin(request: HttpRequest, visit: Visit) -> HttpResponse:
    perform(visit.match, SetBinned(write_token(request), to_bin=True))
    return redirect("bin")


@match_view(Role.OWNER)
@require_POST
def restore(request: HttpRequest, visit: Visit) -> HttpResponse:
    perform(visit.match, SetBinned(write_token(request), to_bin=False))
    return redirect(visit.match)


@match_view(Role.OWNER)
@require_safe
def confirm_delete(request: HttpRequest, visit: Visit) -> HttpResponse:
    check_deletable(visit.match)
    return render(
        request, "review/delete.html", {"match": visit.match, "card": match_cards([visit.match])[0]}
    )


@require_POST
def delete(request: HttpRequest) -> HttpResponse:
    """Not under the match's address, where the second half of a double tap would find a 404."""
    if not (groups := access.households(request)):
        raise Http404
    raw_token(request)
    for match in Match.objects.filter(group__in=groups, uid=request.POST.get("match", "")):
        delete_for_good(match)
    return redirect("bin")
