"""Which version of the match file a match needs.

Release 1.0 reads version 1 only. A match is written in it whenever that says everything about the match.
"""

from collections.abc import Mapping

from ..rules import Value
from ..rules.settings import find_setting
from .record import Record

FIRST, LATEST = 1, 2
# What version 1 knows is fixed, so that any setting or edition added later needs a later version.
_FIRST_EDITIONS = frozenset({"classic", "classic112", "flip", "noMercy", "noMercyBoxed"})
FIRST_SETTINGS = frozenset(
    {
        *("edition", "format", "rescoreHands", "targetScore", "roundLimit", "scoringMode", "numberCards"),
        *("stacking", "jumpIn", "sevenZero", "drawUntilPlayable", "unoPenalty", "decks"),
        *("actionCardValue", "wildValue", "wildDrawFourValue", "specialWildValue"),
        *("drawOneValue", "wildDrawTwoValue", "skipEveryoneValue", "wildDrawColorValue"),
        *("mercyActionValue", "wildDrawSixValue", "wildDrawTenValue", "mercyBonus"),
    }
)


def version_of(record: Record) -> int:
    return LATEST if beyond_first(record) else FIRST


def beyond_first(record: Record) -> list[str]:
    """The keys of a match file that version 1 could not hold for this match."""
    sheet = record.sheet
    adjustments = ["adjustments"] if sheet.adjustments else []
    return [*later_settings(sheet.rules.chosen), *later_settings(record.lifted), *adjustments]


def later_settings(settings: Mapping[str, Value | None]) -> list[str]:
    """One that was set back to its default says nothing, and needs no later version."""
    return [
        key
        for key, value in settings.items()
        if (key == "edition" and value and value not in _FIRST_EDITIONS)
        or (key not in FIRST_SETTINGS and value != find_setting(key).default)
    ]


def settings_to_write(settings: Mapping[str, Value | None], version: int) -> dict[str, Value | None]:
    """In version 1, without the keys that release 1.0 would refuse: they are all at their defaults."""
    return {key: settings[key] for key in sorted(settings) if version > FIRST or key in FIRST_SETTINGS}
