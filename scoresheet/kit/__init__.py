"""The kit: the rules' data, sentences, templates and routes with which a phone does the server's work."""

import json
import re
from collections.abc import Iterator
from functools import cache
from typing import Any

from django.conf import settings
from django.templatetags.static import static
from django.urls import URLPattern, URLResolver, get_resolver

from .. import text
from ..faces import COLOURS, EMOJI
from ..rules.messages import Sentence
from ..templatetags.cardzo import TIME, WRITE_TOKENS
from ..templatetags.look import FACE, ICON, ICONS
from ..text.catalogue import Wordings
from .declaration import declaration
from .templates import compiled

_WORD = re.compile(r'"(\w+)"')
_TEMPLATE = re.compile(r'["`]((?:[\w/-]|\$\{[^}]*\})+\.html)["`]')
_HOLE = re.compile(r"\$\{[^}]*\}")


def kit_json() -> str:
    """In the reader's language."""
    return (_kit_json.__wrapped__ if settings.DEBUG else _kit_json)(text.language(), static("js/page.js"))


@cache
def _kit_json(language: str, a_file: str) -> str:
    """The templates name the files, so a kit lasts only as long as their addresses do."""
    routes = dict(_routes(get_resolver().url_patterns, "/"))  # loading the views declares every sentence
    scripts, wordings, declared = _scripts(), Wordings(language), declaration()
    # A phone gets only the sentences and templates that its scripts, or the data, name.
    named = set(_WORD.findall(scripts + json.dumps(declared)))
    kit = {
        "language": language,
        "declaration": declared,
        "sentences": {
            code: wordings.of(sentence.one, sentence.many)
            for code, sentence in Sentence.by_code.items()
            if code in named and sentence.one
        },
        "thousands": wordings.thousands,
        "templates": compiled(_templates_named_in(scripts), wordings),
        "snippets": {"face": FACE, "icon": ICON, "time": TIME, "writeTokens": WRITE_TOKENS},
        "icons": ICONS,
        "faces": {"colours": list(COLOURS), "emoji": EMOJI},
        "routes": routes,
    }
    return json.dumps(kit, ensure_ascii=False, separators=(",", ":"))


def _scripts() -> str:
    return "".join(path.read_text("utf-8") for path in (settings.ASSETS_DIR / "static").rglob("*.js"))


def _templates_named_in(scripts: str) -> list[str]:
    folder = settings.ASSETS_DIR / "templates"
    patterns = {_HOLE.sub("*", name) for name in _TEMPLATE.findall(scripts)}
    return sorted({path.relative_to(folder).as_posix() for each in patterns for path in folder.glob(each)})


def _routes(patterns: list[Any], start: str) -> Iterator[tuple[str, str]]:
    for each in patterns:
        if isinstance(each, URLResolver):
            yield from _routes(each.url_patterns, f"{start}{each.pattern}")
        elif isinstance(each, URLPattern) and each.name:
            yield each.name, f"{start}{each.pattern}"
