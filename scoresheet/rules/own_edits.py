"""Changing one of a table's own cards or rules. The others stay, so two phones can each add one."""

from collections.abc import Mapping
from typing import Any

from .changing import Changes
from .errors import Refused
from .house_rules import HouseRules
from .list_settings import OWN_CARDS, OWN_RULES, ListSetting, checked_card, checked_rule
from .messages import Sentence
from .names import fold

_KEYS = 10**9
_NO_ROOM_FOR_CARD = Sentence(
    "no_room_for_own_card", "A table can have up to %(most)s cards of its own. Remove one first."
)
_NO_ROOM_FOR_LINE = Sentence(
    "no_room_for_own_line", "A table can have up to %(most)s rules in its own words. Remove one first."
)


def key_for_card(rules: HouseRules, name: str) -> str:
    """Made from the name, so that phones with no signal do not give two cards one key.

    A card that is removed and added again also keeps its key, which a half-entered deal may still hold.
    """
    number = 0
    for char in fold(name):
        number = (number * 1009 + ord(char)) % _KEYS
    while f"custom{number}" in rules.cards:
        number = (number + 1) % _KEYS
    return f"custom{number}"


def with_card(rules: HouseRules, key: str, card: Mapping[str, object] | None) -> Changes:
    """`card` has the name, points and copies. None removes it, and a key that is not there is added."""
    cards = {each["key"]: each for each in rules[OWN_CARDS.key]}
    if card is None:
        cards.pop(key, None)
    else:
        cards[key] = checked_card({**card, "key": key})
    return _changes(rules, OWN_CARDS, list(cards.values()), _NO_ROOM_FOR_CARD)


def with_line(rules: HouseRules, old: str, new: str) -> Changes:
    """An empty `new` removes `old`. If `old` is not there, `new` is added."""
    lines = list(rules.table_rules)
    place = lines.index(old) if old in lines else len(lines)
    others = lines[:place] + lines[place + 1 :]
    if new and (text := checked_rule(new)) not in others:
        others.insert(place, text)
    return _changes(rules, OWN_RULES, others, _NO_ROOM_FOR_LINE)


def _changes(rules: HouseRules, setting: ListSetting, items: list[Any], no_room: Sentence) -> Changes:
    if len(items) > setting.most:
        raise Refused(no_room(most=setting.most))
    return {} if items == rules[setting.key] else {setting.key: items or None}
