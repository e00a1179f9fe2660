"""Released names for what now lives in `text`. Each gives English, which `text.say` can translate."""

from .rules.words import listed
from .text.deals import deal_in_brief, deal_in_words
from .text.names import isolated, subject
from .text.results import result, who_wins, why_it_ended
from .text.rules import DIRECTIONS, FLAGS, rule_in_force, rule_line

__all__ = [
    "DIRECTIONS",
    "FLAGS",
    "agreeing",
    "deal_in_brief",
    "deal_in_words",
    "isolated",
    "result",
    "rule_in_force",
    "rule_line",
    "who_wins",
    "why_it_ended",
]


def agreeing(names: list[str], one: str, several: str) -> str:
    """The names with their English verb."""
    who = subject(names)
    return f"{listed(who['names'])} {one if who['count'] == 1 else several}"
