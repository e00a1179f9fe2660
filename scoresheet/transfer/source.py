"""A file that may be too large to hold in memory."""

import codecs
import io
import zipfile
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass
from functools import cached_property

from ..text.transfer.files import FILE_TOO_LARGE
from .sizes import MAX_MATCH, MAX_SHEET, MB, check_size
from .text import decode, unicode_encoding

# Reading this much takes a few tenths of a second. A workbook's XML spends several bytes on each of a CSV's.
HEAVY_TEXT = 100_000
HEAVY_XML = 500_000
Texts = Callable[[], Iterable[str]]


@dataclass(frozen=True)
class Source:
    size: int
    blocks: Callable[[], Iterable[bytes]]  # each call starts from the beginning

    @classmethod
    def of(cls, data: bytes) -> "Source":
        return cls(len(data), lambda: (data[start : start + MB] for start in range(0, len(data), MB)))

    @cached_property
    def start(self) -> bytes:
        return next(iter(self.blocks()), b"")

    @property
    def starts_like_json(self) -> bool:
        return self.start.removeprefix(codecs.BOM_UTF8).lstrip().startswith(b"{")

    def whole(self) -> bytes:
        check_size(self.size, MAX_MATCH, FILE_TOO_LARGE)
        return b"".join(self.blocks())

    @cached_property
    def is_heavy(self) -> bool:
        """Whether reading it would hold up the tables."""
        if self.size > HEAVY_TEXT or not self.start.startswith(b"PK"):
            return self.size > HEAVY_TEXT
        try:
            with zipfile.ZipFile(io.BytesIO(self.whole())) as packed:
                return sum(part.file_size for part in packed.infolist()) > HEAVY_XML
        except Exception:  # whatever is wrong with it, the workbook's reader says so at once
            return False

    @property
    def may_be_legacy_text(self) -> bool:
        """Whether a choice of encoding could change how it reads."""
        return self.size <= MAX_SHEET and b"\0" not in self.start and not unicode_encoding(self.whole())

    def texts(self, encoding: str) -> tuple[Texts, list[str]]:
        """Its text in pieces, and any warning about that. Only UTF-8, which Cardzo writes, is streamed."""
        if self.size > MAX_SHEET and self.starts_like_json and self._is_utf8():
            return self._as_utf8, []
        text, warnings = decode(self.whole(), encoding)
        return lambda: [text], warnings

    def _as_utf8(self) -> Iterator[str]:
        return codecs.iterdecode(self.blocks(), "utf-8-sig")

    def _is_utf8(self) -> bool:
        try:
            return not any("\0" in text for text in self._as_utf8())  # as UTF-16 without its mark would have
        except UnicodeDecodeError:
            return False
