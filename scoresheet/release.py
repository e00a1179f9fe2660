import hashlib
from functools import cache
from importlib.metadata import version
from pathlib import Path

from django.conf import settings


@cache
def release() -> str:
    """Changes with anything that a phone keeps, so an open page can tell that it is stale."""
    digest = hashlib.sha256(version("django-htmx").encode())
    folders = (settings.ASSETS_DIR / "static", settings.ASSETS_DIR / "templates", *settings.LOCALE_PATHS)
    files = [path for folder in folders for path in sorted(Path(folder).rglob("*")) if path.is_file()]
    # The kit holds Python's editions, sentences and routes.
    for path in [*files, *sorted(Path(__file__).parent.rglob("*.py"))]:
        digest.update(path.read_bytes())
    return digest.hexdigest()[:12]
