"""What any match from a file is held to before it is stored."""

from dataclasses import replace
from datetime import datetime, tzinfo

from ..rules.messages import grouped, joined
from ..text.transfer.details import BEFORE_UNO, DATED_TODAY, NOTE_CUT, NOTE_TOO_LONG
from ..text.transfer.places import written_day
from .dates import BARE_DAY, FIRST_YEAR, is_future, noon
from .record import Record

MAX_NOTE = 2000


def within_bounds(record: Record, zone: tzinfo, now: datetime) -> tuple[Record, list[str]]:
    """The record with its note and its date as they can be stored, and what to say about that.

    Nothing is refused, since an earlier release stored and exported such notes and dates.
    """
    warnings: list[str] = []
    if len(record.note) > MAX_NOTE:
        warnings.append(
            joined([NOTE_TOO_LONG(most=grouped(MAX_NOTE), found=grouped(len(record.note))), NOTE_CUT()])
        )
    if started := record.started_at:
        if started.tzinfo is BARE_DAY:
            started = noon(started.date(), zone)
        day = started.astimezone(zone).date()
        if is_future(started, now):
            warnings.append(DATED_TODAY(day=written_day(day)))
        elif day.year < FIRST_YEAR:
            warnings.append(BEFORE_UNO(day=written_day(day)))
        started = min(started, now)
    return replace(record, note=record.note[:MAX_NOTE], started_at=started), warnings
