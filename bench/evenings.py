"""Seeded matches to measure on."""

import io
import json
import zipfile
from collections.abc import Iterator
from datetime import timedelta
from random import Random

import openpyxl
from django.db import transaction
from django.utils import timezone

from scoresheet import scoring
from scoresheet.faces import unworn
from scoresheet.models import Group, Match
from scoresheet.rules import EDITIONS, Deal, Entry, HouseRules, Method, Seat, Sheet
from scoresheet.services.creating import create_match
from scoresheet.services.marks import rules_mark
from scoresheet.transfer.json_export import household_pieces, match_json
from scoresheet.transfer.record import Record

NAMES = ("Anna", "Ben", "Cara", "Dan", "Eve", "Finn")
_LATECOMERS = "Greta Hugo Ines Jonas Kira Luca Mona Nils Olga Pavel Quinn Rosa Sami Tilda"
TWENTY = (*NAMES, *_LATECOMERS.split())
DECK = [card.key for card in EDITIONS["classic"].cards for _ in range(card.copies)]
_random = Random(7)


def tapped_deal(seats: list[int]) -> Deal:
    """Each opponent is left with four cards of one deck."""
    out, cards = _random.choice(seats), _random.sample(DECK, 4 * len(seats))
    hands: dict[int, Entry] = {
        seat: tuple(cards[4 * index :][:4]) for index, seat in enumerate(seats) if seat != out
    }
    return Deal(Method.WINNER_COLLECTS, out, frozenset(seats), hands)


def _sheet(deals: int, rules: HouseRules, names: tuple[str, ...] = NAMES) -> Sheet:
    seats = tuple(Seat(index, name) for index, name in enumerate(names))
    return Sheet(rules, seats, tuple(tapped_deal([seat.id for seat in seats]) for _ in range(deals)))


def open_match(group: Group, deals: int, names: tuple[str, ...] = NAMES) -> Match:
    """Open-ended, so that every deal counts and another can be saved."""
    return create_match(group, _sheet(deals, HouseRules({"format": "openEnded"}), names))


def next_deal(match: Match) -> dict[str, object]:
    """What the pad would send."""
    sheet = scoring.score(match).sheet
    deal = tapped_deal(list(sheet.names))
    hands = {
        f"entry-{seat}": f"cards:{','.join(cards)}"
        for seat, cards in deal.entries.items()
        if isinstance(cards, tuple)
    }
    seen = {"after": sheet.last_key, "since": sheet.last_key, "rules": rules_mark(sheet.rules)}
    return {
        "out": deal.out,
        "phone": "a1b2c3d4",
        "age": 5,
        "ago": 0,
        "winners": "",
        "sat_out": "",
        **seen,
        **hands,
    }


@transaction.atomic
def household_with(matches: int) -> Group:
    """Finished matches of three deals, one a day."""
    group, today = Group.objects.create(), timezone.now()
    for days in range(matches, 0, -1):
        create_match(group, _sheet(3, HouseRules({"roundLimit": 3})), started_at=today - timedelta(days))
    return group


def household_file(size: int) -> bytes:
    """An export of at least this many bytes: matches of 30 deals, one an hour."""

    def records() -> Iterator[Record]:
        written, started = 0, timezone.now() - timedelta(days=3650)
        while written < size:
            started += timedelta(hours=1)
            record = Record(_sheet(30, HouseRules({"format": "openEnded"})), str(written), started_at=started)
            written += len(json.dumps(match_json(record)))
            yield record

    faces = dict(zip(NAMES, unworn(()), strict=False))
    return "".join(household_pieces(dict.fromkeys(NAMES, False), records(), faces=faces)).encode()


def formatted_workbook() -> bytes:
    """Two deals, and below them nearly 1.5 million cells that are formatted and empty."""
    book, plain, padded = openpyxl.Workbook(), io.BytesIO(), io.BytesIO()
    for row in (["Anna", "Ben"], [40, 0], [0, 25]):
        book.worksheets[0].append(row)
    book.save(plain)
    empty = (b"<row>" + b'<c s="0"/>' * 1000 + b"</row>") * 1499
    with zipfile.ZipFile(plain) as source, zipfile.ZipFile(padded, "w", zipfile.ZIP_DEFLATED) as copy:
        for name in source.namelist():
            copy.writestr(name, source.read(name).replace(b"</sheetData>", empty + b"</sheetData>"))
    return padded.getvalue()
