"""The log's lines for penalties and bonuses, and the names under which they are undone."""

from collections.abc import Callable

from ..events import Facts
from ..rules.messages import Message, Sentence
from .adjustments import adjustment_facts_in_words
from .names import isolated

_Words = Callable[[Facts], Message]


def _line(sentence: Sentence) -> _Words:
    return lambda facts: sentence(
        **{key: adjustment_facts_in_words(facts[key]) for key in ("adjustment", "was") if key in facts}
    )


def _name(of_penalty: Sentence, of_bonus: Sentence) -> _Words:
    def words(facts: Facts) -> Message:
        adjustment = facts["adjustment"]
        return (of_bonus if adjustment["bonus"] else of_penalty)(name=isolated(adjustment["name"]))

    return words


ADJUSTMENT_KINDS = {
    "adjustment_added": (
        _line(Sentence("log_adjustment", "%(adjustment)s.")),
        _name(Sentence("undo_penalty", "penalty for %(name)s"), Sentence("undo_bonus", "bonus for %(name)s")),
    ),
    "adjustment_corrected": (
        _line(Sentence("log_adjustment_corrected", "Corrected: %(adjustment)s (was %(was)s).")),
        _name(
            Sentence("undo_penalty_correction", "correction of the penalty"),
            Sentence("undo_bonus_correction", "correction of the bonus"),
        ),
    ),
    "adjustment_removed": (
        _line(Sentence("log_adjustment_removed", "Removed: %(adjustment)s.")),
        _name(
            Sentence("undo_penalty_removal", "removal of the penalty"),
            Sentence("undo_bonus_removal", "removal of the bonus"),
        ),
    ),
}
