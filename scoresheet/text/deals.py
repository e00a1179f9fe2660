"""A deal in a few words."""

from ..events import Facts, deal_facts
from ..rules import Deal, Sheet
from ..rules.messages import Message, Sentence, joined
from .names import isolated, subject

NUMBERED = Sentence("numbered_deal", "Deal %(number)s: %(deal)s.")
_WENT_OUT = Sentence("went_out", "%(names)s went out", "%(names)s went out")
_NO_SCORES = Sentence("no_scores", "no scores")
_HANDS = Sentence("hands_in_all", "%(count)s hand, %(points)s in all", "%(count)s hands, %(points)s in all")


def facts_in_words(deal: Facts) -> Message:
    scores = ", ".join(f"{isolated(name)} +{points}" for name, points in deal["scores"])
    return _with_who_went_out(deal, scores) or _NO_SCORES()


def deal_in_words(deal: Deal, sheet: Sheet, unlike: Deal | None = None) -> Message:
    """Such as "Anna +87", or "Anna went out; Ben +34, Cara +51". With `unlike`, only what differs from it."""
    return facts_in_words(deal_facts(deal, sheet, unlike))


def deal_in_brief(deal: Deal, sheet: Sheet) -> Message:
    """For where a large table's hands would not fit."""
    facts = deal_facts(deal, sheet)
    if len(scores := facts["scores"]) <= 3:
        return facts_in_words(facts)
    return _with_who_went_out(facts, _HANDS(count=len(scores), points=sum(points for _, points in scores)))


def _with_who_went_out(deal: Facts, scores: str) -> Message:
    return joined([deal["out"] and _WENT_OUT(**subject([deal["out"]])), scores], "; ")
