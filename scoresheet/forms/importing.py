"""The preview's fields as typed choices, and back.

A choice is only what someone changed, so that everything else is weighed afresh. A control that shows a
proposal therefore posts an empty value, or posts the proposal a second time as `was_<name>`.
"""

import re
from collections.abc import Mapping
from datetime import UTC, tzinfo
from typing import Any
from zoneinfo import ZoneInfo

from django import forms

from ..rules import HouseRules, Refused, Value
from ..rules.changing import reconciled
from ..rules.settings import find_setting
from ..transfer.choices import Choices, Role
from ..transfer.grid import Place
from ..transfer.labels import Kind
from ..transfer.questions import Topic
from ..transfer.text import ENCODINGS
from .zones import phone_zone

SETTINGS = ("scoringMode", "format", "targetScore", "edition")
COLUMN_KINDS = {
    "player": Kind.PLAYER,
    "out": Kind.OTHER,
    "deal": Kind.DEAL,
    "game": Kind.GAME,
    "date": Kind.DATE,
    "total": Kind.TOTAL,
    "winner": Kind.OUT,
    "note": Kind.NOTE,
}
_NAME = re.compile(r"([a-zA-Z]+)(?:-([0-9]{1,7}))?(?:-([0-9]{1,2}))?")


class PreviewForm(forms.Form):
    """The fields that every preview has. The others are named after rows, columns and questions."""

    tab = forms.CharField(required=False, strip=False)
    encoding = forms.ChoiceField(required=False, choices=list(ENCODINGS.items()))
    source = forms.CharField(required=False)
    seen = forms.CharField(required=False)
    over = forms.BooleanField(required=False)
    row_page = forms.IntegerField(min_value=1)
    match_page = forms.IntegerField(min_value=1)

    def understood(self) -> dict[str, Any]:
        """A field that makes no sense is left out, and so keeps its default."""
        self.full_clean()
        return self.cleaned_data


def field_name(stem: str, *place: int) -> str:
    """As in "row-7" or "cell-7-2". The first match's fields have no number."""
    return "-".join([stem, *map(str, place if any(place) else ())])


def choices_of(fields: Mapping[str, object], zone: tzinfo | None = None) -> Choices:
    """`zone` is for a form that has none of its own. Fields that make no sense are ignored."""
    posted = {name: str(fields[name]) for name in fields}
    changed = {name: value for name, value in posted.items() if value != posted.get(f"was_{name}")}
    placed: dict[str, dict[Place, str]] = {stem: {} for stem in ("row", "column", "cell", "title", "day")}
    for name, value in changed.items():
        if (parts := _NAME.fullmatch(name)) and parts[1] in placed:
            placed[parts[1]][int(parts[2] or 0), int(parts[3] or 0)] = value
    # Release 1.0's form has no `was_` fields. It says which reading its rules were proposed for.
    if "was_format" not in posted and posted.get("read_as", "") not in ("", posted.get("rows", "")):
        changed = {name: value for name, value in changed.items() if name not in SETTINGS}
    settings: dict[str, Value | None] = {}
    fault = ""
    try:
        asked = {key: find_setting(key).parse(changed[key]) for key in SETTINGS if changed.get(key)}
        settings = reconciled(HouseRules(), asked)
    except Refused as refusal:
        fault = refusal.message
    answers = {
        name: value for name, value in changed.items() if value and name.partition("-")[0] in list(Topic)
    }
    return Choices(
        **PreviewForm(posted).understood(),
        zone=phone_zone(posted) if posted.get("zone") else zone or UTC,
        answers=answers,
        rows={row: Role(value) for (row, _), value in placed["row"].items() if value in list(Role)},
        columns={
            place: COLUMN_KINDS[value] for place, value in placed["column"].items() if value in COLUMN_KINDS
        },
        cells=placed["cell"],
        settings=settings,
        titles={key: value for (key, _), value in placed["title"].items()},
        days={key: value for (key, _), value in placed["day"].items() if value},
        confirmed="confirm" in posted,
        fault=fault,
    )


def fields_of(choices: Choices) -> dict[str, str]:
    """What a page must post back for these choices to hold."""
    kinds = {kind: value for value, kind in COLUMN_KINDS.items()}
    return {
        "source": choices.source,
        **{name: value for name in ("tab", "encoding") if (value := getattr(choices, name))},
        **({} if choices.zone is UTC else {"zone": _zone_field(choices.zone)}),
        **({"over": "on"} if choices.over else {}),
        **choices.answers,
        **{key: str(value) for key, value in choices.settings.items()},
        **{field_name("row", row): role.value for row, role in choices.rows.items()},
        **{field_name("column", *place): kinds[kind] for place, kind in choices.columns.items()},
        **{field_name("cell", *place): text for place, text in choices.cells.items()},
        **{field_name("title", key): text for key, text in choices.titles.items()},
        **{field_name("day", key): text for key, text in choices.days.items()},
    }


def _zone_field(zone: tzinfo) -> str:
    offset = zone.utcoffset(None)
    return (
        zone.key if isinstance(zone, ZoneInfo) else f" {int(offset.total_seconds() // 60) if offset else 0}"
    )
