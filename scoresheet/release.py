import hashlib
from functools import cache
from importlib.metadata import version
from pathlib import Path

from django.conf import settings


@cache
def release() -> str:
    """Changes with any script, style, template or catalogue, so an open page can tell that it is stale."""
    digest = hashlib.sha256(version("django-htmx").encode())
    for folder in (settings.ASSETS_DIR / "static", settings.ASSETS_DIR / "templates", *settings.LOCALE_PATHS):
        for path in sorted(Path(folder).rglob("*")):
            if path.is_file():
                digest.update(path.read_bytes())
    return digest.hexdigest()[:12]
