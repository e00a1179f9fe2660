"""The kit, which is the same for everyone who reads one language."""

from django.conf import settings
from django.http import Http404, HttpRequest, HttpResponse
from django.views.decorators.http import require_safe

from ..kit import kit_json
from ..release import release
from ..text import in_language


@require_safe
def kit(request: HttpRequest, of_release: str, language: str) -> HttpResponse:
    if language not in dict(settings.LANGUAGES):
        raise Http404
    with in_language(language):
        response = HttpResponse(kit_json(), content_type="application/json")
    if of_release == release():
        response["Cache-Control"] = "private, max-age=31536000, immutable"
    return response
