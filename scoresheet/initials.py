"""The first letters of a name, as a reader counts letters."""

import re
import unicodedata

_JOINER = "\u200d"
_FLAG_HALF = re.compile("[\U0001f1e6-\U0001f1ff]")
# Skin tones, the tags of a regional flag, the halves of a Hangul syllable, and the vowel am of Thai and Lao.
_TRAILING = re.compile(
    "[\u200d\U0001f3fb-\U0001f3ff\U000e0020-\U000e007f\u1160-\u11ff\u0e33\u0eb3\uff9e\uff9f]"
)
# These Indic and Khmer signs fuse the next consonant with the one before.
_FUSING = "\u094d\u09cd\u0acd\u0b4d\u0c4d\u0ccd\u0d4d\u17d2"
# Thai and Lao write these vowels before the consonant with which the name begins.
_LEADING_VOWEL = re.compile("[\u0e40-\u0e44\u0ec0-\u0ec4]")


def letters(name: str, count: int) -> str:
    """With a capital first. Punctuation is passed over, unless the name has nothing else."""
    every = _characters(unicodedata.normalize("NFC", name))
    start = "".join(([each for each in every if _can_be_initial(each)] or every)[:count])
    capital = start[:1].title()  # not `upper`, which would change Georgian's alphabet
    return (capital if len(capital) == 1 else start[:1]) + start[1:]


def _characters(text: str) -> list[str]:
    found: list[str] = []
    for char in text:
        if found and _continues(found[-1], char):
            found[-1] += char
        else:
            found.append(char)
    return found


def _continues(before: str, char: str) -> bool:
    kind = unicodedata.category(char)
    return bool(
        kind.startswith("M")
        or _TRAILING.match(char)
        or (before.endswith(_JOINER) and kind.startswith("S"))
        or (before[-1] in _FUSING and kind == "Lo")
        or (_FLAG_HALF.fullmatch(before) and _FLAG_HALF.match(char))
    )


def _can_be_initial(character: str) -> bool:
    kind = unicodedata.category(character[0])
    # An emoji that is newer than this Python is "Cn", unassigned.
    is_drawn = kind in ("Lu", "Ll", "Lt", "Lo", "Nd", "Nl", "No", "So", "Cn") or "\ufe0f" in character
    return is_drawn and not _LEADING_VOWEL.match(character)
