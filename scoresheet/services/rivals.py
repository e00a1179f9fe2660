"""Whether a change that waited on a phone would overwrite what another phone did meanwhile."""

from collections.abc import Iterator, Mapping
from typing import Any

from .. import scoring
from ..models import Change, Match
from ..rules import Sheet
from ..rules.list_settings import OWN_CARDS, OWN_RULES
from ..rules.messages import Message, joined
from ..text.catching_up import EARLIER_CHANGES
from ..text.events import log_line
from .adjustments import equal_to
from .patches import Patch

Place = tuple[str, ...]  # one setting, own card, deal, adjustment, or field of a player or the match
_MOST_LINES = 3
# A switch and its reading are one choice, though only one of them may have changed.
_METHOD: set[Place] = {("settings", "scoringMode", ""), ("settings", "rescoreHands", "")}


def rival_of(match: Match, change: Change, phone: str, since: int) -> Change | None:
    """The latest change of another phone that `change` replaces. This phone had seen those up to `since`."""
    untouched = set(_changed(change))
    if untouched & _METHOD:
        untouched |= _METHOD
    latest: dict[Place, tuple[Change, Any]] = {}
    as_seen: dict[Place, Any] = {}
    for other in match.changes.filter(pk__gt=since, pk__lt=change.pk).order_by("-pk").iterator():
        for place, (before, after) in _changed(other).items():
            if phone and other.token.startswith(phone):
                untouched.discard(place)
            elif place in untouched:
                latest.setdefault(place, (other, after))
                as_seen[place] = before
    # What was changed and changed back is as this phone saw it.
    return next((other for place, (other, now) in latest.items() if now != as_seen[place]), None)


def twin_of(match: Match, change: Change, before: Sheet, phone: str, since: int) -> Change | None:
    """The change in which another phone gave the adjustment that `change` adds, if it is still there."""
    new = [each for each in scoring.score(match).sheet.adjustments if each.key in _given(change)]
    if not (equal := {twin.key for each in new for twin in equal_to(each, before.adjustments)}):
        return None
    others = match.changes.filter(pk__gt=since, pk__lt=change.pk, after__has_key="adjustments").order_by(
        "-pk"
    )
    theirs = (other for other in others if not (phone and other.token.startswith(phone)))
    return next((other for other in theirs if equal & _given(other)), None)


def _given(change: Change) -> set[str]:
    """The keys of the adjustments that were not on the sheet before it."""
    return {key for key, old in change.before.get("adjustments", {}).items() if old is None}


def done_elsewhere(match: Match, change: Change, phone: str, since: int) -> Message:
    """What other phones did between `since` and `change`, in the words of the log."""
    unseen = match.changes.filter(pk__gt=since, pk__lt=change.pk).order_by("-pk")
    others = unseen.exclude(token__startswith=phone) if phone else unseen
    lines = [log_line(other.told) for other in others[:_MOST_LINES]]
    earlier = others.count() - len(lines)
    return joined([EARLIER_CHANGES(count=earlier) if earlier else "", *reversed(lines)])


def _changed(change: Change) -> dict[Place, tuple[Any, Any]]:
    before, after = dict(_values(change.before)), dict(_values(change.after))
    pairs = {place: (before.get(place), after.get(place)) for place in before | after}
    return {place: (old, new) for place, (old, new) in pairs.items() if old != new}


def _values(patch: Patch) -> Iterator[tuple[Place, Any]]:
    for kind, rows in patch.items():
        for key, value in rows.items():
            parts = _parts(kind, key, value)
            yield from (((kind, key, name), part) for name, part in parts.items())


def _parts(kind: str, key: str, value: Any) -> Mapping[str, Any]:
    if kind == "players":
        return dict(value)
    if (kind, key) == ("settings", OWN_CARDS.key):
        return {card["key"]: card for card in value or ()}
    if (kind, key) == ("settings", OWN_RULES.key):
        return dict.fromkeys(value or (), True)
    # What was lifted only follows the settings.
    return {} if (kind, key) == ("match", "lifted") else {"": value}
