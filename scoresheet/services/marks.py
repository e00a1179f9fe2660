"""Short digests that let a phone say what it saw, so that a write made on stale facts is caught."""

import hashlib
from collections.abc import Iterator, Mapping
from itertools import takewhile

from ..rules import Adjustment, Deal, Format, HouseRules, Row


def _digest(*facts: object) -> str:
    return hashlib.sha256(repr(facts).encode()).hexdigest()[:8]


def deal_mark(deal: Deal) -> str:
    return _digest(deal.method.value, deal.out, sorted(deal.dealt_in), sorted(deal.entries.items()))


def stored_mark(row: Row | None) -> str:
    return deal_mark(row.deal) if row else "removed"


def adjustment_mark(adjustment: Adjustment | None) -> str:
    """It is short enough to need no digest. Empty if there is none."""
    if not adjustment:
        return ""
    return f"{adjustment.seat} {adjustment.kind.value} {adjustment.points} {adjustment.note}".strip()


def rules_mark(rules: HouseRules) -> str:
    """Covers what decides how a deal is counted. Moving the target changes no deal."""
    return _rules_digest(rules, rules.prices)


def rules_marks_for(deal: Deal, rules: HouseRules) -> Iterator[str]:
    """Today's mark, and then those from before each of the newest own cards, if the deal does not hold it."""
    prices = dict(rules.prices)
    yield _rules_digest(rules, prices)
    for card in takewhile(lambda card: card.key not in deal.cards, reversed(rules.own_cards)):
        del prices[card.key]
        yield _rules_digest(rules, prices)


def _rules_digest(rules: HouseRules, prices: Mapping[str, int]) -> str:
    pointless = rules.format is Format.ONE_AND_DONE
    return _digest(rules.method.value, pointless, sorted(prices.items()), rules.mercy_bonus)
