"""JSON that a phone has sent in a field."""

import json
import re
from collections.abc import Callable
from typing import Any, TypeVar

from ..rules import Refused
from ..rules.sheet import MAX_POINTS
from ..rules.words import quoted
from ..text.catching_up import NO_COMMAND, UNREADABLE
from .numbers import row_id
from .tokens import TOKEN

T = TypeVar("T")
_LARGEST_ID = 10**17
_LONGEST_LIST = 400
_STORABLE = re.compile("[^\0\ud800-\udfff]*")  # the guard on every request does not see what JSON has escaped


class Part:
    """A piece of a command's JSON. Each way of reading it refuses another kind of value, naming the part."""

    def __init__(self, value: Any, name: str = "") -> None:
        self.value, self.name = value, name

    def _checked(self, kind: type[T], holds: Callable[[T], object] = lambda _: True) -> T:
        if type(self.value) is not kind or not holds(self.value):
            raise Refused(UNREADABLE(part=quoted(self.name)) if self.name else NO_COMMAND())
        return self.value

    def __getitem__(self, name: str) -> "Part":
        return Part(self._checked(dict).get(name), name)

    def maybe(self, read: Callable[["Part"], T]) -> T | None:
        return None if self.value is None else read(self)

    def switch(self) -> bool:
        return self._checked(bool)

    def number(self, least: int = 0, most: int = MAX_POINTS) -> int:
        return self._checked(int, lambda number: least <= number <= most)

    def id(self) -> int:
        return self.number(most=_LARGEST_ID)

    def text(self, pattern: re.Pattern[str] = _STORABLE) -> str:
        return self._checked(str, pattern.fullmatch)

    def key(self) -> str:
        return self.text(TOKEN)

    def one_of(self, choices: dict[str, T]) -> T:
        return choices[self._checked(str, choices.__contains__)]

    def each(self, read: Callable[["Part"], T], least: int = 0, most: int = _LONGEST_LIST) -> list[T]:
        items = self._checked(list, lambda items: least <= len(items) <= most)
        return [read(Part(item, self.name)) for item in items]

    def by_name(self, read: Callable[["Part"], T]) -> dict[str, T]:
        return {name: read(self[name]) for name in self._checked(dict)}

    def by_seat(self, read: Callable[["Part"], T]) -> dict[int, T]:
        return {row_id(seat): value for seat, value in self.by_name(read).items()}


def read_json(text: str) -> Part:
    try:
        return Part(json.loads(text))
    except (ValueError, RecursionError):
        return Part(None)
