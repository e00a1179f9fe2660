"""How the match page labels a seat: a face, and a short form where long names would be cut off alike."""

import re
from collections.abc import Mapping, Sequence
from itertools import takewhile
from typing import NamedTuple

from ..models import Match
from ..rules import Sheet
from ..rules.editions import Card
from .faces import Face, seat_faces

FITS = 10  # letters, on the narrowest button
_ON_A_CARD = 7  # letters, on the narrowest card of the pad
_LINE = 11  # letters, at the smallest size


class Label(NamedTuple):
    """A name where it may take two lines: on a button, or over a column."""

    short: str  # only if the whole name would not fit
    size: str  # a class of match.css


class Column(NamedTuple):
    seat: str  # its id, as text: a template would give a number the reader's thousands separator
    name: str
    short: str
    face: Face

    @property
    def label(self) -> Label:
        lines = _wrapped(self.name)
        short = self.short if lines[2:] or any(len(line) > _LINE for line in lines) else ""
        shown = short or self.name
        widest = max(map(len, shown.replace("-", "- ").split()), default=0)
        return Label(short, "longer" if widest > 8 or len(shown) > 16 else "long" if len(shown) > 6 else "")


def _wrapped(name: str) -> list[str]:
    """As a browser breaks it: at a space, or after a hyphen."""
    lines: list[str] = []
    for piece in re.findall("[^ -]+-* ?|-+ ?", name):
        if lines and len((lines[-1] + piece).rstrip(" ")) <= _LINE:
            lines[-1] += piece
        else:
            lines.append(piece)
    return [line.rstrip(" ") for line in lines]


def columns_of(match: Match, sheet: Sheet) -> dict[int, Column]:
    """By seat id, in seat order."""
    short, faces = short_labels(sheet.names), seat_faces(match)
    return {
        seat: Column(str(seat), name, short.get(seat, ""), faces[seat]) for seat, name in sheet.names.items()
    }


def card_labels(cards: Sequence[Card]) -> dict[str, str]:
    """By key, for own cards whose names would be cut off alike. A card shows two short words whole."""
    shorts = short_labels(dict(enumerate(card.name for card in cards)), _ON_A_CARD)
    return {cards[place].key: short for place, short in shorts.items() if _overflows(cards[place].name)}


def _overflows(name: str) -> bool:
    words = name.split(" ")
    return len(words) > 2 or max(map(len, words)) > _ON_A_CARD


def short_labels(names: Mapping[int, str], fits: int = FITS) -> dict[int, str]:
    """Beside "Christopher Junior", "Christopher Senior" becomes "Senior". Others have no entry."""
    labels = {}
    for seat, name in names.items():
        if len(name) <= fits:
            continue
        shared = max((_shared(name, other) for other in names.values() if other != name), default=0)
        if fits - 3 <= shared < len(name):
            labels[seat] = _what_differs(
                name, shared, [other for other in names.values() if other != name], fits
            )
    return labels


def _what_differs(name: str, shared: int, others: list[str], fits: int) -> str:
    """One word if that is nobody else's, and otherwise the initial with it."""
    start = name.rfind(" ", 0, shared) + 1
    if shared - start >= fits - 3:
        return f"{name[0]}…{name[shared - 3 :]}"
    word = name[start:].split()[0]
    if len(word) > 2 and word.isalpha() and not any(word in other.split() for other in others):
        return word
    return f"{name[0]}. {name[start:]}"


def _shared(name: str, other: str) -> int:
    return len(list(takewhile(lambda pair: pair[0] == pair[1], zip(name, other, strict=False))))
