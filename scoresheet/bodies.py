"""Telling a request that arrived whole from one that was cut off, where no front door has done so."""

from io import RawIOBase
from typing import Any

from django.http import HttpRequest


def insist_on(request: HttpRequest, length: int) -> None:
    """Make reading a shorter body raise UnreadablePostError. Django would parse it as if it were whole."""
    request._stream = _Whole(request._stream, length)  # type: ignore[assignment]


class _Whole(RawIOBase):
    """It counts as it is read, so an upload still goes to disk piece by piece."""

    def __init__(self, stream: Any, length: int) -> None:
        self._stream, self._missing = stream, length

    def read(self, size: int | None = -1) -> bytes:
        wanted = self._missing if size is None or size < 0 else min(size, self._missing)
        parts = []
        while wanted:
            if not (part := self._stream.read(wanted)):
                raise ConnectionAbortedError(f"The last {self._missing} bytes never came.")
            parts.append(part)
            wanted -= len(part)
            self._missing -= len(part)
        return b"".join(parts)
