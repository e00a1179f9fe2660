"""The form for one of a table's own cards, or for one rule in its own words.

`own_card` holds a card's key and `own_line` a rule's text, or nothing for a new one. Either opens the form.
`do` is "save", "remove" or "cancel".
"""

from abc import ABC, abstractmethod
from dataclasses import dataclass
from typing import Any, ClassVar

from django.http import QueryDict

from ..rules import HouseRules, Refused, refusals
from ..rules.changing import Changes
from ..rules.list_settings import CARD_COPIES, CARD_POINTS, check_within, checked_rule
from ..rules.names import MAX_NAME, clean_line, fold
from ..rules.own_edits import key_for_card, with_card, with_line
from ..rules.words import is_number
from ..services.own_rules import SetOwnCard, SetOwnLine
from ..services.questions import Answers
from ..services.writing import Command
from ..text import own_rules as words
from ..text import say


@dataclass(frozen=True)
class Editor:
    """The open form, as it is drawn."""

    field: str  # which also names its template
    was: str
    typed: dict[str, str]
    refusal: Refused | None


class OwnRuleForm(ABC):
    field: ClassVar[str]

    def __init__(self, data: QueryDict, rules: HouseRules) -> None:
        self.rules, self.was, self.action = rules, data.get(self.field, ""), data.get("do", "")
        self.typed = {name: data.get(name, stored) for name, stored in self.stored().items()}

    @property
    def writes(self) -> bool:
        return self.action in ("save", "remove")

    def editor(self, refusal: Refused | None = None) -> Editor | None:
        """None once the form is done with."""
        return Editor(self.field, self.was, self.typed, refusal) if refusal or not self.action else None

    @abstractmethod
    def stored(self) -> dict[str, str]:
        """What each field holds at first."""

    @abstractmethod
    def changes(self) -> Changes:
        """For a match that has not started."""

    @abstractmethod
    def command(self, token: str, answers: Answers) -> Command:
        """For one that has."""


class OwnCardForm(OwnRuleForm):
    field = "own_card"

    def stored(self) -> dict[str, str]:
        card = next((each for each in self.rules.own_cards if each.key == self.was), None)
        values = (card.name, str(card.points), str(card.copies)) if card else ("", "", "4")
        return dict(zip(("card_name", "card_points", "card_copies"), values, strict=True))

    def changes(self) -> Changes:
        return with_card(self.rules, *self._edit())

    def command(self, token: str, answers: Answers) -> Command:
        return SetOwnCard(token, *self._edit(), answers)

    def _edit(self) -> tuple[str, dict[str, Any] | None]:
        if self.action == "remove":
            return self.was, None
        name, points, copies = self.typed.values()
        name = clean_line(name, refusals.CARD_NAME(), MAX_NAME)
        card = {
            "name": name,
            "points": _number(points, refusals.CARD_PRICE(name=name), CARD_POINTS),
            "copies": _number(copies, refusals.CARD_COPIES(name=name), CARD_COPIES),
        }
        return self._key(card), card

    def _key(self, card: dict[str, Any]) -> str:
        """No two keys of the pad share a name. Adding the very same card again is a repeat, and no fault."""
        namesakes = [each for each in self.rules.cards.values() if fold(say(each.name)) == fold(card["name"])]
        if not namesakes or any(each.key == self.was for each in namesakes):
            return self.was or key_for_card(self.rules, card["name"])
        other = namesakes[0]
        if self.was or (other.points, other.copies) != (card["points"], card["copies"]):
            raise Refused(words.NAME_TAKEN(name=other.name))
        return other.key


class OwnLineForm(OwnRuleForm):
    field = "own_line"

    def stored(self) -> dict[str, str]:
        return {"line_text": self.was}

    def changes(self) -> Changes:
        return with_line(self.rules, self.was, self._new())

    def command(self, token: str, answers: Answers) -> Command:
        return SetOwnLine(token, self.was, self._new())

    def _new(self) -> str:
        return "" if self.action == "remove" else checked_rule(self.typed["line_text"])


def _number(text: str, what: str, allowed: range) -> int:
    if not (text := text.strip()):
        raise Refused(refusals.BLANK_LINE(what=what))
    check_within(int(text) if is_number(text) else text, what, allowed)
    return int(text)


def own_rule_form(data: QueryDict, rules: HouseRules) -> OwnRuleForm | None:
    """None if the request is about neither."""
    return next((form(data, rules) for form in (OwnCardForm, OwnLineForm) if form.field in data), None)
