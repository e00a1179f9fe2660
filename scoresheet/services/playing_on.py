"""What Play on would do to the totals. It moves the target, which takes back the landings on the old one."""

from django.utils.text import Truncator

from ..rules import changing, replay
from ..rules.messages import joined
from ..scoring import Scored
from ..text.adjustments import LANDINGS_UNDONE, TOTAL_CHANGE
from ..text.names import isolated


def landings_undone(scored: Scored) -> str:
    """Such as "Undoes a landing: Ben 90 → 290". Empty if every landing would stay."""
    sheet, before = scored.sheet, scored.outcome
    if not any(row.landings for row in before.rows):
        return ""
    after = replay(changing.under(sheet, changing.lift(sheet)))
    rows = zip(before.rows, after.rows, strict=True)
    lost = [seat for old, new in rows for seat in old.landings if seat not in new.landings]
    totals = [
        TOTAL_CHANGE(
            name=isolated(Truncator(name).chars(14, "…")), old=before.totals[seat], new=after.totals[seat]
        )
        for seat, name in sheet.names.items()
        if seat in lost
    ]
    return LANDINGS_UNDONE(count=len(lost), totals=joined(totals, ", ")) if lost else ""
