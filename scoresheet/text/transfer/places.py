"""Where in a file something is, and the lists that sentences about it name."""

from collections.abc import Mapping, Sequence
from typing import Any

from ...rules.messages import Language, Message, Sentence, all_of

MOST_LISTED = 4  # rows, players or matches in one line

ROW = Sentence("place_row", "Row %(row)s")
CELL = Sentence("place_cell", "Row %(row)s, column %(letter)s")
HEADED_CELL = Sentence("place_headed_cell", "Row %(row)s, column %(letter)s (%(heading)s)")
COLUMN = Sentence("place_column", "column %(letter)s")
HEADED_COLUMN = Sentence("place_headed_column", "column %(letter)s (%(heading)s)")
LINE = Sentence("place_line", "Line %(line)s")
LINE_AND_COLUMN = Sentence("place_line_and_column", "Line %(line)s, column %(column)s")
MATCH = Sentence("place_match", "Match %(number)s")
IN_TAB = Sentence("in_tab", "Tab %(tab)s. %(what)s")
# Steps of a path through JSON, as in "Match 3, deal 2, entry of “Anna”".
ITEM = Sentence("step_item", "item %(number)s")
ENTRY_OF = Sentence("step_entry", "entry of %(name)s")
_STEPS = {
    "match": Sentence("step_match", "match %(number)s"),
    "deal": Sentence("step_deal", "deal %(number)s"),
    "player": Sentence("step_player", "player %(number)s"),
    "adjustment": Sentence("step_adjustment", "adjustment %(number)s"),
    "person": Sentence("step_person", "person %(number)s"),
}

_AT = Sentence("at_place", "%(place)s: %(what)s")
_MORE = Sentence("more_in_list", "%(count)s more", "%(count)s more")


class _Capitalised(Sentence):
    def worded(self, values: Mapping[str, Any], language: Language) -> str:
        step = values["step"]
        text = step.worded(language) if isinstance(step, Message) else str(step)
        return text[:1].upper() + text[1:]


FIRST_STEP = _Capitalised("first_step", "")


def at(place: str, what: str) -> str:
    return _AT(place=place, what=what) if place else what


def at_row(row: int, what: str) -> str:
    return at(ROW(row=row), what)


def numbered_step(noun: str, number: int) -> str:
    """A program may number things of its own."""
    return _STEPS[noun](number=number) if noun in _STEPS else f"{noun} {number}"


def first_few(items: Sequence[object], most: int = MOST_LISTED) -> Message:
    """Such as "3, 5, 8, 9 and 2 more"."""
    rest = len(items) - most
    return all_of([*items[:most], _MORE(count=rest)] if rest > 0 else items)
