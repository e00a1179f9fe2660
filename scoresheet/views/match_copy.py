"""The copy from which a phone goes on with a match when there is no signal."""

from django.http import HttpRequest, HttpResponse, JsonResponse
from django.views.decorators.http import require_safe

from ..access import Role, Visit, match_view
from ..presenters.match_copy import copy_of


@match_view(Role.WATCHER)
@require_safe
def match_copy(request: HttpRequest, visit: Visit) -> HttpResponse:
    compact = {"separators": (",", ":"), "ensure_ascii": False}
    return JsonResponse(copy_of(request, visit), json_dumps_params=compact)
