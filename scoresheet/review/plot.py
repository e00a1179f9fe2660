"""Geometry that the charts share. A unit is about a pixel on a 360 px phone."""

import unicodedata
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import count

WIDTH = 320
FONT = 12
Point = tuple[float, float]


@dataclass(frozen=True)
class Scale:
    """Maps values from `low` to `high` onto positions from `start` to `end`."""

    low: float
    high: float
    start: float
    end: float
    do_not_call_in_templates = True

    def __call__(self, value: float) -> float:
        share = (value - self.low) / (self.high - self.low) if self.high > self.low else 0.5
        return round(self.start + share * (self.end - self.start), 1)


def round_step(span: int, steps: int) -> int:
    """The smallest of 1, 2, 5, 10, 20... that covers the span in so many steps."""
    sizes = (int(digit * 10**power) for power in count() for digit in (1, 2, 5))
    return next(size for size in sizes if size * steps >= span)


def polyline(points: Sequence[Point]) -> str:
    """A level run needs only its ends, and most of a long match is level runs."""
    corners = (
        point
        for index, point in enumerate(points)
        if index in (0, len(points) - 1) or not points[index - 1][1] == point[1] == points[index + 1][1]
    )
    return " ".join(f"{x:g},{y:g}" for x, y in corners)


def spread(wanted: Sequence[float], gap: float, top: float, bottom: float) -> list[float]:
    """Move ascending positions as little as keeps them `gap` apart and within bounds."""
    # With the gaps taken out they need only be in order, so a crowd shares the mean of its members.
    # They are counted in tenths, since Python's versions and the phone add fractions differently.
    crowds: list[list[int]] = []
    for index, position in enumerate(wanted):
        crowd = [round(10 * (position - index * gap))]
        while crowds and sum(crowds[-1]) / len(crowds[-1]) > sum(crowd) / len(crowd):
            crowd += crowds.pop()
        crowds.append(crowd)
    lowest = bottom - (len(wanted) - 1) * gap
    bases = [min(max(sum(crowd) / len(crowd) / 10, top), lowest) for crowd in crowds for _ in crowd]
    return [round(base + index * gap, 1) for index, base in enumerate(bases)]


def text_width(text: str) -> float:
    """A generous guess, since the server cannot know the phone's font."""
    return FONT * sum(map(_hundredths_of_an_em, text)) / 100


def _hundredths_of_an_em(char: str) -> int:
    if unicodedata.category(char) in ("Mn", "Me", "Cf"):
        return 0
    if unicodedata.east_asian_width(char) in "WF" or unicodedata.category(char) == "So":
        return 125
    if char in "MWmw@%…":
        return 100
    return 35 if char in " iljtfrI.,'-" else 78 if char.isupper() else 65


def shortened(text: str, room: float) -> str:
    if text_width(text) <= room:
        return text
    while text and text_width(f"{text}…") > room:
        text = text[:-1]
    return f"{text.rstrip()}…"
