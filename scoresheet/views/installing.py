"""What lets a phone keep Cardzo on its home screen, and open a match with no network."""

import json

from django.conf import settings
from django.http import Http404, HttpRequest, HttpResponse, JsonResponse
from django.shortcuts import render
from django.templatetags.static import static
from django.urls import reverse
from django.utils.safestring import SafeString
from django.views.decorators.http import require_safe

from ..release import release
from ..templatetags.scripts import catalogue_url
from ..text import installing as words
from ..text.catalogue import for_scripts

HTMX = "django_htmx/htmx-2.min.js"


@require_safe
def manifest(request: HttpRequest) -> HttpResponse:
    icons = [
        {
            "src": static(f"icons/icon-{size}.png"),
            "sizes": f"{size}x{size}",
            "type": "image/png",
            "purpose": purpose,
        }
        for size in (192, 512)
        for purpose in ("any", "maskable")
    ]
    app = {
        "name": "Cardzo",
        "short_name": "Cardzo",
        "description": words.description(),
        "start_url": reverse("home"),
        "display": "standalone",
        "background_color": "#faf8f2",
        "theme_color": "#161513",
        "icons": icons,
    }
    return JsonResponse(app, content_type="application/manifest+json")


@require_safe
def service_worker(request: HttpRequest) -> HttpResponse:
    """Served from the root, since a worker only covers the paths below its own."""
    root = settings.ASSETS_DIR / "static"
    own = [
        path.relative_to(root).as_posix()
        for path in root.rglob("*")
        if path.suffix in (".js", ".css", ".svg")
    ]
    urls = [*(static(name) for name in (*sorted(own), HTMX)), catalogue_url()]
    files = SafeString(json.dumps([url for url in urls if url]))
    return render(request, "service-worker.js", {"files": files}, content_type="text/javascript")


@require_safe
def offline(request: HttpRequest) -> HttpResponse:
    return render(request, "problem.html", {"title": words.no_signal(), "advice": words.what_still_works()})


@require_safe
def catalogue(request: HttpRequest, of_release: str, language: str) -> HttpResponse:
    """The scripts' sentences in one language, as `text.js` reads them."""
    if language not in dict(settings.LANGUAGES):
        raise Http404
    response = HttpResponse(for_scripts(language), content_type="text/javascript; charset=utf-8")
    if of_release == release():
        response["Cache-Control"] = "private, max-age=31536000, immutable"
    return response
