"""Settings for `serve`: never DEBUG, and static files that are collected and may be cached for good."""

from .settings import *  # noqa: F403
from .settings import DATA_DIR

DEBUG = False
STATIC_ROOT = DATA_DIR / "static"
STORAGES = {"staticfiles": {"BACKEND": "cardzo.assets.CollectedFiles"}}
WHITENOISE_USE_FINDERS = False
WHITENOISE_AUTOREFRESH = False
# The hash is in a file's name, or for a script in its folder's.
WHITENOISE_IMMUTABLE_FILE_TEST = r"\.[0-9a-f]{12}[./]"
