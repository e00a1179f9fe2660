"""Quoting input, and English lists and counts for what stays English: commands' output and files."""

from collections.abc import Iterable


def listed(words: Iterable[object], last: str = "and") -> str:
    *first, final = [str(word) for word in words] or [""]
    return f"{', '.join(first)} {last} {final}" if first else final


def counted(number: int, noun: str, plural: str = "") -> str:
    return f"{number} {noun if number == 1 else plural or noun + 's'}"


def printable(value: object) -> str:
    """Someone's input, short and printable enough for a one-line message."""
    text = "".join(char if char.isprintable() else "�" for char in str(value)[:41])
    return f"{text[:40]}…" if len(text) > 40 else text


def quoted(value: object) -> str:
    return f"“{printable(value)}”"
