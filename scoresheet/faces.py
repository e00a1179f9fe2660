"""A person's colour and mark, and how a table is kept from having two alike."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from itertools import chain

from .initials import letters

COLOURS = range(20)  # the classes c0 to c19 of base.css
# The first twenty suit the colours, in order. All are old enough for any phone to draw.
EMOJI = tuple(
    "🦊🐳🐸🦁🦄🐯🐢🐷🐛🐺🐬🐙🐻🐧🦋🐞🦉🐼🦀🐨🐶🐱🐰🐵🐮🐔🐝🐘🦆🐌🐠🦈🐲🦔🦒🦖🍓🍉🍋🍒🥑🍄🍕🍩🌵🌻🍀🌈🔥🌙🚀🚂🎸🎈🎲🏀👑💎🤖👻"
)


@dataclass(frozen=True, slots=True)
class Face:
    colour: int
    mark: str  # an emoji or an initial; a team has those of its first two people
    is_pair: bool = False  # the mark is two characters wide

    @property
    def css(self) -> str:
        return f"c{self.colour}"


def own_face(name: str, colour: int | None, emoji: str) -> Face:
    return Face(colour or 0, emoji or letters(name, 1))


def is_wearable(colour: object, emoji: object) -> bool:
    """Whether a person can have these. No emoji means their initial."""
    return type(colour) is int and colour in COLOURS and (emoji == "" or emoji in EMOJI)


def unworn(worn: Iterable[tuple[int | None, str]]) -> Iterator[tuple[int, str]]:
    """The colour and emoji of each newcomer to a household in turn: those that the fewest people have."""
    pairs = Counter(worn)
    colours = Counter(colour for colour, _ in pairs.elements())
    emojis = Counter(emoji for _, emoji in pairs.elements())
    while True:
        colour = min(COLOURS, key=colours.__getitem__)
        emoji = min(EMOJI, key=lambda each: (pairs[colour, each], emojis[each]))
        pairs[colour, emoji] += 1
        colours[colour] += 1
        emojis[emoji] += 1
        yield colour, emoji


def at_one_table(seats: Iterable[tuple[str, Sequence[Face]]]) -> list[Face]:
    """A face for each seat, given its name and its people's own faces, in the order of their arrival.

    Whoever finds their colour or mark taken borrows another for this match, so a latecomer changes nobody.
    Loans come from the end of each list, where they are least likely to be someone's own.
    """
    faces: list[Face] = []
    for name, people in seats:
        colours = Counter(face.colour for face in faces)
        colour = min(chain((face.colour for face in people), reversed(COLOURS)), key=colours.__getitem__)
        taken = {face.mark for face in faces}
        mark, is_pair = next((each for each in _marks(name, people) if each[0] not in taken), ("", False))
        faces.append(Face(colour, mark, is_pair))
    return faces


def _marks(name: str, people: Sequence[Face]) -> Iterator[tuple[str, bool]]:
    """What a seat could wear, best first, and whether that is two characters."""
    if people:
        yield "".join(face.mark for face in people[:2]), len(people) > 1
    yield letters(name, 1), False
    yield letters(name, 2), True
    yield from ((emoji, False) for emoji in reversed(EMOJI))
