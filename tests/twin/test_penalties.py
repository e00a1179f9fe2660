"""Penalties, bonuses and landings with no signal: the phone says and draws what the server would."""

import json
import re
from random import Random

import pytest
from django.urls import reverse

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


def test_an_equal_penalty_that_arrived_while_the_panel_was_open_is_asked_about(owner, group):
    match = stored(group, FOUR, STANDARD[:4])
    url, his = f"{match.get_absolute_url()}adjustments", form(seat(match, "Ben"), 25, known="")
    with side_by_side(owner) as phone:
        phone.post(url, his)
        assert "Add it again" in phone.post(url, his).text
        assert phone.post(url, his | {"known": match.adjustments.get().key}).status_code == 200


def landed_and_won(group):
    """Ben went back to 0 on deal 1, and has won on 90."""
    rows = [(0, 200, 10), (120, 0, 100), (0, 90, 95)]
    return stored(group, "Anna Ben Cara", rows, scoringMode=OWN_HAND, targetScore=200, exactTarget="resets")


def test_play_on_says_first_which_landings_it_undoes(owner, group):
    match, warning = landed_and_won(group), "Undoes a landing: Ben 90 → 290"
    url = match.get_absolute_url()
    with side_by_side(owner) as phone:
        assert f"Play on <small>{warning}</small>" in phone.get(url, htmx=False).text
        assert warning in phone.post(f"{url}deals", from_pad(match, "Anna", Ben=1, Cara=1)).json()["message"]
        phone.post(f"{url}play-on")
    assert ("Ben", 290) in totals(match)


def test_a_new_target_says_which_landings_it_undid(owner, group):
    match = landed_and_won(group)
    with side_by_side(owner) as phone:
        answer = phone.post(f"{match.get_absolute_url()}rules", {"targetScore": 500})
        assert "In deal 1, Ben no longer goes back to 0." in answer.text


def test_play_on_warns_of_nothing_if_the_target_stays(owner, group):
    match = stored(group, "Anna Ben", [(0, 500)], scoringMode=OWN_HAND, exactTarget="halves", roundLimit=1)
    with side_by_side(owner) as phone:
        assert "Play on</button>" in phone.get(match.get_absolute_url(), htmx=False).text


def test_a_penalty_onto_the_target_says_first_that_it_is_no_landing(owner, group):
    match = stored(group, "Anna Ben", [(0, 475)], scoringMode=OWN_HAND, exactTarget="halves")
    url, ben = f"{match.get_absolute_url()}adjustments", seat(match, "Ben")
    with side_by_side(owner) as phone:
        previews = [phone.get(url, form(ben, points)).text for points in (24, 25, 26)]
    assert ["does not go back to 250" in each for each in previews] == [False, True, False]


def test_what_happened_is_told_before_a_long_name(owner, group):
    name = "Alexandra-Featherstonehaugh"
    match = stored(group, f"Anna {name}", scoringMode=OWN_HAND, targetScore=100, exactTarget="halves")
    with side_by_side(owner) as phone:
        answer = phone.post(f"{match.get_absolute_url()}deals", from_pad(match, "Anna", **{name: 100}))
        assert f"Landed on 100, back to 50: {name}." in answer.text
        assert "Alexandra-Fea… lands on 100" in answer.text
        answer = phone.post(f"{match.get_absolute_url()}adjustments", form(seat(match, name), 5))
        assert f"50 → 55 for {name}." in answer.text


def test_own_cards_that_would_be_cut_off_alike_get_short_faces(owner, group):
    faces = {
        "Grandma Special": "Grandma Special",
        "Big Grandma Special": "B. Special",
        "Big Grandma Revenge": "Revenge",
        "Dragonfly": "D…onfly",
        "Dragonfire": "D…onfire",
    }
    cards = [{"key": f"custom{n}", "name": name, "points": 5, "copies": 1} for n, name in enumerate(faces, 1)]
    match = stored(group, customCards=cards)
    with side_by_side(owner) as phone:
        page = phone.get(match.get_absolute_url(), htmx=False).text
        assert "Penalty or bonus</a>" in phone.get(f"{match.get_absolute_url()}menu").text
        assert "Shuffle in 5 cards" in phone.get(reverse("our_rules", args=[match.uid]), htmx=False).text
    state = json.loads(re.search(r'<script id="state"[^>]*>(.*?)</script>', page)[1])
    assert {card["name"]: card["face"] for card in state["cards"][-5:]} == faces
