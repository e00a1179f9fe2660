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


@dataclass(frozen=True, slots=True)
class Offer:
    """What a newcomer may be given."""

    colours: Sequence[int]  # all of them, best first
    emoji: str


def own_face(name: str, colour: int | None, emoji: str) -> Face:
    return Face(colour or 0, emoji or letters(name, 1))


def is_wearable(colour: object, emoji: object) -> bool:
    """Whether a person can have these. No emoji means their initial."""
    return type(colour) is int and colour in COLOURS and (emoji == "" or emoji in EMOJI)


def offers(worn: Iterable[tuple[int | None, str]]) -> Iterator[Offer]:
    """For each newcomer to a household in turn, starting from what the fewest people have."""
    pairs = Counter(worn)
    colours = Counter(colour for colour, _ in pairs.elements())
    emojis = Counter(emoji for _, emoji in pairs.elements())
    while True:
        colour = min(COLOURS, key=colours.__getitem__)
        emoji = min(EMOJI, key=lambda each: (pairs[colour, each], emojis[each]))
        yield Offer(sorted(COLOURS, key=lambda each: (pairs[each, emoji], colours[each])), emoji)
        pairs[colour, emoji] += 1
        colours[colour] += 1
        emojis[emoji] += 1


def unworn(worn: Iterable[tuple[int | None, str]]) -> Iterator[tuple[int, str]]:
    """The colour and emoji of each newcomer who sits at no table yet."""
    return ((offer.colours[0], offer.emoji) for offer in offers(worn))


def sitting_down(coming: Iterable[Offer], at_table: Iterable[int | None]) -> Iterator[tuple[int, str]]:
    """Each newcomer takes their best colour that is free at the table. `new-match.js` does the same."""
    taken = set(at_table)
    for offer in coming:
        colour = next((each for each in offer.colours if each not in taken), offer.colours[0])
        taken.add(colour)
        yield colour, offer.emoji


def has_spare_emoji(worn: Iterable[str]) -> bool:
    """While it has, no two people of a household may choose the same one."""
    return not set(worn).issuperset(EMOJI)


def at_one_table(seats: Iterable[tuple[str, Sequence[Face]]]) -> list[Face]:
    """A face for each seat, given its name and its people's own faces, in the order of their arrival.

    Whoever finds their colour or mark taken borrows one that is nobody's own at this table.
    Loans come from the end of each list, where they are least likely to be a latecomer's.
    """
    seats = list(seats)
    own_colours = {people[0].colour for _, people in seats if people}
    own_marks = {people[0].mark for _, people in seats if len(people) == 1}
    faces: list[Face] = []
    for name, people in seats:
        worn = Counter(face.colour for face in faces)
        if people and not worn[people[0].colour]:
            colour = people[0].colour
        else:
            spare = chain((face.colour for face in people), reversed(COLOURS))
            colour = min(spare, key=lambda each: (worn[each], each in own_colours))
        taken = {face.mark for face in faces} | (own_marks - {face.mark for face in people})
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
