"""Changing one of a table's own cards or rules, in the list as it is under the lock."""

from collections.abc import Mapping
from dataclasses import dataclass

from ..models import Match
from ..rules.own_edits import with_card, with_line
from ..scoring import Scored
from .house_rules import ChangeRules
from .questions import Answers
from .writing import Command, Edit


@dataclass(frozen=True)
class SetOwnCard(Command):
    key: str
    card: Mapping[str, object] | None  # its name, points and copies; None removes it
    answers: Answers | None = None  # a lower price may bring someone back into a Knockout

    def decide(self, match: Match, scored: Scored) -> Edit | None:
        asked = with_card(scored.sheet.rules, self.key, self.card)
        return ChangeRules(self.token, asked, self.answers).decide(match, scored)


@dataclass(frozen=True)
class SetOwnLine(Command):
    old: str  # empty to add one
    new: str  # empty to remove it

    def decide(self, match: Match, scored: Scored) -> Edit | None:
        asked = with_line(scored.sheet.rules, self.old, self.new)
        return ChangeRules(self.token, asked).decide(match, scored)
