"""Recent matches, by the evening on which they were played."""

from collections import Counter
from collections.abc import Iterable, Mapping
from datetime import date, datetime, time, timedelta, tzinfo
from typing import Any

from ..rules.names import fold

# A match that starts after midnight still belongs to the evening before.
_DAY_STARTS = timedelta(hours=5)


def evening_of(moment: datetime, zone: tzinfo) -> date:
    return (moment.astimezone(zone) - _DAY_STARTS).date()


def start_of(evening: date, zone: tzinfo) -> datetime:
    return datetime.combine(evening, time(), zone) + _DAY_STARTS


def wins_in(summaries: Iterable[Mapping[str, Any]]) -> list[tuple[str, int]]:
    """Each winner's name and wins, most first. A shared win counts for each who shares it."""
    names: dict[str, str] = {}
    wins = Counter(
        names.setdefault(fold(line["name"]), line["name"])
        for summary in summaries
        for line in summary["standings"]
        if line["won"]
    )
    return wins.most_common()
