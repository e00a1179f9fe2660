"""Writing a match file, or a household file full of them."""

import json
from collections.abc import Iterable, Iterator, Mapping
from typing import Any

from ..rules import Deal, Seat, Sheet
from .record import ColourAndEmoji, Household, Record

VERSION = 1


def match_text(record: Record) -> str:
    return "".join(_laid_out({"cardzo": VERSION, **match_json(record)}, ("players", "deals")))


def household_text(household: Household) -> str:
    return "".join(household_pieces(household.people, household.matches, household.name, household.faces))


def household_pieces(
    people: Mapping[str, bool],
    records: Iterable[Record],
    name: str = "",
    faces: Mapping[str, ColourAndEmoji] | None = None,
) -> Iterator[str]:
    """The household file, written as its records come."""
    listed = [_person(person, hidden, (faces or {}).get(person)) for person, hidden in people.items()]
    fields = {"cardzo": VERSION, **_given(name=name), "people": listed, "matches": map(match_json, records)}
    return _laid_out(fields, ("people", "matches"))


def match_json(record: Record) -> dict[str, Any]:
    sheet = record.sheet
    return {
        **_given(
            id=record.origin,
            title=record.title,
            note=record.note,
            startedAt=record.started_at and record.started_at.isoformat(),
            binnedAt=record.binned_at and record.binned_at.isoformat(),
            rematchOf=record.rematch_of,
            finalScores=record.final_scores,
            lifted=dict(sorted(record.lifted.items())),
            dealer=_name(sheet, sheet.dealer),
        ),
        "settings": dict(sorted(sheet.rules.chosen.items())),
        "players": [_player(seat, record.people(seat)) for seat in sheet.seats],
        "deals": [_deal(deal, sheet) for deal in sheet.deals],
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
