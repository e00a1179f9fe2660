"""A household file's name and faces.

They change no score, and release 1.0 ignored these keys. So a bad one is left out with a warning.
"""

from dataclasses import dataclass, field

from ..faces import COLOURS, is_wearable
from ..rules import Refused
from ..rules.messages import joined
from ..text.transfer.match_files import EXPECTED_COLOUR, EXPECTED_EMOJI, FACE_LEFT_OUT, NAME_LEFT_OUT
from .match_reader import read_name
from .record import ColourAndEmoji
from .strict_json import Node


@dataclass
class Looks:
    name: str = ""
    faces: dict[str, ColourAndEmoji] = field(default_factory=dict)  # by name
    warnings: list[str] = field(default_factory=list)


def read_looks(root: Node) -> Looks:
    looks = Looks()
    try:
        if (named := root.get("name", None)).value not in (None, ""):
            looks.name = read_name(named)
    except Refused as fault:
        looks.warnings.append(joined([fault.message, NAME_LEFT_OUT()]))
    for person in root.numbered("people", "person"):
        if person.get("colour", None).value is None and not person.get("emoji", None).value:
            continue
        name = read_name(person.get("name"))
        try:
            looks.faces[name] = _face(person)
        except Refused as fault:
            looks.warnings.append(joined([fault.message, FACE_LEFT_OUT(name=name)]))
    return looks


def _face(person: Node) -> ColourAndEmoji:
    colour, emoji = person.get("colour"), person.get("emoji", None)
    if not is_wearable(colour.value, ""):
        colour.expected(lambda found: EXPECTED_COLOUR(least=COLOURS[0], most=COLOURS[-1], found=found))
    if emoji.value is not None and not is_wearable(colour.value, emoji.value):
        emoji.expected(EXPECTED_EMOJI)
    return colour.value, emoji.value or ""
