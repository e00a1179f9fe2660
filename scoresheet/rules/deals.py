"""What happened in one deal, and what it is worth under a set of rules."""

from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from enum import StrEnum
from functools import cached_property
from typing import Final, Literal

from . import refusals
from .house_rules import HouseRules
from .settings import Format, Method

MERCY: Final = "mercy"
Entry = int | tuple[str, ...] | Literal["mercy"]  # typed, tapped, or put out by the mercy rule


class Flag(StrEnum):
    AFTER_END = "afterEnd"
    OTHER_METHOD = "otherMethod"
    CANNOT_RESCORE = "cannotRescore"
    MISSING_HAND = "missingHand"
    SAT_OUT = "satOut"
    OVER_DECK = "overDeck"


@dataclass(frozen=True)
class Deal:
    """Players are named by seat id. Whoever is not in `dealt_in` was absent."""

    method: Method
    out: int | None
    dealt_in: frozenset[int]
    entries: Mapping[int, Entry]
    dealer: int | None = field(default=None, compare=False)
    key: str = field(default="", compare=False)  # names a stored deal

    def __post_init__(self) -> None:
        # On own hands, paper sheets write a 0 for whoever went out. That is no entry, and no pool.
        if self.method is Method.OWN_HAND and self.out is not None and self.entries.get(self.out) == 0:
            held = {seat: entry for seat, entry in self.entries.items() if seat != self.out}
            object.__setattr__(self, "entries", held)

    @property
    def opponents(self) -> frozenset[int]:
        return self.dealt_in.difference([self.out])

    @property
    def pooled(self) -> bool:
        return self.out in self.entries

    @cached_property
    def missing_hands(self) -> frozenset[int]:
        return frozenset() if self.pooled else self.opponents.difference(self.entries)

    # No setting changes the next four, so a deal works them out once and not at every replay.
    @cached_property
    def tapped(self) -> tuple[str, ...]:
        return tuple(card for entry in self.entries.values() if isinstance(entry, tuple) for card in entry)

    @cached_property
    def cards(self) -> Counter[str]:
        return Counter(self.tapped)

    @cached_property
    def typed_points(self) -> int:
        return sum(entry for entry in self.entries.values() if isinstance(entry, int))

    @cached_property
    def mercies(self) -> int:
        return sum(entry == MERCY for entry in self.entries.values())

    @property
    def typed(self) -> bool:
        return any(isinstance(entry, int) for entry in self.entries.values())


def worth(entry: Entry, rules: HouseRules) -> int:
    if isinstance(entry, tuple):
        return sum(map(rules.prices.__getitem__, entry))
    return entry if isinstance(entry, int) else rules.mercy_bonus


def worths(deal: Deal, rules: HouseRules) -> dict[int, int]:
    return {seat: worth(entry, rules) for seat, entry in deal.entries.items()}


def leftovers(deal: Deal, rules: HouseRules) -> int:
    """All the entries together, the mercy bonus aside."""
    return deal.typed_points + sum(map(rules.prices.__getitem__, deal.tapped))


def hands(deal: Deal, rules: HouseRules) -> dict[int, int] | None:
    """What each opponent was left holding, or None for a pool that cannot be split."""
    held = worths(deal, rules)
    if deal.out is not None and deal.pooled:
        holders = deal.opponents.difference(deal.entries)
        if len(holders) != 1:
            return None
        held[min(holders)] = held.pop(deal.out)
    return held


def points(deal: Deal, rules: HouseRules, method: Method) -> dict[int, int] | None:
    """The deal's row under a method, or None where that would mean inventing a number."""
    if method is Method.OWN_HAND:
        return hands(deal, rules)
    return None if deal.out is None else {deal.out: leftovers(deal, rules) + deal.mercies * rules.mercy_bonus}


def shown_points(deal: Deal, rules: HouseRules) -> dict[int, int]:
    """The deal's row as the table hears it: under its own method, unless it can be rescored."""
    if rules.format is Format.ONE_AND_DONE:
        return {}
    rescored = points(deal, rules, rules.method) if rules.rescore else None
    return rescored or points(deal, rules, deal.method) or {}


def alike(one: Deal, other: Deal, rules: HouseRules) -> bool:
    """Whether two entries could be of one deal, be it typed or tapped, pooled or hand by hand."""
    mine, theirs = worths(one, rules), worths(other, rules)
    if one.pooled or other.pooled:
        return one.out == other.out and sum(mine.values()) == sum(theirs.values())
    return one.out == other.out and mine == theirs


def over_deck(deal: Deal, rules: HouseRules) -> str:
    """Why the decks in play cannot have held this deal; empty if they can."""
    limits = rules.copies_in_play
    for card, count in deal.cards.items():
        if count > limits.get(card, count):
            return refusals.TOO_MANY_COPIES(tapped=count, card=rules.cards[card].name, count=limits[card])
    total = leftovers(deal, rules)
    if total > rules.deck_worth:
        return refusals.OVER_ALL_CARDS(points=total, most=rules.deck_worth)
    return ""


def average_hand(held: Sequence[int]) -> int:
    """The stand-in for a hand that was not played. Halves round up, as they do on the pad."""
    return (2 * sum(held) + len(held)) // (2 * len(held)) if held else 0
