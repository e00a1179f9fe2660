"""Penalties, bonuses and landings on the target, in a few words."""

from ..events import Facts, adjustment_facts
from ..rules import Adjustment, Sheet, Uncounted
from ..rules.messages import Message, Sentence
from .names import isolated, subject

LANDS = Sentence(
    "lands",
    "%(names)s lands on %(target)s and goes back to %(back_to)s.",
    "%(names)s land on %(target)s and go back to %(back_to)s.",
)
LANDING = Sentence("landing_in_deal", "Landing in deal %(number)s")
LANDINGS_UNDONE = Sentence(
    "landings_undone", "Undoes a landing: %(totals)s", "Undoes %(count)s landings: %(totals)s"
)
TOTAL_CHANGE = Sentence("total_change", "%(name)s %(old)s → %(new)s")
NO_LANDING = Sentence("no_landing", "Only a deal makes a landing, so this does not go back to %(back_to)s.")
PENALTY_TITLE = Sentence("penalty_title", "Penalty for %(name)s")
BONUS_TITLE = Sentence("bonus_title", "Bonus for %(name)s")
NO_TOTAL_CHANGES = Sentence("no_total_changes", "No total changes.")
FLOOR = Sentence("floor_at_zero", "No total goes below 0.")

_PENALTY = Sentence("penalty_for", "Penalty of %(points)s for %(name)s")
_BONUS = Sentence("bonus_for", "Bonus of %(points)s for %(name)s")
_WITH_REASON = Sentence("with_reason", "%(adjustment)s: “%(note)s”")
_UNCOUNTED = {
    Uncounted.NO_POINTS: Sentence("uncounted_no_points", "Not counted: One and done has no points."),
    Uncounted.AFTER_END: Sentence("uncounted_after_end", "Not counted: it comes after the end."),
    Uncounted.KNOCKED_OUT: Sentence(
        "uncounted_knocked_out",
        "Not counted: %(names)s is already knocked out.",
        "Not counted: %(names)s are already knocked out.",
    ),
}


def adjustment_facts_in_words(facts: Facts) -> Message:
    told = (_BONUS if facts["bonus"] else _PENALTY)(points=facts["points"], name=isolated(facts["name"]))
    return _WITH_REASON(adjustment=told, note=isolated(facts["note"])) if facts["note"] else told


def adjustment_in_words(adjustment: Adjustment, sheet: Sheet) -> Message:
    """Such as "Penalty of 25 for Ben: “Forgot to say Uno”"."""
    return adjustment_facts_in_words(adjustment_facts(adjustment, sheet))


def why_uncounted(why: str, name: str) -> Message:
    return _UNCOUNTED[Uncounted(why)](**subject([name]))
