"""Strict JSON, a value at a time, so that a long list need never be in memory whole.

Python's own parser reads each value. Streaming parsers keep no line numbers and let a repeated key through.
"""

import json
import math
import re
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from typing import Any, NoReturn

from ..rules import Refused
from ..rules.messages import joined
from ..rules.words import quoted
from ..text.transfer.files import MATCH_TOO_LARGE
from ..text.transfer.match_files import (
    JSON_FAULTS,
    KEY_TWICE,
    NOT_FINITE,
    NOT_JSON,
    NOT_TEXT,
    NUMBER_TOO_LONG,
    TOO_DEEP,
)
from ..text.transfer.places import ITEM, LINE, LINE_AND_COLUMN, at
from .sizes import MAX_DEPTH, MAX_MATCH, check_size

_SPACE = re.compile(r"[ \t\n\r]*")
_NO_BRACKET = r'(?:[^"\[\]{}]++|"(?:[^"\\]++|\\.)*+"?)'
_BETWEEN_BRACKETS = re.compile(f"{_NO_BRACKET}++", re.DOTALL)
_NEXT_BRACKET = re.compile(rf"{_NO_BRACKET}*+([\[\]{{}}]?)", re.DOTALL)
_UNSTORABLE = re.compile("[\0\ud800-\udfff]")
_MAY_BE_UNSTORABLE = re.compile("\\\\u(?:0000|[dD])|[\ud800-\udfff]")
_LOOK_AHEAD = 16  # a number, a word such as "false" or an escape may go on in the next piece


@dataclass(frozen=True)
class _Repeated:
    """Stands in for an object that has a key twice, until its place is known."""

    key: str


