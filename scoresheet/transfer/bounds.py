"""What any match from a file is held to before it is stored."""

from dataclasses import replace
from datetime import datetime, tzinfo

from ..rules.messages import grouped, joined
from ..text.dates import day_in_words
from ..text.review import LONG_NOTE
from ..text.transfer.details import BEFORE_UNO, DATED_TODAY, NOTE_CUT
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
            joined([LONG_NOTE(longest=grouped(MAX_NOTE), length=grouped(len(record.note))), NOTE_CUT()])
        )
    if started := record.started_at:
        if started.tzinfo is BARE_DAY:
            started = noon(started.date(), zone)
        day = started.astimezone(zone).date()
        if is_future(started, now):
            warnings.append(DATED_TODAY(day=day_in_words(day)))
        elif day.year < FIRST_YEAR:
            warnings.append(BEFORE_UNO(day=day_in_words(day)))
        started = min(started, now)
    return replace(record, note=record.note[:MAX_NOTE], started_at=started), warnings
