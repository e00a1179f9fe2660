"""The lines under an exported CSV that say what its numbers cannot: "Cardzo: targetScore=300"."""

import json
import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from datetime import datetime

from ..rules import Refused, Value
from ..rules.settings import find_setting
from ..rules.words import quoted
from ..text.transfer.places import at_row
from ..text.transfer.sheets import FOOTER_DATE, FOOTER_SWITCH, FOOTER_VERSION
from .dates import moment
from .grid import Line
from .record import Record, as_origin
from .side_rows import SideRow, side_rows
from .versions import FIRST, LATEST, settings_to_write, version_of

DEAL_HEADING, OUT_HEADING = "Deal", "Went out"
_FACT = re.compile(r"Cardzo: (\w+)=(.*)")
_MARK = "Cardzo: version=1"


@dataclass
class Footer:
    exported: bool = False
    settings: dict[str, Value] = field(default_factory=dict)
    # Headings of columns. A "player" is one whatever it is called, be it "Total" or "7".
    marked: dict[str, list[str]] = field(
        default_factory=lambda: {"player": [], "team": [], "left": [], "stayedOut": []}
    )
    switches: dict[str, bool] = field(
        default_factory=lambda: dict.fromkeys(("endedEarly", "abandoned", "finalScores"), False)
    )
    origin: str = ""
    title: str = ""
    started_at: datetime | None = None
    side_rows: list[SideRow] = field(default_factory=list)  # taken out of the sheet above


def footer_lines(record: Record) -> Iterator[str]:
    sheet, version = record.sheet, version_of(record)
    settings = settings_to_write(sheet.rules.chosen, version)
    facts: list[tuple[str, object]] = [
        # Release 1.0 refuses a key that it does not know. Under another mark it would see a plain sheet.
        ("needsVersion", version > FIRST and version),
        ("id", record.origin),
        ("title", record.title),
        ("startedAt", record.started_at and record.started_at.isoformat()),
        # The rows hold the points as they are read today, so there is nothing left to rescore.
        *((key, _spelled(value)) for key, value in settings.items() if key != "rescoreHands"),
        *(("player", seat.name) for seat in sheet.seats),
        *(("team", seat.name) for seat in sheet.seats if len(record.people(seat)) > 1),
        *(("left", seat.name) for seat in sheet.seats if seat.left),
        *(("stayedOut", seat.name) for seat in sheet.seats if seat.stayed_out),
        ("endedEarly", sheet.ended_early),
        ("abandoned", sheet.abandoned),
        ("finalScores", record.final_scores),
    ]
    yield _MARK
    yield from (f"Cardzo: {key}={value}" for key, value in facts if value)


def _spelled(value: Value | None) -> str:
    return json.dumps(value, ensure_ascii=False) if isinstance(value, list) else str(value)


def is_export(lines: list[Line]) -> bool:
    return any(_MARK in line.cells for line in lines)


def split_footer(lines: list[Line]) -> tuple[list[Line], Footer]:
    start = max((index for index, line in enumerate(lines) if _MARK in line.cells), default=len(lines))
    footer, rest = Footer(exported=start < len(lines)), lines[:start]
    for line in lines[start + 1 :]:
        if not (fact := next(filter(None, map(_FACT.fullmatch, line.cells)), None)):
            rest.append(line)
            continue
        try:
            _take(footer, fact[1], fact[2])
        except Refused as refusal:
            raise Refused(at_row(line.number, refusal.message)) from None
    if footer.exported:
        footer.side_rows = list(side_rows(rest))
        taken = {row.line.number for row in footer.side_rows}
        rest = [line for line in rest if line.number not in taken]
    return rest, footer


def _take(footer: Footer, key: str, text: str) -> None:
    if key == "id":
        footer.origin = as_origin(text)
    elif key == "needsVersion":
        if text not in map(str, range(FIRST, LATEST + 1)):
            raise Refused(FOOTER_VERSION(text=quoted(text)))
    elif key == "title":
        footer.title = text
    elif key == "startedAt":
        footer.started_at = moment(text)
        if not footer.started_at:
            raise Refused(FOOTER_DATE(text=quoted(text)))
    elif key in footer.marked:
        footer.marked[key].append(text)
    elif key in footer.switches:
        if text.lower() not in ("true", "false"):
            raise Refused(FOOTER_SWITCH(key=key, text=quoted(text)))
        footer.switches[key] = text.lower() == "true"
    else:
        footer.settings[key] = find_setting(key).parse(text)
