"""JSON that means one thing only, and values that know their place in the file."""

import json
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from difflib import get_close_matches
from functools import lru_cache, partial
from typing import Any, NoReturn

from ..rules import Refused
from ..rules.messages import joined
from ..rules.words import quoted
from ..text.transfer.match_files import (
    A_LIST,
    AN_OBJECT,
    EXPECTED,
    EXPECTED_LIST,
    EXPECTED_OBJECT,
    EXPECTED_SWITCH,
    EXPECTED_TEXT,
    EXPECTED_WHOLE,
    MISSING_KEY,
    MISSPELLED_KEY,
)
from ..text.transfer.places import FIRST_STEP, at, numbered_step
from .json_stream import JsonStream

# A file has millions of places and at most one is ever named, so a place may wait in a function.
Place = str | Callable[[], str]


class Node:
    __slots__ = ("_place", "value")

    def __init__(self, value: Any, place: Place = "") -> None:
        self.value, self._place = value, place

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Node) and (self.value, self.place) == (other.value, other.place)

    def __hash__(self) -> int:
        return hash((self.value, self.place))

    @property
    def place(self) -> str:
        return _named(self._place)

    def refuse(self, cause: str) -> NoReturn:
        raise Refused(at(self.place, cause))

    def expected(self, what: Callable[..., str] | str) -> NoReturn:
        """`what` is a sentence that takes `found`, or else the values that would have done."""
        found: str
        if isinstance(self.value, dict | list):
            found = A_LIST() if isinstance(self.value, list) else AN_OBJECT()
        else:
            found = quoted(self.value) if isinstance(self.value, str) else json.dumps(self.value)[:40]
        self.refuse(what(found=found) if callable(what) else EXPECTED(wanted=what, found=found))

    @contextmanager
    def blamed(self) -> Iterator[None]:
        """Put this place before a refusal that knows none."""
        try:
            yield
        except Refused as refusal:
            self.refuse(refusal.message)

    def here(self, value: Any) -> "Node":
        """Another value at this place."""
        return Node(value, self._place)

    def within(self, step: Place, value: Any) -> "Node":
        return Node(value, partial(_inside, self._place, step))

    def fields(self, *known: str) -> dict[str, Any]:
        """Other keys are an export's own, unless they look like a slip for one of `known`."""
        if not isinstance(self.value, dict):
            self.expected(EXPECTED_OBJECT)
        for key in self.value if known else ():
            if key not in known and (meant := _slip_for(key[:40], known)) and meant not in self.value:
                self.refuse(MISSPELLED_KEY(key=quoted(key), meant=quoted(meant)))
        return self.value

    def get(self, key: str, default: Any = ...) -> "Node":
        if default is ... and key not in self.fields():
            self.refuse(MISSING_KEY(key=quoted(key)))
        return self.within(partial(quoted, key), self.fields().get(key, default))

    def items(self) -> list["Node"]:
        if not isinstance(self.value, list):
            self.expected(EXPECTED_LIST)
        return [self.here(item) for item in self.value]

    def numbered(self, key: str, noun: str) -> list["Node"]:
        items = self.get(key).items()
        return [
            self.within(partial(numbered_step, noun, number), item.value)
            for number, item in enumerate(items, 1)
        ]

    def text(self) -> str:
        return self.value if isinstance(self.value, str) else self.expected(EXPECTED_TEXT)

    def whole(self) -> int:
        return self.value if type(self.value) is int else self.expected(EXPECTED_WHOLE)

    def switch(self) -> bool:
        return self.value if isinstance(self.value, bool) else self.expected(EXPECTED_SWITCH)


def parse(text: str) -> Node:
    stream = JsonStream([text])
    value = stream.value()
    stream.check_end()
    return Node(value)


def _named(place: Place) -> str:
    return place() if callable(place) else place


def _inside(outer: Place, step: Place) -> str:
    path = _named(outer)
    return joined([path, _named(step)], ", ") if path else FIRST_STEP(step=_named(step))


@lru_cache(maxsize=256)
def _slip_for(key: str, known: Sequence[str]) -> str:
    spellings = {name.lower(): name for name in known}
    close = get_close_matches(key.strip().lower(), spellings, 1, cutoff=0.83)
    return spellings[close[0]] if close else ""
