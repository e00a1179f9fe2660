from collections import OrderedDict
from copy import copy
from threading import Lock
from typing import Generic, TypeVar

from .models import Match

T = TypeVar("T")


class Memo(Generic[T]):
    """One value for each recently used match. Django's own cache would unpickle it on every read.

    A value belongs to one revision, so nothing goes stale and processes need not tell each other of changes.
    """

    def __init__(self, matches: int = 600) -> None:
        self._size = matches
        self._values: OrderedDict[int, tuple[str, T]] = OrderedDict()
        self._lock = Lock()

    def get(self, match: Match) -> T | None:
        return self.at(match.pk, match.revision)

    def at(self, match_id: int, revision: str) -> T | None:
        with self._lock:
            kept, value = self._values.get(match_id, ("", None))
            if kept != revision:
                return None
            self._values.move_to_end(match_id)
            return value

    def put(self, match: Match, value: T) -> T:
        with self._lock:
            self._values.pop(match.pk, None)
            self._values[match.pk] = (match.revision, value)
            if len(self._values) > self._size:
                self._values.popitem(last=False)
        return value


_rows: Memo[Match] = Memo()


def match_at(match_id: int, revision: str) -> Match:
    """The match's row, read only if this process has not seen that revision."""
    if known := _rows.at(match_id, revision):
        return copy(known)
    match = Match.objects.get(pk=match_id)
    remember_row(match)
    return match


def remember_row(match: Match) -> None:
    row = copy(match)
    row._state.fields_cache.clear()  # its household can change without a new revision
    _rows.put(row, row)
