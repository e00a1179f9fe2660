"""All that a phone needs to go on with a match by itself. `static/js/twin/copies.js` reads it."""

from collections.abc import Sequence
from typing import Any

from django.http import HttpRequest

from .. import scoring
from ..access import Role, Visit, may_open
from ..models import Match
from ..rules import Deal, Method
from ..scoring import Scored
from ..services.chains import current_match
from ..services.faces import seat_faces
from ..services.members import members_by_seat
from ..services.patches import adjustment_patch
from ..services.undo import needs_owner
from .copied_changes import in_brief, in_full, milliseconds
from .next_match import can_follow

FORMAT = 1  # phones store copies, so any change of shape needs a new number
HISTORY = 100  # changes
_SEAT_FIELDS = ("name", "seat", "starting_score", "left", "stayed_out", "sitting_out", "plays_next")


def copy_of(request: HttpRequest, visit: Visit) -> dict[str, Any]:
    """All of one revision: it is read again if another phone wrote meanwhile."""
    match = visit.match
    while True:
        scored = scoring.score(match)
        try:
            copy = _fields(visit) | _sheet(match, scored) | _history(visit, scored) | _chain(request, visit)
        except KeyError:  # the rows of two revisions need not fit together
            if _is_current(match):
                raise
        else:
            if _is_current(match):
                return copy
        match.refresh_from_db()


def _is_current(match: Match) -> bool:
    return Match.objects.filter(pk=match.pk, revision=match.revision).exists()


def _fields(visit: Visit) -> dict[str, Any]:
    match = visit.match
    return {
        "format": FORMAT,
        "uid": match.uid,
        "origin": match.origin,
        "role": visit.role.value,
        "householdId": match.group_id if visit.is_owner else None,
        "version": match.version,
        "revision": match.revision,
        "title": match.title,
        "note": match.note,
        "startedAt": milliseconds(match.started_at),
        "binnedAt": milliseconds(match.binned_at) if match.binned_at else None,
        "imported": match.imported,
        "finalScores": match.final_scores,
        "settings": match.settings,
        "lifted": match.lifted,
        "endedEarly": match.ended_early,
        "abandoned": match.abandoned,
        "dealerId": match.dealer_id,
    }


def _sheet(match: Match, scored: Scored) -> dict[str, Any]:
    members, faces = members_by_seat([match]), seat_faces(match)
    players = list(match.players.filter(voided=False).order_by("pk").values("id", *_SEAT_FIELDS))
    for player in players:
        face = faces[player["id"]]
        player |= {"members": members.get(player["id"], []), "face": [face.colour, face.mark, face.is_pair]}
    ids, deals = [player["id"] for player in players], {deal.key: deal for deal in scored.sheet.deals}
    # A removed deal keeps its place, where Undo puts it back.
    rows = match.deals.order_by("pk").values_list("key", "method")
    packed = [[key, int(method == Method.OWN_HAND), *_packed(deals.get(key), ids)] for key, method in rows]
    return {"players": players, "deals": packed, "adjustments": _adjustments(match, scored)}


def _adjustments(match: Match, scored: Scored) -> list[dict[str, Any]]:
    given = {each.key: adjustment_patch(each) for each in scored.sheet.adjustments}
    places = match.adjustments.order_by("pk").values_list("key", "after__key")
    return [{"key": key, "after": after or "", "content": given.get(key)} for key, after in places]


def _packed(deal: Deal | None, seats: Sequence[int]) -> list[Any]:
    """It ends with an entry for each player in turn: false if they were not dealt in."""
    if not deal:
        return []
    held = [deal.entries.get(seat) if seat in deal.dealt_in else False for seat in seats]
    return [deal.out, deal.dealer, *held]


def _history(visit: Visit, scored: Scored) -> dict[str, Any]:
    match, can_undo = visit.match, visit.role >= Role.SCORER
    newest_first = match.changes.order_by("-pk")
    kept = list(newest_first[: HISTORY if can_undo else 1])[::-1]
    older = newest_first.filter(pk__lt=kept[0].pk if kept else 0)
    undoable = older.filter(undoable=True).iterator(20) if can_undo else ()
    beyond = next((each for each in undoable if visit.is_owner or not needs_owner(each)), None)
    return {
        "changes": [
            in_full(each, visit.is_owner)
            if can_undo
            else in_full(each, is_owner=False) | {"before": {}, "undoable": False}
            for each in kept
        ],
        "olderChanges": older.count(),
        "beyond": in_brief(beyond) | {"before": {}, "after": {}} if beyond else None,
        "editionChanged": match.changes.filter(after__settings__has_key="edition").exists(),
        "lastSaved": _last_saved(match, scored),
    }


def _last_saved(match: Match, scored: Scored) -> tuple[str, int] | None:
    """The key and the time of the deal that ended the playing time."""
    if not scored.over or not scored.outcome.counted_deals:
        return None
    key = scored.sheet.deals[scored.outcome.counted_deals - 1].key
    written = match.changes.filter(after__deals__has_key=key).order_by("pk")
    saved = written.values_list("made_at", flat=True).first()
    return (key, milliseconds(saved)) if saved else None


def _chain(request: HttpRequest, visit: Visit) -> dict[str, Any]:
    """Other matches are named only to a device that may open them."""
    match = visit.match
    has_rematch = match.rematches.filter(binned_at=None).exists()
    earlier = match.rematch_of
    newest = current_match(match) if has_rematch or earlier else match
    return {
        "rematchOf": earlier.uid if earlier and may_open(request, earlier) else None,
        "next": newest.uid if newest != match and may_open(request, newest) else None,
        "hasRematch": has_rematch,
        "canFollow": newest == match or can_follow(request, visit),
    }
