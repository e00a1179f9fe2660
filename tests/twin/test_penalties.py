"""Penalties, bonuses and landings with no signal: the phone says and draws what the server would."""

from random import Random

import pytest

from scoresheet.rules import Format
from scoresheet.services.marks import adjustment_mark
from scoresheet.services.undo import next_to_undo
from tests.evenings import FOUR, OWN_HAND, STANDARD, from_pad, holding, scored, seat, stored, totals

from .side_by_side import side_by_side
from .tables import random_match

NOTES = ["", "Forgot to say Uno", ' <b>"100%"</b>  {{ x }} ', "שכח לומר אונו"]
BAD = [
    *({"points": points} for points in ("", " ", "0", "1001", "-5", "2.5", "abc", "9" * 30)),
    *({"seat": seat} for seat in ("", "x", "99999")),
    {"kind": "gift"},
    {"note": "o" * 201},
    {"note": "a\x07b"},
]


def form(seat_id, points, **fields):
    usual = {"kind": "penalty", "note": "", "seen": "", "winners": ""}
    return usual | {"seat": seat_id, "points": points} | fields


def test_an_evening_of_penalties(owner, group):
    match = stored(group, FOUR, STANDARD[:5])
    url, anna, ben = f"{match.get_absolute_url()}adjustments", seat(match, "Anna"), seat(match, "Ben")
    with side_by_side(owner) as phone:
        phone.get(url)
        for bad in BAD:
            assert phone.post(url, form(ben, 25) | bad).status_code == 422
        phone.get(url, form(ben, 100))
        phone.post(url, form(ben, "٣٠", amount=10, offered="7"))
        phone.post(url, form(anna, "30", amount=50, offered="30", note=NOTES[2]), htmx=False)
        phone.get(url, htmx=False)
        phone.post(f"{match.get_absolute_url()}deals", from_pad(match, "Anna", Anna=118))
        hers = f"{url}/{scored(match).sheet.adjustments[-1].key}"
        assert "Another phone" in phone.post(hers, {"do": "remove", "seen": "another version"}).text
        assert "This ends the match" in phone.post(hers, {"do": "remove", "winners": ""}).text
        phone.post(hers, {"do": "remove", "winners": anna})
        assert phone.get(hers).status_code == phone.post(hers, form(anna, 5, seen="gone")).status_code == 409
        phone.get(url)
        phone.catch_up(holding(match.watch_key))
        assert phone.get(url).status_code == 403
        phone.get(match.get_absolute_url(), htmx=False)
    assert totals(match) == [("Anna", 534), ("Cara", 132), ("Ben", 66), ("Dan", 0)]
    queued = [each["command"].get("do") for answer in phone.answers for each in answer["queued"]]
    assert [name for name in queued if name and "Adjust" in name] == ["Adjust", "Adjust", "RemoveAdjustment"]


def test_landings_that_a_penalty_makes_and_unmakes(owner, group):
    match = stored(group, "Anna Ben Cara", [(0, 460, 460)], scoringMode=OWN_HAND, exactTarget="halves")
    url, ben = match.get_absolute_url(), seat(match, "Ben")
    with side_by_side(owner) as phone:
        phone.post(f"{url}adjustments", form(ben, 10))
        his = f"{url}adjustments/{match.adjustments.get().key}"
        assert "Ben and Cara land" in phone.post(f"{url}deals", from_pad(match, "Anna", Ben=30, Cara=40)).text
        phone.post(f"{url}deals", from_pad(match, "Anna", Ben=1, Cara=1))
        assert "Ben no longer goes back" in phone.get(his, form(ben, 5)).text
        phone.post(his, {"do": "remove"})
        assert "In deal 2, Ben lands" in phone.post(f"{url}undo", {"change": next_to_undo(match).pk}).text


@pytest.mark.drill
@pytest.mark.parametrize("format", list(Format))
def test_random_penalties_at_random_tables(owner, group, format):
    random = Random(format.value)
    with side_by_side(owner) as phone:
        for _ in range(4):
            match = random_match(random, group, "classic", format)
            for _ in range(8):
                sheet, url = scored(match).sheet, f"{match.get_absolute_url()}adjustments"
                old = random.choice([None, *sheet.adjustments[-2:]])
                url += f"/{old.key}" if old else ""
                fields = form(
                    random.choice(sheet.seats).id,
                    random.choice([5, 25, 30, 100, 1000]),
                    kind=random.choice(["penalty", "bonus"]),
                    note=random.choice(NOTES),
                    seen=adjustment_mark(old),
                    do=random.choice(["", "", "remove"]),
                )
                phone.get(url)
                phone.get(url, fields)
                phone.post(url, fields)
                if random.random() < 0.3 and (change := next_to_undo(match)):
                    phone.post(f"{match.get_absolute_url()}undo", {"change": change.pk})
