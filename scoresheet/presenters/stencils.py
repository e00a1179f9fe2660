"""Templates that are rendered once, with holes for what changes.

Every save draws the board, and the template engine would spend most of that time on the same labels.
"""

from collections.abc import Hashable, Mapping
from functools import lru_cache
from html import escape

from django.conf import settings
from django.template.loader import render_to_string
from django.utils.safestring import SafeString

from ..models import new_id
from ..text import language

_EDGE = new_id()  # of a hole. It is random, so no name can contain it


def stencilled(template: str, fixed: Mapping[str, Hashable], /, **holes: str) -> SafeString:
    """As `render_to_string`, but the template may only print a hole, or ask whether it is empty."""
    cut = _cut.__wrapped__ if settings.DEBUG else _cut
    pieces = list(cut(template, language(), tuple(fixed.items()), tuple(filter(holes.get, holes))))
    for index in range(1, len(pieces), 2):
        text = holes[pieces[index]]
        pieces[index] = text if isinstance(text, SafeString) else escape(text)
    return SafeString("".join(pieces))


@lru_cache(maxsize=8192)
def _cut(
    template: str, reader: str, fixed: tuple[tuple[str, Hashable], ...], holes: tuple[str, ...]
) -> tuple[str, ...]:
    """Markup and the names of holes, in turns."""
    context = dict(fixed) | {name: f"{_EDGE}{name}{_EDGE}" for name in holes}
    return tuple(render_to_string(template, context).split(_EDGE))
