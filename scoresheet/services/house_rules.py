"""Changing the rules of a match, at any time."""

from collections.abc import Collection
from dataclasses import dataclass, field, replace

from ..events import Facts, event
from ..models import Match
from ..rules import HouseRules, Method, Row, Seat, Sheet, absences, changing, replay, seating
from ..rules.changing import Changes
from ..scoring import Scored
from ..text.events import SWITCH_NAME, rule_lines
from .questions import Answers, AskPeople, AskReading
from .writing import Command, Edit, as_function

SWITCH: str = SWITCH_NAME()  # released: the `name` of a change that switched the method
_METHOD = ("scoringMode", "rescoreHands")


@dataclass(frozen=True)
class ChangeRules(Command):
    asked: Changes  # only these settings are touched, so two phones can change two of them at once
    answers: Answers | None = None

    def decide(self, match: Match, scored: Scored) -> Edit | None:
        sheet, rules = scored.sheet, scored.sheet.rules
        wanted = changing.reconciled(rules, self.asked)
        switching = wanted.get("scoringMode", rules.method) != rules.method
        if switching and sheet.deals and "rescoreHands" not in wanted:
            raise AskReading(wanted)
        new_edition = wanted.get("edition", rules.edition.key) != rules.edition.key
        changes = {key: value for key, value in wanted.items() if new_edition or value != rules[key]}
        if not changes:
            return None
        # After an earlier change of edition, such a value may be that edition's house rule, and must stay.
        if new_edition and not match.changes.filter(after__settings__has_key="edition").exists():
            changes = changing.as_the_box(rules) | changes
        kept = {} if "targetScore" in wanted else changing.kept_target(sheet, changes)
        changes |= {key: None for key in changing.as_the_box(rules.changed(changes)) if key in changes}
        changed = changing.under(sheet, changes | kept)

        starts = seating.fair_starts(changed) if switching else {}
        question = AskPeople(changed, starts, absences.brought_back(scored.outcome, changed))
        patch, parts = question.answered(self.answers)
        patch["settings"] = changes | kept
        # What the table sets itself carries into the next match; a target that was only held still does not.
        lifted = {key: old for key, old in match.lifted.items() if key not in changes} | dict.fromkeys(kept)
        if lifted != match.lifted:
            patch["match"] = {"lifted": lifted}
        facts = _rule_facts(rules, changed.rules, changes, bool(sheet.deals))
        kind, target = "method_switched" if switching else "rules_changed", kept.get("targetScore")
        return Edit(patch, event=event(kind, **facts, asked=list(wanted), kept_target=target, parts=parts))


class SwitchToOwnHands(Command):
    """For a form with no room for questions: the numbers stay as written, and starting scores become fair."""

    def decide(self, match: Match, scored: Scored) -> Edit | None:
        switch = ChangeRules(self.token, {"scoringMode": Method.OWN_HAND.value, "rescoreHands": False})
        try:
            return switch.decide(match, scored)
        except AskPeople as ask:
            return replace(switch, answers=Answers(ask.starts)).decide(match, scored)


@dataclass(frozen=True)
class PlayOn(Command):
    """Lift whatever ended the match."""

    answers: Answers | None = None
    ask: bool = field(default=True, kw_only=True)  # if not, knocked-out players who missed deals stay out

    def decide(self, match: Match, scored: Scored) -> Edit | None:
        if not scored.over:
            return None
        # Whoever went home after the end has left the match that goes on.
        gone = [seat.id for seat in scored.sheet.seats if seat.plays_next is False]
        seats = tuple(replace(seat, left=seat.left or seat.id in gone) for seat in scored.sheet.seats)
        sheet = replace(scored.sheet, seats=seats)
        changes = changing.lift(sheet)
        changed = changing.under(sheet, changes)
        back = _who_could_return(scored, changed, gone)
        answers = self.answers if self.ask else Answers(returns=dict.fromkeys(seat.id for seat in back))
        patch, parts = AskPeople(changed, {}, back).answered(answers)
        patch["players"] |= {str(seat): {"left": True} for seat in gone}
        lifted = {key: sheet.rules.chosen.get(key) for key in changes} | match.lifted
        patch |= {"settings": changes, "match": {"lifted": lifted, "ended_early": False, "abandoned": False}}
        facts = _rule_facts(sheet.rules, changed.rules, changes, bool(sheet.deals))
        return Edit(patch, event=event("played_on", **facts, parts=parts))


change_rules, play_on = as_function(ChangeRules), as_function(PlayOn)


def _who_could_return(scored: Scored, changed: Sheet, gone: Collection[int]) -> dict[Seat, list[Row]]:
    # Whoever fell on the last deal missed nothing, and there is no playing on without them.
    fallen = absences.brought_back(scored.outcome, changed)
    back = {seat: missed for seat, missed in fallen.items() if missed and seat.id not in gone}
    for seat in changed.seats:
        if seat.left and seat.plays_next:
            back[seat] = absences.missed_deals(changed, replay(changed), seat)
    return back


def _rule_facts(old: HouseRules, new: HouseRules, changes: Changes, has_deals: bool) -> Facts:
    return {
        "edition": new.edition.key,
        "method": new.method.value if any(key in changes for key in _METHOD) else None,
        "reading": ("rescored" if new.rescore else "as_written") if has_deals else None,
        "settings": [
            {"key": key, "old": old[key], "new": new[key], "idle": key in new.idle}
            for key in changes
            if key not in _METHOD and old[key] != new[key]
        ],
    }


def describe(old: HouseRules, new: HouseRules, changes: Changes, has_deals: bool = True) -> list[str]:
    """A change of rules in English."""
    return list(rule_lines(_rule_facts(old, new, changes, has_deals)))
