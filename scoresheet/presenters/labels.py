"""How the match page labels a seat: a face, and a short form where long names would be cut off alike."""

from collections.abc import Mapping
from itertools import takewhile
from typing import NamedTuple

from ..models import Match
from ..rules import Sheet
from .faces import Face, seat_faces

FITS = 10  # letters, on the narrowest button


class Column(NamedTuple):
    seat: str  # its id, as text: a template would give a number the reader's thousands separator
    name: str
    short: str
    face: Face


def columns_of(match: Match, sheet: Sheet) -> dict[int, Column]:
    """By seat id, in seat order."""
    short, faces = short_labels(sheet.names), seat_faces(match)
    return {
        seat: Column(str(seat), name, short.get(seat, ""), faces[seat]) for seat, name in sheet.names.items()
    }


def short_labels(names: Mapping[int, str]) -> dict[int, str]:
    """Beside "Christopher Junior", "Christopher Senior" becomes "C…Senior". Others have no entry."""
    labels = {}
    for seat, name in names.items():
        if len(name) <= FITS:
            continue
        shared = max((_shared(name, other) for other in names.values() if other != name), default=0)
        if FITS - 3 <= shared < len(name):
            word = name.rfind(" ", 0, shared) + 1
            labels[seat] = f"{name[0]}…{name[max(word, shared - 3) :]}"
    return labels


def _shared(name: str, other: str) -> int:
    return len(list(takewhile(lambda pair: pair[0] == pair[1], zip(name, other, strict=False))))
