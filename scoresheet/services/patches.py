"""A patch is the stored form of a change. Applying one gives back the patch that undoes it.

{"settings": {key: value, or null for unset},
 "match":    {field: value},
 "players":  {player id: {field: value, "members": [as in `reseating`, ...]}},
 "deals":    {deal key: {"method", "out", "dealer", "held": {player id: entry}}, or null for removed},
 "adjustments": {key: {"seat", "kind", "points", "note"}, or null for removed}}

A deal or adjustment with a new key goes to the end of the sheet. Any other keeps its place, even if removed.
"""

from collections.abc import Iterable
from datetime import datetime
from typing import Any, NamedTuple

from .. import rules, scoring
from ..models import Adjustment, Deal, DealEntry, Match, Player
from .reseating import reseat

Patch = dict[str, dict[str, Any]]


class Sent(NamedTuple):
    """A deal as its own phone last sent it."""

    phone: str
    edits: int  # how often it had been corrected while it waited
    mark: str


def deal_patch(deal: rules.Deal) -> dict[str, Any]:
    held = {str(seat): deal.entries.get(seat) for seat in sorted(deal.dealt_in)}
    return {"method": deal.method.value, "out": deal.out, "dealer": deal.dealer, "held": held}


def adjustment_patch(adjustment: rules.Adjustment) -> dict[str, Any]:
    kind = adjustment.kind.value
    return {"seat": adjustment.seat, "kind": kind, "points": adjustment.points, "note": adjustment.note}


def stored_ids(match: Match, keys: Iterable[str]) -> dict[str, int]:
    """Of the deals with these keys, removed ones included."""
    return dict(Deal.objects.filter(match_id=match.pk, key__in=keys).values_list("key", "pk"))


def apply(
    match: Match, sheet: rules.Sheet, patch: Patch, new_deal: bool, sent: Sent | None = None
) -> tuple[rules.Sheet, Patch]:
    """Store the patch, but for `match` itself, which the caller saves. Returns the new sheet and the undo."""
    undo: Patch = {}
    seats, deals, adjustments = sheet.seats, sheet.deals, sheet.adjustments
    if changes := patch.get("settings"):
        undo["settings"] = {key: match.settings.get(key) for key in changes}
        match.settings = dict(sheet.rules.changed(changes).chosen)
    if changes := patch.get("match"):
        undo["match"] = {field: _set_field(match, field, value) for field, value in changes.items()}
    if changes := patch.get("players"):
        undo["players"] = _store_players(match, changes)
        seats = tuple(scoring.load_seats([match.pk])[match.pk])
    if changes := patch.get("deals"):
        known = {deal.key: deal for deal in deals}
        undo["deals"] = {key: deal_patch(known[key]) if key in known else None for key in changes}
        deals = _store_deals(match, known, changes, {} if new_deal else stored_ids(match, changes), sent)
    if changes := patch.get("adjustments"):
        given = {each.key: adjustment_patch(each) for each in adjustments}
        undo["adjustments"] = {key: given.get(key) for key in changes}
        _store_adjustments(match, changes)
    # Taking a deal out or putting it back renumbers the places below it.
    if "adjustments" in undo or (adjustments and "deals" in undo and not new_deal):
        adjustments = tuple(scoring.load_adjustments([match.pk])[match.pk])
    return scoring.sheet_of(match, seats, deals, adjustments), undo


def _set_field(row: Match | Player, field: str, value: Any) -> Any:
    old = getattr(row, field)
    setattr(row, field, datetime.fromisoformat(value) if value and field.endswith("_at") else value)
    return old.isoformat() if isinstance(old, datetime) else old


def _store_players(match: Match, changes: dict[str, Any]) -> dict[str, Any]:
    undo = {}
    for player in Player.objects.filter(match=match, pk__in=changes):
        fields = dict(changes[str(player.pk)])
        old = reseat(match, player, fields.pop("members")) if "members" in fields else {}
        old = {field: _set_field(player, field, value) for field, value in fields.items()} | old
        player.save()
        undo[str(player.pk)] = old
    return undo


def _store_deals(
    match: Match,
    deals: dict[str, rules.Deal],
    changes: dict[str, Any],
    stored: dict[str, int],
    sent: Sent | None,
) -> tuple[rules.Deal, ...]:
    revived = any(key not in deals for key in stored)
    for key, content in changes.items():
        if content is None:
            Deal.objects.filter(pk=stored[key]).update(voided=True)
            deals.pop(key, None)
            continue
        method, out, dealer = content["method"], content["out"], content["dealer"]
        held = {int(seat): entry for seat, entry in content["held"].items()}
        fields = {"method": method, "out_id": out, "dealer_id": dealer, "voided": False}
        if sent:
            fields |= {"phone": sent.phone, "edits": sent.edits, "sent_mark": sent.mark}
        row = Deal(pk=stored.get(key), match=match, key=key, **fields)
        row.save(update_fields=list(fields) if key in stored else None)
        if key in stored:
            row.entries.all().delete()
        DealEntry.objects.bulk_create(DealEntry(deal=row, player_id=seat, held=held[seat]) for seat in held)
        deals[key] = scoring.deal_of(key, method, out, dealer, held)
    # Only the database knows where a removed deal stood.
    return tuple(scoring.load_deals([match.pk])[match.pk] if revived else deals.values())


def _store_adjustments(match: Match, changes: dict[str, Any]) -> None:
    for key, content in changes.items():
        stored = Adjustment.objects.filter(match=match, key=key)
        if content is None:
            stored.update(voided=True)
            continue
        fields = {
            "player_id": content["seat"],
            **{name: content[name] for name in ("kind", "points", "note")},
        }
        if not stored.update(voided=False, **fields):
            latest = Deal.objects.filter(match=match, voided=False).order_by("id").last()
            Adjustment.objects.create(match=match, key=key, after=latest, **fields)
