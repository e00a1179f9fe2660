"""The files that a phone keeps, so that it can open and draw its screens with no server."""

import json
import re
from functools import cache

from django.conf import settings
from django.templatetags.static import static
from django.urls import reverse

from .. import text
from ..release import release
from ..templatetags.scripts import catalogue_url, imports_of
from . import kit_json

_FILE = re.compile(r"""{% (?:static|script) ["']([^"']+\.(?:js|css|svg))["'] %}""")
_OPENING = ("offline.html", "problem.html")


def files_last() -> bool:
    """Whether a file's address changes with its content, so that a browser may keep it for good."""
    return not settings.WHITENOISE_USE_FINDERS


def kept_files() -> list[str]:
    """Their addresses, for the reader's language."""
    names = (_names.__wrapped__ if settings.DEBUG else _names)()
    worded = [reverse(route, args=[release(), text.language()]) for route in ("kit", "kept_files")]
    return [*worded, *filter(None, [catalogue_url()]), *map(static, names)]


@cache
def _names() -> list[str]:
    """What the kit's templates load, and all that their scripts may come to import."""
    templates = [*_OPENING, *json.loads(kit_json())["templates"]]
    sources = ((settings.ASSETS_DIR / "templates" / name).read_text("utf-8") for name in templates)
    named = {name for source in sources for name in _FILE.findall(source)}
    scripts = [name for name in named if name.startswith("js/")]
    return sorted(named.union(*(imports_of(name, ever=True) for name in scripts)))
