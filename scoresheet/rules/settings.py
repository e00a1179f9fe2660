"""Each setting declared once: that gives its validation, its control, its label and its line in the log."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from enum import StrEnum
from functools import lru_cache
from typing import Any

from . import refusals
from .editions import EDITIONS, Edition
from .errors import Refused
from .list_settings import LIST_SETTINGS, ListSetting
from .messages import Message, Sentence, any_of, term
from .words import SWITCH_WORDS, is_number, quoted, spelled

Scalar = bool | int | str
Value = Scalar | list[Any]  # as JSON has it; only a ListSetting holds a list
_PRICE = Sentence("price_of", "%(cards)s value")
_AS_PRINTED = Sentence("price_as_printed", "Points for each one. As printed: %(points)s.")
_USUALLY = Sentence("price_usually", "Points for each one. Usually %(points)s.")


class Method(StrEnum):
    WINNER_COLLECTS = "winnerCollects"
    OWN_HAND = "ownHandCounts"

    @property
    def other(self) -> "Method":
        return Method.OWN_HAND if self is Method.WINNER_COLLECTS else Method.WINNER_COLLECTS


class Format(StrEnum):
    MATCH = "match"
    OPEN_ENDED = "openEnded"
    KNOCKOUT = "knockout"
    ONE_AND_DONE = "oneAndDone"


class ExactTarget(StrEnum):
    ENDS = "ends"
    HALVES = "halves"
    RESETS = "resets"


@dataclass(frozen=True, eq=False)
class Setting:
    key: str
    label: str
    help: str
    default: Scalar
    allowed: range | tuple[Scalar, ...] = (False, True)
    names: Mapping[Scalar, str] = field(default_factory=dict)  # words for values
    hints: Mapping[Scalar, str] = field(default_factory=dict)  # a line of help for each choice
    section: str = "match"

    @property
    def is_switch(self) -> bool:
        return isinstance(self.default, bool)

    def check(self, value: object) -> Scalar:
        # Compared by exact type, since Python holds True equal to 1 and 500.0 equal to 500.
        if isinstance(value, str) and value in self.allowed:
            return str(value)
        if isinstance(value, int) and type(value) is type(self.default) and value in self.allowed:
            return value
        raise Refused(self._refusal(spelled(value)))

    def parse(self, text: str) -> Scalar:
        """The value that a form or a command line spells out."""
        text = text.strip()
        if self.is_switch:
            return self.check(SWITCH_WORDS.get(text.lower(), text))
        return self.check(int(text) if is_number(text) else text)

    def show(self, value: Any) -> str:
        if self.is_switch and not self.names:
            return term("on") if value else term("off")
        return self.names.get(value, str(value))

    def _refusal(self, value: str) -> Message:
        sent = {"key": self.key, "label": self.label, "value": value}
        if isinstance(allowed := self.allowed, range):
            bounds = refusals.NOT_IN_STEPS if allowed.step > 1 else refusals.NOT_IN_RANGE
            return bounds(**sent, least=allowed[0], most=allowed[-1], step=allowed.step)
        if self.is_switch:
            return refusals.NOT_A_SWITCH(**sent)
        return refusals.NOT_A_CHOICE(**sent, choices=any_of(allowed))


def _choice(key: str, label: str, help: str, section: str, *choices: tuple[str, str, str]) -> Setting:
    names: dict[Scalar, str] = {str(value): name for value, name, _ in choices}
    hints: dict[Scalar, str] = {str(value): hint for value, _, hint in choices if hint}
    return Setting(key, label, help, str(choices[0][0]), tuple(names), names, hints, section)


def _rule_of_play(key: str, label: str, help: str) -> Setting:
    return Setting(key, label, help, False, section="play")


_SHARED = (
    Setting(
        "targetScore", term("Play to"), term("The total that ends the match."), 500, range(100, 1001, 50)
    ),
    Setting(
        "roundLimit",
        term("Stop after this many deals"),
        term("The best total then wins, unless the target came first."),
        0,
        range(31),
        {0: term("No limit")},
    ),
    _choice(
        "scoringMode",
        term("Who gets the points"),
        term("This also decides whether the highest or the lowest total wins."),
        "match",
        (Method.WINNER_COLLECTS, term("Going out scores everyone's cards"), ""),
        (Method.OWN_HAND, term("You score the cards left in your hand"), ""),
    ),
    _choice(
        "numberCards",
        term("Number cards"),
        term("What the cards with a number are worth."),
        "prices",
        ("faceValue", term("The number on the card"), ""),
        ("flatTen", term("10 each"), ""),
    ),
    _rule_of_play(
        "stacking", term("Stacking"), term("Answer a draw card with another and pass the pile on.")
    ),
    _rule_of_play("jumpIn", term("Jump-in"), term("Play an identical card out of turn.")),
    _rule_of_play(
        "sevenZero", term("Seven-Zero"), term("A 7 swaps two hands, and a 0 passes every hand on.")
    ),
    _rule_of_play(
        "drawUntilPlayable", term("Draw until you can play"), term("Keep drawing instead of taking one card.")
    ),
    Setting(
        "unoPenalty",
        term("Cards for forgetting to say Uno"),
        term("Drawn when you are caught before the next turn."),
        2,
        range(11),
        {0: term("No penalty")},
        section="play",
    ),
    Setting(
        "decks",
        term("Decks in play"),
        term("Two decks suit seven players or more."),
        1,
        (1, 2),
        section="play",
    ),
    _choice(
        "format",
        term("How it ends"),
        term("How the match is won."),
        "shape",
        (Format.MATCH, term("At a target"), term("Ends when someone reaches the target.")),
        (Format.OPEN_ENDED, term("Open-ended"), term("No target. End it whenever you like.")),
        (
            Format.KNOCKOUT,
            term("Knockout"),
            term("You score the cards left in your hand, and are out at the limit."),
        ),
        (Format.ONE_AND_DONE, term("One and done"), term("No points. Whoever goes out first wins.")),
    ),
    Setting(
        "rescoreHands",
        term("Rescore from the hands"),
        term("Work out deals of the other method again, instead of keeping their numbers."),
        False,
        section="method",
    ),
    _choice(
        "exactTarget",
        term("Landing exactly on the target"),
        term("When lowest wins, and a deal takes a total to the target and no further."),
        "own",
        (ExactTarget.ENDS, term("Counts as reaching it"), ""),
        (ExactTarget.HALVES, term("Halves the total"), ""),
        (ExactTarget.RESETS, term("Back to 0"), ""),
    ),
    Setting(
        "finishOnAction",
        term("Going out on an action card"),
        term("When it is off, your last card cannot be an action card."),
        True,
        names={True: term("allowed"), False: term("not allowed")},
        section="own",
    ),
)


def _price(edition: Edition, key: str) -> Setting:
    default = edition.prices[key]
    if key == "mercyBonus":
        help = term("Counted for each player put out by the mercy rule.")
        return Setting(key, term("Mercy rule bonus"), help, default, range(0, 501, 50), section="prices")
    label = edition.labels.get(key) or _PRICE(
        cards=[card.name for card in edition.cards if card.price == key]
    )
    allowed = range(0, 51 if key == "actionCardValue" else 101, 5)
    help = (_AS_PRINTED if edition.printed else _USUALLY)(points=default)
    return Setting(key, label, help, default, allowed, section="prices")


@lru_cache(maxsize=32)
def _declared(edition: Edition, editions: tuple[Edition, ...]) -> dict[str, Setting]:
    boxes = [(box.key, box.name, box.help) for box in editions]
    settings = [
        _choice("edition", term("Box"), term("Which box is on the table."), "shape", *boxes),
        *(replace(shared, default=edition.defaults.get(shared.key, shared.default)) for shared in _SHARED),
        *(_price(edition, key) for key in edition.prices),
    ]
    return {setting.key: setting for setting in settings}


def settings_of(edition: Edition) -> Mapping[str, Setting]:
    """The settings of one value that apply to an edition, with that edition's defaults."""
    return _declared(edition, tuple(EDITIONS.values()))


def find_setting(key: str, edition: Edition | None = None) -> Setting | ListSetting:
    """The setting as this edition declares it, or as another does: its price keys are kept and ignored."""
    if key in LIST_SETTINGS:
        return LIST_SETTINGS[key]
    for candidate in (edition, *EDITIONS.values()):
        if candidate and key in (declared := settings_of(candidate)):
            return declared[key]
    known = dict.fromkeys(name for box in EDITIONS.values() for name in settings_of(box))
    raise Refused(refusals.NO_SUCH_SETTING(key=quoted(key), keys=[*known, *LIST_SETTINGS]))
