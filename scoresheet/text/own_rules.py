"""A table's own cards and rules in words: what changed, and how it is undone."""

from collections.abc import Iterator
from typing import Any

from ..rules import HouseRules
from ..rules.list_settings import LIST_SETTINGS, OWN_CARDS
from ..rules.messages import Message, Sentence, joined
from .names import isolated

NAME_TAKEN = Sentence("own_card_name_taken", "There is already a card called %(name)s. Choose another name.")

_CARD_ADDED = Sentence("log_own_card_added", "New card: %(name)s, worth %(points)s, %(copies)s in a deck.")
_CARD_REMOVED = Sentence("log_own_card_removed", "Card removed: %(name)s.")
_CARD_CHANGED = {
    "name": Sentence("log_own_card_name", "The card %(old)s is now called %(name)s."),
    "points": Sentence("log_own_card_points", "%(name)s is now worth %(points)s (was %(old)s)."),
    "copies": Sentence("log_own_card_copies", "A deck now has %(copies)s of %(name)s (was %(old)s)."),
}
_LINE_ADDED = Sentence("log_own_line_added", "New rule: “%(text)s”")
_LINE_REMOVED = Sentence("log_own_line_removed", "Rule removed: “%(text)s”")
_LINE_CHANGED = Sentence("log_own_line_changed", "Rule changed: “%(text)s” (was “%(old)s”)")

_ADDING_CARD = Sentence("undo_own_card_added", "adding %(name)s")
_REMOVING_CARD = Sentence("undo_own_card_removed", "removing %(name)s")
_CHANGING_CARD = Sentence("undo_own_card_changed", "change to %(name)s")
_ADDING_LINE = Sentence("undo_own_line_added", "our new rule")
_REMOVING_LINE = Sentence("undo_own_line_removed", "removing our rule")
_CHANGING_LINE = Sentence("undo_own_line_changed", "change to our rule")

_OUR_CARDS = Sentence("own_cards_in_brief", "%(count)s card of our own", "%(count)s cards of our own")
_OUR_LINES = Sentence("own_lines_in_brief", "%(count)s rule of our own", "%(count)s rules of our own")

Step = tuple[Message, Message]  # a line of the log, and what completes "Undo ..."


def own_steps(key: str, old: list[Any], new: list[Any]) -> list[Step]:
    """One for each card or rule that differs between two values of the setting `key`."""
    return list((_card_steps if key == OWN_CARDS.key else _line_steps)(old, new))


def own_undo(changes: list[dict[str, Any]]) -> Message | None:
    """For an event whose changed settings come to one card or one rule."""
    if len(changes) != 1 or (change := changes[0])["key"] not in LIST_SETTINGS:
        return None
    steps = own_steps(change["key"], change["old"], change["new"])
    return steps[0][1] if len(steps) == 1 else None


def _card_steps(old: list[Any], new: list[Any]) -> Iterator[Step]:
    before, after = (
        {card["key"]: card | {"name": isolated(card["name"])} for card in cards} for cards in (old, new)
    )
    for key, card in before.items():
        if key not in after:
            yield _CARD_REMOVED(**card), _REMOVING_CARD(**card)
    for key, card in after.items():
        if key not in before:
            yield _CARD_ADDED(**card), _ADDING_CARD(**card)
        elif fields := [field for field in _CARD_CHANGED if card[field] != before[key][field]]:
            lines = [_CARD_CHANGED[field](**card, old=before[key][field]) for field in fields]
            yield joined(lines), _CHANGING_CARD(**card)


def _line_steps(old: list[str], new: list[str]) -> list[Step]:
    gone, come = (
        [isolated(text) for text in one if text not in other] for one, other in [(old, new), (new, old)]
    )
    if len(gone) == len(come) == 1:
        return [(_LINE_CHANGED(text=come[0], old=gone[0]), _CHANGING_LINE())]
    return [
        *((_LINE_REMOVED(text=text), _REMOVING_LINE()) for text in gone),
        *((_LINE_ADDED(text=text), _ADDING_LINE()) for text in come),
    ]


def own_in_brief(rules: HouseRules) -> list[Message]:
    """Such as "2 cards of our own"."""
    counts = ((_OUR_CARDS, len(rules.own_cards)), (_OUR_LINES, len(rules.table_rules)))
    return [sentence(count=count) for sentence, count in counts if count]
