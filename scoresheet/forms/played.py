"""When something that waited on a phone was played."""

from datetime import UTC, datetime, timedelta

from django.utils import timezone

from .numbers import row_id
from .sent import SentForm

OLDEST = 365 * 24 * 3600  # seconds; a phone whose clock has jumped can send any age


def read_age(text: str) -> timedelta:
    return timedelta(seconds=min(row_id(text), OLDEST))


class PlayedForm(SentForm):
    """A phone says how long ago and not when, so it does no harm if its clock is set wrong."""

    # A clock that was put back since gives a negative age.
    readers = {"ago": lambda text: read_age("0" if text.startswith("-") else text), "not_before": row_id}

    def played_at(self) -> datetime:
        sent, now = self.checked(), timezone.now()
        earliest = datetime.fromtimestamp(min(sent.get("not_before", 0), now.timestamp()), UTC)
        ago: timedelta = sent.get("ago", timedelta())
        return max(now - ago, earliest)
