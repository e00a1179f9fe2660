"""Reading a match file, or a household file full of them."""

import json
from collections.abc import Callable, Iterator
from functools import partial
from typing import Any

from ..rules.messages import any_of
from ..rules.names import spelling
from ..rules.words import quoted
from ..text.transfer.files import MATCH_TOO_LARGE
from ..text.transfer.match_files import EXPECTED_VERSION, ID_TWICE, LISTED_TWICE, NOT_CARDZO
from ..text.transfer.places import numbered_step
from .json_export import match_json
from .json_stream import JsonStream
from .looks import read_looks
from .match_reader import read_match, read_name
from .record import Household, Record
from .sizes import MAX_MATCH, check_size
from .source import Texts
from .strict_json import Node
from .versions import FIRST, LATEST


def read_json(text: str) -> Record | Household:
    file = JsonFile(lambda: [text])
    file.check_version()
    if not file.is_household:
        return read_match(file.root, file.version)
    people, looks = file.people(), read_looks(file.root)
    return Household(people, tuple(file.records()), looks.name, looks.faces)


class JsonFile:
    """A file that is known to be JSON. A household's matches are read one at a time, when asked for."""

    def __init__(self, texts: Texts, on_match: Callable[[], None] = lambda: None) -> None:
        """`on_match` is called now and then during the first reading, which a large file makes long."""
        self._texts, self.count = texts, 0
        stream = JsonStream(texts())
        self.root = Node(self._outline(stream, on_match) if stream.peek() == "{" else stream.value())
        stream.check_end()

    @property
    def is_household(self) -> bool:
        keys = self.root.value if isinstance(self.root.value, dict) else {}
        return "cardzo" in keys and "matches" in keys and "players" not in keys

    @property
    def version(self) -> int:
        return self.root.get("cardzo").whole()

    def check_version(self) -> None:
        if not isinstance(self.root.value, dict) or "cardzo" not in self.root.value:
            self.root.refuse(NOT_CARDZO())
        if self.version not in (known := range(FIRST, LATEST + 1)):
            self.root.get("cardzo").expected(partial(EXPECTED_VERSION, version=any_of(known)))

    def people(self) -> dict[str, bool]:
        """Whether each is hidden."""
        people: dict[str, bool] = {}
        seen = set()
        for person in self.root.numbered("people", "person"):
            person.fields("name", "hidden")
            name = read_name(person.get("name"))
            if spelling(name) in seen:
                person.refuse(LISTED_TWICE(name=name))
            seen.add(spelling(name))
            people[name] = person.get("hidden", False).switch()
        return people

    def records(self) -> Iterator[Record]:
        """A match that is there twice comes once."""
        self.root.get("matches").items()  # refuses what is no list
        marks: dict[str, int] = {}
        for number, value in enumerate(self._matches(), 1):
            node = self.root.within(partial(numbered_step, "match", number), value)
            record = read_match(node, self.version)
            mark = hash(json.dumps(match_json(record)))
            if record.origin not in marks:
                yield record
            if marks.setdefault(record.origin, mark) != mark:
                node.refuse(ID_TWICE(id=quoted(record.origin)))

    def _outline(self, stream: JsonStream, on_match: Callable[[], None]) -> dict[str, Any]:
        """The top level, with its list of matches counted and left empty."""
        fields: dict[str, Any] = {}
        passed = 0
        for key in stream.keys():  # noqa: SIM118
            if key == "matches" and stream.peek() == "[":
                fields[key], before = [], stream.taken
                for _ in stream.items([quoted(key)]):
                    self.count += 1
                    on_match()
                passed = stream.taken - before
            else:
                fields[key] = stream.value([quoted(key)])
                check_size(stream.taken - passed, MAX_MATCH, MATCH_TOO_LARGE)
        return fields

    def _matches(self) -> Iterator[Any]:
        stream = JsonStream(self._texts())
        for key in stream.keys():  # noqa: SIM118
            if key == "matches":
                yield from stream.items([quoted(key)])
                return
            stream.value([quoted(key)])