class JsonStream:
    def __init__(self, pieces: Iterable[str]) -> None:
        self._pieces = iter(pieces)
        self._text, self._at = "", 0
        self._lines_before, self._columns_before = 0, 0
        self._suspect = False
        self._decoder = json.JSONDecoder(
            object_pairs_hook=self._object, parse_float=self._float, parse_constant=self._float
        )
        self.taken = 0  # characters in the values that were read

    def peek(self) -> str:
        """The next character that is no space, or nothing at the end."""
        while True:
            self._at = _SPACE.match(self._text, self._at).end()  # type: ignore[union-attr]
            if self._at < len(self._text) or not self._read_more():
                return self._text[self._at : self._at + 1]

    def value(self, path: Sequence[str] = ()) -> Any:
        """The next value. `path` names the place, with a step for each level that it is nested in."""
        self.peek()
        value, end = self._decoded(len(path))
        text = self._text[self._at : end]
        if _is_deeper(text, MAX_DEPTH - len(path)):
            self._refuse_depth(len(path))
        if (self._suspect or _MAY_BE_UNSTORABLE.search(text)) and (fault := _fault(value)):
            raise Refused(at(joined([*path, *fault[0]], ", "), fault[1]))
        self._at, self.taken = end, self.taken + len(text)
        return value

    def keys(self) -> Iterator[str]:
        """Of the object that comes next. The caller reads each key's value."""
        seen = set()
        for _ in self._members("}"):
            if self.peek() != '"':
                self._refuse("Expecting property name enclosed in double quotes", self._at)
            if (key := self.value()) in seen:
                raise Refused(KEY_TWICE(key=quoted(key)))
            seen.add(key)
            self._take(":")
            yield key

    def items(self, path: Sequence[str]) -> Iterator[Any]:
        """Of the list that comes next."""
        for number, _ in enumerate(self._members("]"), 1):
            yield self.value([*path, ITEM(number=number)])

    def check_end(self) -> None:
        if self.peek():
            self._refuse("Extra data", self._at)

    def _members(self, closing: str) -> Iterator[None]:
        self._take(self.peek())
        if self.peek() != closing:
            yield
            while self.peek() != closing:
                self._take(",")
                yield
        self._take(closing)

    def _take(self, mark: str) -> None:
        if self.peek() != mark:
            self._refuse(f"Expecting '{mark}' delimiter", self._at)
        self._at += 1

    def _decoded(self, depth: int) -> tuple[Any, int]:
        while True:
            self._suspect = False
            try:
                value, end = self._decoder.raw_decode(self._text, self._at)
                if end + _LOOK_AHEAD < len(self._text) or not self._read_more():
                    return value, end
            except json.JSONDecodeError as error:
                cut_off = error.pos + _LOOK_AHEAD >= len(self._text) or error.msg.startswith("Unterminated")
                if not (cut_off and self._read_more()):
                    self._refuse(error.msg.removesuffix(" at").removesuffix(" starting"), error.pos)
            except RecursionError:
                self._refuse_depth(depth)
            except ValueError:  # Python reads no number of thousands of digits
                digits = re.compile(r"\d{100}").search(self._text, self._at)
                line = self._line(digits.start() if digits else self._at)
                raise Refused(at(LINE(line=line), NUMBER_TOO_LONG())) from None

    def _read_more(self) -> bool:
        """At least doubles what is unread, so that a long value is parsed only a few times."""
        more, wanted = [], len(self._text) - self._at
        for piece in self._pieces:
            more.append(piece)
            if (wanted := wanted - len(piece)) < 0:
                break
        if not any(more):
            return False
        check_size(len(self._text) - self._at, MAX_MATCH, MATCH_TOO_LARGE)
        self._lines_before, self._columns_before = self._line(self._at) - 1, self._column(self._at) - 1
        self._text, self._at = "".join([self._text[self._at :], *more]), 0
        return True

    def _line(self, position: int) -> int:
        return self._lines_before + self._text.count("\n", 0, position) + 1

    def _column(self, position: int) -> int:
        last_break = self._text.rfind("\n", 0, position)
        return position - last_break + (self._columns_before if last_break < 0 else 0)

    def _refuse(self, cause: str, position: int) -> NoReturn:
        """`cause` is in the words of Python's parser."""
        place = LINE_AND_COLUMN(line=self._line(position), column=self._column(position))
        raise Refused(at(place, joined([NOT_JSON(), JSON_FAULTS.get(cause)]))) from None

    def _refuse_depth(self, depth: int) -> NoReturn:
        for found in _NEXT_BRACKET.finditer(self._text, self._at):
            if (depth := depth + (1 if found[1] in ("[", "{") else -1)) > MAX_DEPTH:
                break
        raise Refused(at(LINE(line=self._line(found.end())), TOO_DEEP(most=MAX_DEPTH))) from None

    def _object(self, pairs: list[tuple[str, Any]]) -> dict[str, Any] | _Repeated:
        if len(fields := dict(pairs)) == len(pairs):
            return fields
        self._suspect = True
        return _Repeated(Counter(key for key, _ in pairs).most_common(1)[0][0])

    def _float(self, text: str) -> float:
        self._suspect = True
        return float(text)


def _is_deeper(text: str, levels: int) -> bool:
    brackets = _BETWEEN_BRACKETS.sub("", text).replace("{", "[").replace("}", "]")
    for _ in range(levels):
        brackets = brackets.replace("[]", "")
    return bool(brackets)


def _fault(value: Any) -> tuple[list[str], str] | None:
    """The path to the first thing that Python's parser lets through and should not, and what it is."""
    if isinstance(value, str):
        return ([], NOT_TEXT(text=quoted(value))) if _UNSTORABLE.search(value) else None
    if isinstance(value, dict):
        for key, inner in value.items():
            if fault := _fault(key) or _fault(inner):
                return [quoted(key), *fault[0]], fault[1]
    elif isinstance(value, list):
        for number, inner in enumerate(value, 1):
            if fault := _fault(inner):
                return [ITEM(number=number), *fault[0]], fault[1]
    elif isinstance(value, _Repeated):
        return [], KEY_TWICE(key=quoted(value.key))
    elif isinstance(value, float) and not math.isfinite(value):
        return [], NOT_FINITE(number=json.dumps(value))
    return None
