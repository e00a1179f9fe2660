"""Editions, settings and limits as data, so that the twin in `static/js/rules/` repeats none of them."""

import unicodedata
from collections.abc import Mapping
from dataclasses import fields
from functools import cache
from itertools import groupby
from typing import Any

from ..rules import EDITIONS, LIST_SETTINGS, Card, Edition, HouseRules, ListSetting, Setting, highlights
from ..rules.adjustments import ADJUSTMENT_POINTS, MAX_ADJUSTMENTS
from ..rules.changing import PLAY_ON_STEP
from ..rules.list_settings import CARD_COPIES, CARD_KEY, CARD_POINTS
from ..rules.messages import Sentence
from ..rules.names import MAX_LINE, MAX_NAME
from ..rules.seating import TWO_DECKS_FROM, unusual_above
from ..rules.settings import settings_of
from ..rules.sheet import MAX_DEALS, MAX_PLAYERS, MAX_POINTS
from ..text import events, news, results, rules, say
from ..text.card_effects import effect
from ..text.names import RIGHT_TO_LEFT


def declaration() -> dict[str, Any]:
    """In the reader's language. Editions name their cards and settings by place, since most are shared."""
    cards: list[Any] = []
    settings: list[Any] = []
    editions = [_edition(edition, cards, settings) for edition in EDITIONS.values()]
    return {
        "editions": editions,
        "cards": cards,
        "settings": settings,
        "listSettings": [_list_setting(setting) for setting in LIST_SETTINGS.values()],
        "limits": _as_json(_limits()),
        "words": _as_json(_words()),
    }


def _edition(edition: Edition, cards: list[Any], settings: list[Any]) -> dict[str, Any]:
    return _attributes(edition, "sides", "size", "has_mercy", "has_numbers", but=("cards", "labels")) | {
        "cards": [_place(_card(card), cards) for card in edition.cards],
        "settings": [_place(_setting(setting), settings) for setting in settings_of(edition).values()],
    }


def _card(card: Card) -> dict[str, Any]:
    return _attributes(card, "is_own", "is_number") | {"effect": effect(card)}


def _setting(setting: Setting) -> dict[str, Any]:
    # Pairs, because a key in JSON could not be a number or a switch.
    named = setting.allowed if setting.is_switch else setting.names
    names = [(value, setting.show(value)) for value in named]
    return _attributes(setting) | {"names": _as_json(names), "hints": _as_json(list(setting.hints.items()))}


def _list_setting(setting: ListSetting) -> dict[str, Any]:
    return _attributes(setting, but=("checked_items", "shown_item")) | {"none": say(setting.show([]))}


def _limits() -> dict[str, Any]:
    return {
        "maxPlayers": MAX_PLAYERS,
        "maxDeals": MAX_DEALS,
        "maxAdjustments": MAX_ADJUSTMENTS,
        "maxPoints": MAX_POINTS,
        "maxName": MAX_NAME,
        "maxLine": MAX_LINE,
        "adjustmentPoints": ADJUSTMENT_POINTS,
        "cardPoints": CARD_POINTS,
        "cardCopies": CARD_COPIES,
        "cardKey": CARD_KEY.pattern,
        "flatPrice": HouseRules({"numberCards": "flatTen"}).prices["1"],
        "playOnStep": PLAY_ON_STEP,
        "twoDecksFrom": TWO_DECKS_FROM,
        "unusualAbove": [unusual_above(players) for players in range(MAX_PLAYERS + 1)],
        "shortestStreak": highlights.SHORTEST_STREAK,
        "fewestLeadChanges": highlights.FEWEST_LEAD_CHANGES,
        "smallestComeback": highlights.SMALLEST_COMEBACK,
        "widestCloseFinish": highlights.WIDEST_CLOSE_FINISH,
    }


def _words() -> dict[str, Any]:
    return {
        "directions": rules.DIRECTIONS,
        "flags": rules.FLAGS,
        "states": results.STATES,
        # The twin words by hand only what is more than one plain sentence.
        "events": {
            kind: [words if isinstance(words, Sentence) else None for words in (each.line, each.undo)]
            for kind, each in events.WORDS_BY_KIND.items()
        },
        "details": events.DETAILS,
        "news": {
            "aboutPlayers": news.ABOUT_PLAYERS,
            "aboutWinners": news.ABOUT_WINNERS,
            "others": news.OTHERS,
        },
        "rightToLeft": _right_to_left(),
    }


@cache
def _right_to_left() -> str:
    """As a pattern, since JavaScript cannot ask which way a character runs."""
    known = (char for char in map(chr, range(0x20000)) if unicodedata.category(char) != "Cn")
    runs = groupby(known, lambda char: unicodedata.bidirectional(char) in RIGHT_TO_LEFT)
    backwards = [list(run) for is_backwards, run in runs if is_backwards]
    return f"[{''.join(f'{run[0]}-{run[-1]}' for run in backwards)}]"


def _attributes(record: Any, *properties: str, but: tuple[str, ...] = ()) -> dict[str, Any]:
    """Of a dataclass, by the names that the twin uses."""
    names = [field.name for field in fields(record) if field.name not in but]
    return {_camel_case(name): _as_json(getattr(record, name)) for name in (*names, *properties)}


def _camel_case(name: str) -> str:
    first, *others = name.split("_")
    return first + "".join(map(str.capitalize, others))


def _as_json(value: Any) -> Any:
    """A message is put into words. A sentence, which still needs its values, goes by its code."""
    if isinstance(value, Sentence):
        return value.code
    if isinstance(value, range):
        return {"least": value[0], "most": value[-1], "step": value.step}
    if isinstance(value, Mapping):
        return {str(key): _as_json(each) for key, each in value.items()}
    if isinstance(value, list | tuple):
        return [_as_json(each) for each in value]
    return say(value) if isinstance(value, str) else value


def _place(item: Any, shared: list[Any]) -> int:
    if item not in shared:
        shared.append(item)
    return shared.index(item)
