"""Faces, the panels for players, and going on to the next match, on a phone with no signal."""

import hashlib
from dataclasses import asdict
from itertools import islice

from scoresheet.faces import offers
from scoresheet.initials import letters
from scoresheet.rules.names import alphabetical
from tests.evenings import FOUR, OWN_HAND, OWN_HANDS, STANDARD, from_pad, holding, scored, seat, stored

from .node import in_node
from .side_by_side import side_by_side
from .tables import NAMES


def test_initials_faces_and_digests_are_pythons():
    names = [
        *NAMES,
        "émile",
        "Øyvind",
        "ßen",
        "გიორგი",
        "เอก",
        "क्षमा",
        "한솔",
        "(ben)",
        "...",
        "👍🏽 Al",
        "❤️",
        "3",
    ]
    texts = ["é" * length for length in range(70)] + ["x" * length for length in (55, 56, 63, 64, 1000)]
    assert in_node("faces.js", {"names": names, "texts": texts, "newcomers": 130}) == {
        "letters": [[letters(name, 1), letters(name, 2)] for name in names],
        "order": sorted(names, key=alphabetical),
        "offers": [asdict(offer) for offer in islice(offers([]), 130)],
        "digests": [hashlib.sha256(text.encode()).hexdigest() for text in texts],
    }


def test_people_come_and_go_and_bad_input_is_kept(owner, group):
    stored(group, "Zoe Émile")
    match = stored(group, FOUR, OWN_HANDS[:1], scoringMode=OWN_HAND)
    url = match.get_absolute_url()
    joining, dans = f"{url}players/new", f"{url}players/{seat(match, 'Dan')}"
    with side_by_side(owner) as phone:
        phone.get(f"{url}players")
        for name, start in (
            ("anna", 0),
            ("", 0),
            ("Eve", "-5"),
            ("Eve", "2,5"),
            ("Eve", "9" * 12),
            ("Eve", ""),
        ):
            assert phone.post(joining, {"name": name, "starting_score": start}).status_code == 422
        phone.post(joining, {"name": "émile", "starting_score": "+51"})
        phone.post(dans, {"do": "leave"})
        phone.post(f"{url}deals", from_pad(match, "Anna", Ben=5, Cara=6, émile=7))
        hand = f"hand-{seat(match, 'Dan')}-{scored(match).sheet.last_key}"
        assert phone.post(dans, {"do": "return", hand: "many"}).status_code == 422
        phone.post(dans, {"do": "return", hand: "12"})
        assert phone.get(f"{url}players/0").status_code == 404
        phone.catch_up(holding(match.score_key))
        assert "Zoe" not in phone.get(joining).text


def test_a_deal_is_opened_with_the_servers_mark_and_then_corrected_and_removed(owner, group):
    match = stored(group, FOUR, edition="noMercyBoxed", scoringMode=OWN_HAND)
    url = f"{match.get_absolute_url()}deals"
    with side_by_side(owner) as phone:
        hands = from_pad(match, "Anna", Ben="cards:7", Cara="cards:skip,3", Dan="mercy")
        assert phone.post(url, hands | {"token": "first-deal"}).status_code == 200
        seen = {"seen": phone.get(f"{url}/first-deal").json()["seen"]}
        phone.post(f"{url}/first-deal", from_pad(match, "Anna", Ben=1, Cara=2, Dan=3) | seen)
        assert phone.post(f"{url}/first-deal/remove", seen).status_code == 409
        phone.post(f"{url}/first-deal/remove")
        assert phone.get(f"{url}/first-deal").status_code == 422
        assert phone.post(f"{url}/first-deal", hands | {"seen": "removed"}).status_code == 200
        assert phone.get(f"{url}/unknown").status_code == 404
    assert [record["command"]["do"] for answer in phone.answers for record in answer["queued"]] == [
        "CorrectDeal",
        "RemoveDeal",
        "CorrectDeal",
    ]


def test_a_second_tap_on_rematch_leads_to_the_same_match_unless_the_table_has_changed(owner, group):
    match = stored(group, FOUR, STANDARD)
    url = match.get_absolute_url()
    with side_by_side(owner) as phone:
        first = phone.post(f"{url}rematch", htmx=False).url
        assert (
            phone.post(f"{url}rematch", htmx=False).url == phone.get(f"{url}current", htmx=False).url == first
        )
        phone.post(f"{url}players/{seat(match, 'Dan')}", {"do": "leave"})
        second = phone.post(f"{url}rematch", htmx=False).url
        assert second != first
        assert "Dan" not in phone.get(second).text
        assert phone.post(f"{url}rematch", htmx=False).url == second
        phone.post(f"{second}abandon")
        phone.catch_up(holding(match.score_key))
        assert "Ask the table for its link" in phone.post(f"{url}rematch").text
