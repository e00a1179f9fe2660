"""A match's changes as a phone keeps them. They hold nothing that a guest may not see."""

import hashlib
import re
from datetime import datetime
from typing import Any

from ..models import Change
from ..services.patches import Patch
from ..services.undo import needs_owner

# It is made of the deal's key, its count of corrections and its mark, which are no secret.
_DEAL_TOKEN = re.compile(r"[\w-]+\.\d+\.[0-9a-f]{8}")
_MOST_DEALS_IN_A_STEP = 5


def milliseconds(moment: datetime) -> int:
    return int(moment.timestamp() * 1000)


def token_mark(token: str) -> str:
    """By this a phone knows a change of its own, and learns no other phone's token."""
    return token if _DEAL_TOKEN.fullmatch(token) else hashlib.sha256(token.encode()).hexdigest()[:12]


def in_brief(change: Change) -> dict[str, Any]:
    """Without `before`, which follows from the match as it stood."""
    told = change.event or change.told | {"said": change.news}
    return {
        "id": change.pk,
        "token": token_mark(change.token),
        "at": milliseconds(change.made_at),
        "undoable": change.undoable,
        "event": {key: fact for key, fact in told.items() if key != "origin"},  # which is a rematch's own
        "after": _by_name(change.after),
    }


def in_full(change: Change, is_owner: bool) -> dict[str, Any]:
    copied = in_brief(change) | {"before": _by_name(change.before)}
    if needs_owner(change) and not is_owner:  # an earlier title or note may have been taken back for a reason
        copied |= {side: {"match": dict.fromkeys(copied[side]["match"])} for side in ("before", "after")}
    return copied


def step(change: Change | None) -> dict[str, Any] | None:
    """What moves a phone's copy on by one version. None where it must fetch a new copy."""
    if not change or not change.event or needs_owner(change):
        return None
    patch = change.after
    reseats = any("members" in fields for fields in patch.get("players", {}).values())
    is_long = len(patch.get("deals", ())) > _MOST_DEALS_IN_A_STEP
    return in_brief(change) if patch and not reseats and not is_long else None


def _by_name(patch: Patch) -> Patch:
    """People as their column wrote them, without their ids or the household's names for them."""
    if "players" not in patch:
        return patch
    return patch | {"players": {seat: _named(fields) for seat, fields in patch["players"].items()}}


def _named(fields: dict[str, Any]) -> dict[str, Any]:
    if "members" not in fields:
        return fields
    names = [each if isinstance(each, str) else each["written"] for each in fields["members"]]
    return fields | {"members": names}
