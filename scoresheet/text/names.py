"""Names inside sentences."""

from collections.abc import Iterable
from typing import Any
from unicodedata import bidirectional

RIGHT_TO_LEFT = ("R", "AL")  # Unicode's classes


def isolated(name: str) -> str:
    """A right-to-left name would otherwise pull the numbers beside it out of order."""
    backwards = not name.isascii() and any(bidirectional(char) in RIGHT_TO_LEFT for char in name)
    return f"\u2068{name}\u2069" if backwards else name


def subject(names: Iterable[str]) -> dict[str, Any]:
    """The values `names` and `count`, for a sentence whose verb must agree. A team takes the plural."""
    names = list(names)
    return {"names": list(map(isolated, names)), "count": sum(1 + (" & " in name) for name in names)}
