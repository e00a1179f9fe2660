"""The panel for a penalty or bonus: what it opens with, and what saving it would do."""

import json
from collections.abc import Mapping
from dataclasses import replace
from typing import Any

from ..rules import Adjustment, AdjustmentKind, Ending, Format, Sheet, Uncounted
from ..rules.messages import joined
from ..scoring import Scored
from ..services.adjustment_news import adjustment_news, landing_news
from ..text.adjustments import NO_LANDING, NO_TOTAL_CHANGES, why_uncounted
from ..text.news import news_line

USUAL_AMOUNTS = ("5", "10", "25", "50")


def fields_of(adjustment: Adjustment) -> dict[str, str]:
    seat, points = str(adjustment.seat), str(adjustment.points)
    field = "amount" if points in USUAL_AMOUNTS else "points"
    return {"kind": adjustment.kind.value, "seat": seat, field: points, "note": adjustment.note}


def opening_fields(sheet: Sheet) -> dict[str, str]:
    """A penalty like the last one, for nobody yet."""
    last = _last_given(sheet).get(AdjustmentKind.PENALTY)
    return fields_of(last) | {"seat": ""} if last else {"kind": AdjustmentKind.PENALTY.value}


def _last_given(sheet: Sheet) -> dict[AdjustmentKind, Adjustment]:
    return {each.kind: each for each in sheet.adjustments}


def newest_keys(sheet: Sheet) -> str:
    """By these a save tells which have arrived since. There are several, as one may be removed meanwhile."""
    return " ".join(each.key for each in sheet.adjustments[-3:])


def panel_of(scored: Scored, typed: Mapping[str, str]) -> dict[str, Any]:
    last = {kind.value: [each.points, each.note] for kind, each in _last_given(scored.sheet).items()}
    return {
        "typed": typed,
        "amounts": USUAL_AMOUNTS,
        "last_given": json.dumps(last, ensure_ascii=False, separators=(",", ":")),
        "knocked_out": [str(seat) for seat in scored.outcome.knocked_out],
    }


def if_none_would_count(scored: Scored) -> str:
    """Why a new one would not be counted, whoever gets it. Empty if it would."""
    if scored.sheet.rules.format is Format.ONE_AND_DONE:
        return why_uncounted(Uncounted.NO_POINTS, "")
    return "" if scored.outcome.ending in (None, Ending.EARLY) else why_uncounted(Uncounted.AFTER_END, "")


def effect_of(adjustment: Adjustment, scored: Scored) -> str:
    """Such as "Ben 96 → 71.", in the words that the notice will have."""
    for row in scored.outcome.adjustments:
        if (row.adjustment.key, row.adjustment) == (adjustment.key, adjustment):  # nothing is corrected yet
            return why_uncounted(row.uncounted, scored.sheet.names[adjustment.seat]) if row.uncounted else ""
    by_key = {each.key: each for each in (*scored.sheet.adjustments, adjustment)}
    after = Scored(replace(scored.sheet, adjustments=tuple(by_key.values())))
    news = [*adjustment_news(scored, after), *landing_news(scored, after)]
    if not news:
        return NO_TOTAL_CHANGES()
    rules = after.sheet.rules
    on_target = any(each["kind"] == "total_moved" and each["new"] == rules.target for each in news)
    if on_target and rules.back_to is not None:
        return joined([news_line(news), NO_LANDING(back_to=rules.back_to)])
    return news_line(news)
