"""The two settings that hold a list: a table's own cards, and its rules in its own words.

Their values stay plain JSON, as they are stored, logged and sent.
"""

import json
import re
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from typing import Any

from . import refusals
from .errors import Refused
from .messages import Message, Sentence, joined, term
from .names import MAX_NAME, clean_line
from .words import spelled

CARD_POINTS, CARD_COPIES = range(501), range(1, 21)
_CARD_FIELDS = ("key", "name", "points", "copies")
CARD_KEY = re.compile(r"custom[0-9]{1,9}")

_CARD = Sentence("own_card_in_brief", "%(name)s (worth %(points)s, %(copies)s in a deck)")
_RULE = Sentence("own_rule_quoted", "“%(text)s”")


@dataclass(frozen=True, eq=False)
class ListSetting:
    """Answers to `default`, `check`, `parse` and `show` as a `Setting` does."""

    key: str
    label: str
    help: str
    most: int
    checked_items: Callable[[list[Any]], list[Any]]
    shown_item: Callable[[Any], Message]

    @property
    def default(self) -> list[Any]:
        return []

    def check(self, value: object) -> list[Any]:
        if not isinstance(value, list | tuple):
            raise Refused(refusals.NOT_A_LIST(key=self.key, label=self.label, value=spelled(value)))
        if len(value) > self.most:
            raise Refused(
                refusals.LONG_LIST(key=self.key, label=self.label, most=self.most, length=len(value))
            )
        return self.checked_items(list(value))

    def parse(self, text: str) -> list[Any]:
        """The list that a form or a command line spells out, in JSON."""
        try:
            value = json.loads(text)
        except (ValueError, RecursionError):
            value = text
        return self.check(value)

    def show(self, value: Any) -> str:
        return joined(map(self.shown_item, value), ", ") if value else term("none")


def checked_card(card: object) -> dict[str, Any]:
    """One card, with its name tidied. A refusal is worded for the form in which it was typed."""
    if not isinstance(card, dict) or card.keys() != set(_CARD_FIELDS):
        raise Refused(refusals.NOT_A_CARD())
    if not isinstance(card["key"], str) or not CARD_KEY.fullmatch(card["key"]):
        raise Refused(refusals.BAD_CARD_KEY(value=spelled(card["key"])))
    name = clean_line(card["name"], refusals.CARD_NAME(), MAX_NAME)
    for field, what, allowed in (
        ("points", refusals.CARD_PRICE, CARD_POINTS),
        ("copies", refusals.CARD_COPIES, CARD_COPIES),
    ):
        check_within(card[field], what(name=name), allowed)
    return {field: card[field] for field in _CARD_FIELDS} | {"name": name}


def checked_rule(text: object) -> str:
    return clean_line(text, refusals.OWN_RULE())


def check_within(number: object, what: str, allowed: range) -> None:
    if type(number) is not int or number not in allowed:
        raise Refused(
            refusals.NOT_WITHIN(what=what, least=allowed[0], most=allowed[-1], value=spelled(number))
        )


def _each(items: list[Any], checked: Callable[[object], Any], place: Sentence) -> list[Any]:
    kept = []
    for number, item in enumerate(items, 1):
        try:
            kept.append(checked(item))
        except Refused as refusal:
            raise Refused(place(number=number, reason=refusal.message)) from None
    return kept


def _checked_cards(items: list[Any]) -> list[Any]:
    cards = _each(items, checked_card, refusals.IN_OWN_CARD)
    keys = [card["key"] for card in cards]
    if twice := next((key for key in keys if keys.count(key) > 1), None):
        raise Refused(refusals.CARD_KEY_TWICE(key=twice))
    return cards


def _shown_card(card: Mapping[str, Any]) -> Message:
    return _CARD(name=card["name"], points=card["points"], copies=card["copies"])


OWN_CARDS = ListSetting(
    "customCards",
    term("Cards of our own"),
    term("A card that the box does not have, with its price."),
    8,
    _checked_cards,
    _shown_card,
)
OWN_RULES = ListSetting(
    "tableRules",
    term("Rules in our own words"),
    term("For the blank Wilds, and anything else that this table has agreed."),
    10,
    lambda items: _each(items, checked_rule, refusals.IN_OWN_RULE),
    lambda text: _RULE(text=text),
)
LIST_SETTINGS = {setting.key: setting for setting in (OWN_CARDS, OWN_RULES)}
