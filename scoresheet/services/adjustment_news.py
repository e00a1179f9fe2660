"""The news of totals that move by more than a deal's points: penalties, bonuses and landings."""

from ..events import Event, event
from ..rules import AdjustmentRow
from ..scoring import Scored
from .marks import adjustment_mark


def adjustment_news(before: Scored, after: Scored) -> list[Event]:
    was, now = _by_key(before), _by_key(after)
    if not (was or now):
        return []
    given, taken_back = _only_in(now, was), _only_in(was, now)
    return [
        *_totals({row.adjustment.seat for row in (*given, *taken_back)}, before, after),
        *filter(None, (_shortfall(row, after) for row in given)),
        *_counting(
            [(was[key].counted, row.counted) for key, row in now.items() if key in was and row not in given]
        ),
    ]


def _by_key(scored: Scored) -> dict[str, AdjustmentRow]:
    return {row.adjustment.key: row for row in scored.outcome.adjustments}


def _only_in(rows: dict[str, AdjustmentRow], others: dict[str, AdjustmentRow]) -> list[AdjustmentRow]:
    """Those that the others lack, or have in another form. Moving up the sheet changes none."""
    return [
        row
        for key, row in rows.items()
        if key not in others or adjustment_mark(others[key].adjustment) != adjustment_mark(row.adjustment)
    ]


def _totals(seats: set[int], before: Scored, after: Scored) -> list[Event]:
    old, new, target = before.outcome.totals, after.outcome.totals, after.sheet.rules.target
    moved = [seat for seat in after.sheet.seats if seat.id in seats and old[seat.id] != new[seat.id]]
    news = [event("total_moved", name=seat.name, old=old[seat.id], new=new[seat.id]) for seat in moved]
    racing = [seat for seat in moved if seat in after.playing and not after.over]
    if names := [seat.name for seat in racing if target and old[seat.id] < target <= new[seat.id]]:
        news.append(event("target_reached", names=names, target=target))
    return news


def _shortfall(row: AdjustmentRow, scored: Scored) -> Event | None:
    """Why it does less than it says."""
    if row.uncounted:
        return event("not_counted", why=row.uncounted.value, name=scored.sheet.names[row.adjustment.seat])
    return event("floored") if row.moved != row.points else None


def _counting(was_and_is: list[tuple[bool, bool]]) -> list[Event]:
    if dropped := was_and_is.count((True, False)):
        return [event("adjustments_uncounted", count=dropped)]
    again = was_and_is.count((False, True))
    return [event("adjustments_recounted", count=again)] if again else []


def landing_news(before: Scored, after: Scored) -> list[Event]:
    """Landings that are new, and those that are gone from a deal which is still there."""
    if before.sheet.rules.back_to is None and after.sheet.rules.back_to is None:
        return []
    was = {row.deal.key: row.landings for row in before.outcome.rows}
    seats, rules, news = after.sheet.seats, after.sheet.rules, []
    for row in after.outcome.rows:
        old, new = was.get(row.deal.key, {}), row.landings
        if old == new:
            continue
        if names := [seat.name for seat in seats if seat.id in old and seat.id not in new]:
            news.append(
                event("not_landed", names=names, back_to=before.sheet.rules.back_to, number=row.number)
            )
        if names := [seat.name for seat in seats if seat.id in new and old.get(seat.id) != new[seat.id]]:
            kind = "landed" if row.deal.key == after.sheet.last_key else "landed_earlier"
            news.append(
                event(kind, names=names, target=rules.target, back_to=rules.back_to, number=row.number)
            )
    return news
