"""Writing a match file, or a household file full of them."""

import json
from collections.abc import Iterable, Iterator, Mapping
from typing import Any

from ..rules import Adjustment, Deal, Seat, Sheet
from .record import ColourAndEmoji, Household, Record
from .versions import FIRST, settings_to_write, version_of

VERSION = FIRST  # released


def match_text(record: Record) -> str:
    fields = {"cardzo": version_of(record), **match_json(record)}
    return "".join(_laid_out(fields, ("players", "deals", "adjustments")))


def household_text(household: Household) -> str:
    return "".join(household_pieces(household.people, household.matches, household.name, household.faces))


def household_pieces(
    people: Mapping[str, bool],
    records: Iterable[Record],
    name: str = "",
    faces: Mapping[str, ColourAndEmoji] | None = None,
    version: int | None = None,
) -> Iterator[str]:
    """The household file. Told the `version` that its matches need, it is written as they come."""
    if version is None:
        records = list(records)
        version = max(map(version_of, records), default=FIRST)
    listed = [_person(person, hidden, (faces or {}).get(person)) for person, hidden in people.items()]
    fields = {"cardzo": version, **_given(name=name), "people": listed, "matches": _matches(records, version)}
    return _laid_out(fields, ("people", "matches"))


class Outgrown(RuntimeError):
    """A match came to need a later version than the top of the file has announced."""


def _matches(records: Iterable[Record], version: int) -> Iterator[dict[str, Any]]:
    for record in records:
        # A download that fails can be tried again. A whole one would lose a penalty in release 1.0.
        if version_of(record) > version:
            raise Outgrown(f"A match changed during the export, and no longer fits version {version}.")
        yield match_json(record)


def match_json(record: Record) -> dict[str, Any]:
    sheet, version = record.sheet, version_of(record)
    return {
        **_given(
            id=record.origin,
            title=record.title,
            note=record.note,
            startedAt=record.started_at and record.started_at.isoformat(),
            binnedAt=record.binned_at and record.binned_at.isoformat(),
            rematchOf=record.rematch_of,
            finalScores=record.final_scores,
            lifted=settings_to_write(record.lifted, version),
            dealer=_name(sheet, sheet.dealer),
        ),
        "settings": settings_to_write(sheet.rules.chosen, version),
        "players": [_player(seat, record.people(seat)) for seat in sheet.seats],
        "deals": [_deal(deal, sheet) for deal in sheet.deals],
        **_given(adjustments=[_adjustment(each, sheet) for each in sheet.adjustments]),
        "endedEarly": sheet.ended_early,
        "abandoned": sheet.abandoned,
    }


def _person(name: str, hidden: bool, face: ColourAndEmoji | None) -> dict[str, Any]:
    return {"name": name, **_given(hidden=hidden), **({"colour": face[0], "emoji": face[1]} if face else {})}


def _player(seat: Seat, people: list[str]) -> dict[str, Any]:
    return _given(
        name=seat.name,
        members=people != [seat.name] and people,
        startingScore=seat.starting_score,
        left=seat.left,
        sittingOut=seat.sitting_out,
        stayedOut=seat.stayed_out,
    ) | ({} if seat.plays_next is None else {"playsNext": seat.plays_next})


def _deal(deal: Deal, sheet: Sheet) -> dict[str, Any]:
    return {
        "method": deal.method.value,
        "out": _name(sheet, deal.out),
        **_given(absent=[seat.name for seat in sheet.seats if seat.id not in deal.dealt_in]),
        "entries": {seat.name: deal.entries[seat.id] for seat in sheet.seats if seat.id in deal.entries},
        **_given(dealer=_name(sheet, deal.dealer)),
    }


def _adjustment(adjustment: Adjustment, sheet: Sheet) -> dict[str, Any]:
    return {
        "player": sheet.names[adjustment.seat],
        "kind": str(adjustment.kind),
        "points": adjustment.points,
        "afterDeal": adjustment.after_deal,
        **_given(note=adjustment.note),
    }


def _name(sheet: Sheet, seat: int | None) -> str | None:
    return None if seat is None else sheet.names.get(seat)


def _given(**fields: Any) -> dict[str, Any]:
    return {key: value for key, value in fields.items() if value}


def _laid_out(fields: dict[str, Any], lists: tuple[str, ...]) -> Iterator[str]:
    """A line for each item of `lists`: short enough to store, plain enough to edit."""
    for place, (key, value) in enumerate(fields.items()):
        yield (",\n " if place else "{") + f'"{key}": '
        if key in lists:
            yield "["
            for index, item in enumerate(value):
                yield (",\n  " if index else "\n  ") + json.dumps(item, ensure_ascii=False)
            yield "]"
        else:
            yield json.dumps(value, ensure_ascii=False)
    yield "}\n"
