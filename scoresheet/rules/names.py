"""What counts as a name, and when two names are one person."""

import re
import unicodedata
from collections.abc import Callable, Iterable

from . import refusals
from .errors import Refused
from .words import quoted, spelled

MAX_NAME = 40
MAX_LINE = 200
# These would reorder the text around a name, and phones add them unasked when pasting.
_DIRECTION_MARKS = re.compile(r"[\u061c\u200e\u200f\u202a-\u202e\u2066-\u2069\ufeff]")
# Controls, halves of a surrogate pair, and the two code points that SVG and spreadsheets cannot hold.
_NOT_TEXT = re.compile(r"[\x00-\x1f\x7f-\x9f\ud800-\udfff\ufffe\uffff]")
# Fillers and variation selectors draw nothing, though Unicode files them under letters, marks and symbols.
_FILLERS = re.compile(r"[\u034f\u115f\u1160\u2800\u3164\ufe00-\ufe0f\uffa0\U000e0100-\U000e01ef]")
_MOST_COMPOSED = 4  # code points that can become one character
# A phone's keyboard curls an apostrophe or lengthens a dash where a computer's does not.
_PLAIN_MARKS = str.maketrans(
    dict.fromkeys("`´ʹʻʼ‘’‚‛′", "'") | dict.fromkeys("“”„‟″", '"') | dict.fromkeys("‐‑‒–—―−", "-")
)
# Latin letters that Unicode does not take apart into a plain letter and an accent.
_PLAIN_LETTERS = str.maketrans(
    {"æ": "ae", "œ": "oe", "þ": "th", "ð": "d", "đ": "d", "ħ": "h", "ı": "i", "ł": "l", "ø": "o"}
)


def clean_name(text: str, longest: int = MAX_NAME) -> str:
    name = " ".join(_DIRECTION_MARKS.sub("", text).split())
    if _NOT_TEXT.search(name):
        raise Refused(refusals.UNSHOWABLE_NAME(name=quoted(name)))
    if len(name) <= longest * _MOST_COMPOSED:  # normalising a long run of accents takes quadratic time
        name = unicodedata.normalize("NFC", name)
    if len(name) > longest:
        raise Refused(refusals.LONG_NAME(most=longest, name=quoted(name), length=len(name)))
    if all(unicodedata.category(char) == "Cf" for char in fold(name)):
        raise Refused(refusals.BLANK_NAME())
    return name


def clean_line(text: object, what: str, longest: int = MAX_LINE, *, blank: bool = False) -> str:
    """A table's own words, on one line. `what` names them in a refusal."""
    if not isinstance(text, str):
        raise Refused(refusals.NOT_TEXT(what=what, value=spelled(text)))
    line = " ".join(_DIRECTION_MARKS.sub("", text).split())
    if _NOT_TEXT.search(line):
        raise Refused(refusals.UNSHOWABLE_LINE(what=what))
    if len(line) > longest:
        raise Refused(refusals.LONG_LINE(what=what, most=longest, length=len(line)))
    if not blank and all(unicodedata.category(char) == "Cf" for char in fold(line)):
        raise Refused(refusals.BLANK_LINE(what=what))
    return line


def fold(name: str) -> str:
    """The same for all the ways to type one person's name."""
    return spelling(name.translate(_PLAIN_MARKS)).translate(_PLAIN_MARKS)


def spelling(name: str) -> str:
    """The same for names that differ only by case, spaces or invisible characters.

    Unlike `fold`, it tells a curly apostrophe from a straight one, as release 1.0 did.
    """
    if name.isascii():
        return "".join(name.lower().split())
    parts = unicodedata.normalize("NFKD", _FILLERS.sub("", name)).casefold()
    seen = "".join(char for char in parts if not char.isspace() and not _invisible(char))
    # The Turkish dotted capital I folds to an i with a second dot.
    return unicodedata.normalize("NFKC", seen.replace("i\u0307", "i"))


def _invisible(char: str) -> bool:
    # Tag characters are invisible too, but they are all that tells Scotland's flag from England's.
    return unicodedata.category(char) == "Cf" and ord(char) < 0xE0000


def alphabetical(name: str) -> tuple[str, str]:
    """A key that sorts Émile with the other Es. Accents and punctuation only break ties."""
    letters = unicodedata.normalize("NFKD", folded := fold(name)).translate(_PLAIN_LETTERS)
    return "".join(filter(str.isalnum, letters)), folded


def check_distinct(names: Iterable[str], seated: Iterable[str] = ()) -> None:
    """For names that come in. Those already `seated` are not compared with each other."""
    _check_no_repeat(names, fold, set(map(fold, seated)))


def check_spelled_apart(names: Iterable[str]) -> None:
    """For a match that was stored or exported, which may seat two people whom only `spelling` tells apart."""
    _check_no_repeat(names, spelling, set())


def _check_no_repeat(names: Iterable[str], key: Callable[[str], str], seen: set[str]) -> None:
    for name in names:
        if key(name) in seen:
            raise seated_twice(name)
        seen.add(key(name))


def seated_twice(name: str) -> Refused:
    return Refused(refusals.SEATED_TWICE(name=name))


def team_name(members: Iterable[str]) -> str:
    return " & ".join(members)
