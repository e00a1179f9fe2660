"""What a change did, as it is stored: a kind with facts. `text.events` and `text.news` word each kind.

Stored events outlive a release, so a kind keeps its name and its facts. Facts are JSON, and name people as
they were called at the time.
"""

from collections.abc import Mapping
from typing import Any

from .rules import Adjustment, AdjustmentKind, Deal, Sheet
from .rules.deals import shown_points

Facts = Mapping[str, Any]
Event = dict[str, Any]


def event(kind: str, **facts: Any) -> Event:
    return {"kind": kind, **facts}


def deal_facts(deal: Deal, sheet: Sheet, unlike: Deal | None = None) -> Facts:
    """Who scored what, and who went out unless that shows it. With `unlike`, only what differs from it."""
    row = shown_points(deal, sheet.rules)
    other = shown_points(unlike, sheet.rules) if unlike and unlike.out == deal.out else {}
    differing = {seat: scored for seat, scored in row.items() if other.get(seat) != scored}
    told = differing or row
    out = None if deal.out is None or deal.out in row or (other and differing) else sheet.names[deal.out]
    return {"out": out, "scores": [[seat.name, told[seat.id]] for seat in sheet.seats if seat.id in told]}


def adjustment_facts(adjustment: Adjustment, sheet: Sheet) -> Facts:
    name, bonus = sheet.names[adjustment.seat], adjustment.kind is AdjustmentKind.BONUS
    return {"name": name, "bonus": bonus, "points": adjustment.points, "note": adjustment.note}
