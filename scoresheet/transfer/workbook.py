"""The tabs of an xlsx file."""

import io
import warnings
import zipfile
from collections.abc import Iterator
from datetime import date, datetime, time
from typing import Any

import openpyxl

from ..rules import Refused
from ..text.transfer.files import NO_WORKBOOK, TOO_MANY_CELLS, UNPACKED_TOO_LARGE
from .empty_cells import without_empty_cells
from .grid import Line, lines_of
from .sizes import MAX_UNPACKED, check_size

_MAX_CELLS = 1_500_000  # formatted empty ones too, and one for each empty row
_MAX_PARTS = 1000


def read_tabs(data: bytes) -> dict[str, list[Line]]:
    """The visible tabs that hold something."""
    try:
        with warnings.catch_warnings(action="ignore"):  # about styles and extensions, which hold no scores
            return _Book(_unpacked(data)).tabs()
    except Refused:
        raise
    except Exception:  # openpyxl lets through whatever zip, zlib, XML or its own lookups raise
        raise Refused(NO_WORKBOOK()) from None


def _unpacked(data: bytes) -> bytes:
    """A copy without compression: a part may unpack to far more than the archive says."""
    copy = io.BytesIO()
    with zipfile.ZipFile(io.BytesIO(data)) as packed, zipfile.ZipFile(copy, "w") as plain:
        parts = packed.infolist()
        check_size(sum(part.file_size for part in parts), MAX_UNPACKED, UNPACKED_TOO_LARGE)
        methods = {part.compress_type for part in parts}
        if len(parts) > _MAX_PARTS or methods - {zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED}:
            raise zipfile.BadZipFile
        for part in parts:
            with packed.open(part) as source:
                content = source.read(part.file_size)
            # Entities multiply a part in the same way, and no spreadsheet writes them.
            if b"<!ENTITY" in content.replace(b"\0", b""):
                raise zipfile.BadZipFile
            content, dropped = without_empty_cells(content)
            _check_cells(dropped)
            plain.writestr(part.filename, content)
    return copy.getvalue()


def _check_cells(count: int) -> None:
    if count > _MAX_CELLS:
        raise Refused(TOO_MANY_CELLS())


class _Book:
    def __init__(self, data: bytes) -> None:
        self.results, self.formulas = (
            openpyxl.load_workbook(io.BytesIO(data), read_only=True, data_only=results, keep_links=False)
            for results in (True, False)
        )
        self.cells_read = 0

    def tabs(self) -> dict[str, list[Line]]:
        visible = [tab.title for tab in self.results.worksheets if tab.sheet_state == "visible"]
        return {title: lines for title in visible if (lines := lines_of(self._rows(title)))}

    def _rows(self, title: str) -> Iterator[list[str]]:
        tabs: list[Any] = [self.results[title], self.formulas[title]]
        for tab in tabs:
            tab.reset_dimensions()  # some programs state them wrongly
        for results, formulas in zip(*(tab.iter_rows() for tab in tabs), strict=True):
            self.cells_read += len(results) or 1
            _check_cells(self.cells_read)
            yield [_text(result, formula) for result, formula in zip(results, formulas, strict=True)]


def _text(result: Any, formula: Any) -> str:
    # A formula that was never calculated must not pass for an empty cell, which is a 0.
    uncalculated = result.value is None and result.data_type != "str"
    value = formula.value if uncalculated else result.value
    if isinstance(value, datetime):
        return value.isoformat(" ", "seconds").removesuffix(" 00:00:00")
    if isinstance(value, date | time):
        return value.isoformat()
    return "" if value is None else str(getattr(value, "text", value))
