"""The colours and pictures that a person can choose from, and who else has them."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

from ..faces import EMOJI, own_face
from ..models import Person
from ..text.review import COLOURS
from .faces import face_of


@dataclass(frozen=True)
class Pick:
    value: int | str
    label: str
    owner: str  # someone else who has it, if anyone
    owners_mark: str


def picker_context(
    person: Person, others: Sequence[Person], colour: int | None, emoji: str
) -> dict[str, Any]:
    """`colour` and `emoji` are the ones to show as chosen. Free pictures come first."""
    by_colour, by_emoji = {each.colour: each for each in others}, {each.emoji: each for each in others}
    pictures = [_pick(each, each, by_emoji.get(each)) for each in EMOJI]
    return {
        "face": own_face(person.name, colour, emoji),
        "emoji": emoji,
        "initial": own_face(person.name, colour, "").mark,
        "colours": [_pick(each, name, by_colour.get(each)) for each, name in enumerate(COLOURS)],
        "pictures": sorted(pictures, key=lambda pick: bool(pick.owner)),
    }


def _pick(value: int | str, label: str, owner: Person | None) -> Pick:
    return Pick(value, label, owner.name if owner else "", face_of(owner).mark if owner else "")
