"""A match's settings blob, checked, with its edition's defaults filled in."""

import json
from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import cached_property
from typing import Any

from . import refusals
from .editions import EDITIONS, Card, Edition
from .errors import Refused
from .settings import ExactTarget, Format, Method, Setting, Value, find_setting, settings_of


@dataclass(frozen=True)
class HouseRules:
    chosen: Mapping[str, Value] = field(default_factory=dict)  # only what the table has set

    @classmethod
    def checked(cls, blob: Mapping[str, object]) -> "HouseRules":
        edition = EDITIONS[str(find_setting("edition").check(blob.get("edition", "classic")))]
        rules = cls({key: find_setting(key, edition).check(value) for key, value in blob.items()})
        if rules.format is Format.KNOCKOUT and not rules.lowest_wins:
            raise Refused(refusals.KNOCKOUT_NEEDS_OWN_HANDS())
        return rules

    def changed(self, changes: Mapping[str, Value | None]) -> "HouseRules":
        """These rules with some settings replaced; None gives one back to the edition's default."""
        return self.checked({key: new for key, new in {**self.chosen, **changes}.items() if new is not None})

    def __hash__(self) -> int:
        return hash(json.dumps(dict(self.chosen), sort_keys=True))

    def __getitem__(self, key: str) -> Any:
        """A `Value`, of the type that the key's setting declares."""
        return self.chosen[key] if key in self.chosen else find_setting(key, self.edition).default

    @cached_property
    def edition(self) -> Edition:
        return EDITIONS[str(self.chosen.get("edition", "classic"))]

    @property
    def settings(self) -> Mapping[str, Setting]:
        return settings_of(self.edition)

    @cached_property
    def method(self) -> Method:
        return Method(str(self["scoringMode"]))

    @cached_property
    def format(self) -> Format:
        return Format(str(self["format"]))

    @property
    def lowest_wins(self) -> bool:
        return self.method is Method.OWN_HAND

    @cached_property
    def target(self) -> int | None:
        """The total that ends the match or knocks a player out, in the formats that have one."""
        return int(self["targetScore"]) if self.format in (Format.MATCH, Format.KNOCKOUT) else None

    @property
    def idle(self) -> frozenset[str]:
        """The settings that have no say in this kind of match."""
        pointless = self.format is Format.ONE_AND_DONE
        idle = {
            "targetScore": not self.target,
            "scoringMode": pointless,
            "roundLimit": pointless,
            "exactTarget": not (self.target and self.lowest_wins),
            "numberCards": not self.edition.has_numbers,
        }
        return frozenset(key for key in idle if idle[key])

    @cached_property
    def back_to(self) -> int | None:
        """Where a total goes that lands exactly on the target; None if it stays there."""
        if not self.target or not self.lowest_wins or self["exactTarget"] == ExactTarget.ENDS:
            return None
        return self.target // 2 if self["exactTarget"] == ExactTarget.HALVES else 0

    @cached_property
    def deal_limit(self) -> int:
        return int(self["roundLimit"])

    @cached_property
    def rescore(self) -> bool:
        return bool(self["rescoreHands"])

    @cached_property
    def mercy_bonus(self) -> int:
        return int(self["mercyBonus"]) if self.edition.has_mercy else 0

    @cached_property
    def own_cards(self) -> tuple[Card, ...]:
        return tuple(
            Card(card["key"], card["name"], card["name"], copies=card["copies"], points=card["points"])
            for card in self["customCards"]
        )

    @cached_property
    def table_rules(self) -> tuple[str, ...]:
        return tuple(self["tableRules"])

    @cached_property
    def cards(self) -> Mapping[str, Card]:
        """The box's, and then the table's own."""
        return {card.key: card for card in (*self.edition.cards, *self.own_cards)}

    @cached_property
    def prices(self) -> Mapping[str, int]:
        return {key: self._price(card) for key, card in self.cards.items()}

    def _price(self, card: Card) -> int:
        if card.points is not None:
            return card.points
        if card.price:
            return int(self[card.price])
        return 10 if self["numberCards"] == "flatTen" else int(card.key)

    @cached_property
    def copies_in_play(self) -> Mapping[str, int]:
        """Of the cards whose copies are limited: with uncounted cards in the box, only the table's own."""
        limited = self.own_cards if self.edition.uncounted else self.cards.values()
        return {card.key: card.copies * int(self["decks"]) for card in limited if card.copies}

    def side_worth(self, side: str | None) -> int:
        cards = [card for card in self.cards.values() if card.side in (None, side)]
        bulk = sum(
            count * max(self.edition.least_price, *(int(self[key]) for key in keys))
            for count, keys in self.edition.uncounted
        )
        return (sum(card.copies * self.prices[card.key] for card in cards) + bulk) * int(self["decks"])

    @cached_property
    def deck_worth(self) -> int:
        return max(self.side_worth(side) for side in self.edition.sides or (None,))
