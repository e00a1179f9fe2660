"""Bytes to text, however they were saved."""

import codecs
import re

from ..rules import Refused
from ..rules.words import quoted
from ..text.transfer import files

ENCODINGS = files.ENCODINGS  # a released name
_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
    (codecs.BOM_UTF8, "utf-8"),
)
# What other encodings look like when read as Western: symbols, runs of accents, a capital inside a word.
_GARBLED = re.compile(r"[^\0-\x7f\xa0À-ÖØ-öø-ÿŠšŒœ’“”–—…€°]|[À-ÿ]{3}|[a-z][À-ÞŠŒ]")
_FENCE = re.compile(r"^```\w*(?=\r?$)", re.MULTILINE)


def unicode_encoding(data: bytes) -> str | None:
    """The encoding of a file that shows it, and None for one in a legacy code page."""
    for mark, encoding in _MARKS:
        if data.startswith(mark):
            return encoding
    start = data[:400]
    even, odd = start[::2].count(0), start[1::2].count(0)
    if max(even, odd) > max(len(start) // 8, 4 * min(even, odd)):
        return "utf-16-be" if even > odd else "utf-16-le"
    try:
        data.decode()
    except UnicodeDecodeError:
        return None
    return "utf-8"


def decode(data: bytes, legacy: str = "") -> tuple[str, list[str]]:
    """The text, and a warning if it may be in another encoding than the one assumed."""
    known = unicode_encoding(data)
    encoding = known or legacy or "cp1252"
    try:
        text = data.decode(encoding)
    except UnicodeDecodeError as error:
        line = data.count(b"\n", 0, error.start) + 1
        raise Refused(files.WRONG_ENCODING(line=line, encoding=encoding)) from None
    # A code fence comes along with text copied from a chat.
    text = _FENCE.sub("", text.lstrip("\ufeff")).rstrip("\x1a")
    if known or legacy or not (odd := _GARBLED.search(text)):
        return text, []
    sample = " ".join(text[max(odd.start() - 8, 0) : odd.end() + 8].split())
    return text, [files.MAY_BE_GARBLED(sample=quoted(sample))]
