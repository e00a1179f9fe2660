"""A household file of any size: checked once for its preview, and read again to be stored."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from datetime import UTC, datetime, tzinfo

from ..rules import Refused
from ..text.transfer.match_files import MORE_WARNINGS
from ..text.transfer.places import MATCH, at
from .bounds import within_bounds
from .contents import Contents, Listed
from .looks import read_looks
from .match_file import JsonFile
from .reading import is_json
from .record import Record
from .source import Source
from .unsent import read_unsent

Progress = Callable[[int, int], None]  # matches done, and matches in all; 0 while that is unknown
_MOST_WARNINGS = 10


def unreported(done: int, total: int) -> None:
    """For a file that is too small to need a `Progress`."""


@dataclass(frozen=True)
class HouseholdFile:
    file: JsonFile
    warnings: list[str]

    @classmethod
    def find(cls, source: Source, encoding: str, progress: Progress = unreported) -> "HouseholdFile | None":
        """None for any other file, which `reading.open_file` then reads or refuses."""
        try:
            texts, warnings = source.texts(encoding)
            if not is_json(next(iter(texts()), "")):
                return None
            file = JsonFile(texts, lambda: progress(0, 0))
        except Refused:
            if source.starts_like_json and b'"cardzo"' in source.start:
                raise
            return None
        return cls(file, warnings) if file.is_household else None

    def check(self, zone: tzinfo, progress: Progress = unreported) -> Contents:
        """Reads every match, and refuses the file if one is broken."""
        self.file.check_version()
        people, now = self.file.people(), datetime.now(UTC)
        matches: list[Listed] = []
        looks = read_looks(self.file.root)
        notes = looks.warnings
        for number, record in enumerate(self.file.records(), 1):
            matches.append(Listed.of(record))
            notes += (at(MATCH(number=number), warning) for warning in within_bounds(record, zone, now)[1])
            progress(number, self.file.count)
        if more := notes[_MOST_WARNINGS:]:
            notes[_MOST_WARNINGS:] = [MORE_WARNINGS(count=len(more))]
        unsent = read_unsent(self.file.root)
        return Contents(people, matches, self.warnings + notes, looks.name, looks.faces, unsent)

    def records(self, zone: tzinfo) -> Iterator[Record]:
        now = datetime.now(UTC)
        return (within_bounds(record, zone, now)[0] for record in self.file.records())
