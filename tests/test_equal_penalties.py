"""Two phones give the same penalty: the table is asked before it counts twice."""

import pytest

from .evenings import FOUR, STANDARD, holding, penalise, seat, send, stored, totals
from .test_penalties import UNO, fields, panel
from .waiting import AwayPhone


@pytest.fixture
def match(group):
    return stored(group, FOUR, STANDARD[:4])


def bens(match):
    return dict(totals(match))["Ben"]


def filled_in(client, match):
    return fields(panel(client, match)) | {"seat": seat(match, "Ben"), "amount": "25"}


def give(phone, key, extra=None):
    ben = seat(phone.match, "Ben")
    return phone.do("Adjust", extra, key=key, seat_id=ben, kind="penalty", points=25, note="")


def test_one_that_arrived_while_the_panel_was_open_is_added_again_only_when_asked(owner, match):
    form = filled_in(owner, match)
    penalise(holding(match.score_key), match, "Ben", 25, note=UNO)
    mistyped = send(owner, match, "adjustments", form | {"note": "o" * 201})
    asked = send(owner, match, "adjustments", fields(mistyped) | {"note": ""})
    assert f"Another phone has just given this: Penalty of 25 for Ben: “{UNO}”." in asked.text
    assert (asked.status_code, "Add it again" in asked.text, bens(match)) == (409, True, 71)
    send(owner, match, "adjustments", fields(asked))
    assert bens(match) == 46


@pytest.mark.parametrize(
    ("name", "points", "kind"), [("Cara", 25, "penalty"), ("Ben", 10, "penalty"), ("Ben", 25, "bonus")]
)
def test_one_that_differs_is_not_asked_about(owner, match, name, points, kind):
    form, phone = filled_in(owner, match), AwayPhone(owner, match)
    penalise(holding(match.score_key), match, name, points, kind=kind)
    assert give(phone, "first-key").status_code == 200
    send(owner, match, "adjustments/first-key", {"do": "remove"})
    assert send(owner, match, "adjustments", form).status_code == 200


def test_one_phone_gives_the_same_twice_unasked(owner, match):
    for _ in range(2):
        send(owner, match, "adjustments", filled_in(owner, match))
    assert bens(match) == 46
    phone = AwayPhone(owner, match)
    assert [give(phone, key).status_code for key in ("first-key", "second-key")] == [200, 200]


def test_one_that_waited_is_asked_about(owner, match):
    phone = AwayPhone(owner, match)
    penalise(holding(match.score_key), match, "Ben", 25, note=UNO)
    asked = give(phone, "first-key").json()
    assert (asked["kind"], asked["theirs"], bens(match)) == ("twin", f"Penalty of 25 for Ben: “{UNO}”.", 71)
    give(phone, "first-key", asked["again"])
    assert bens(match) == 46


def test_one_that_waited_goes_in_if_theirs_was_removed(owner, match):
    phone = AwayPhone(owner, match)
    penalise(owner, match, "Ben", 25)
    send(owner, match, f"adjustments/{match.adjustments.get().key}", {"do": "remove"})
    assert (give(phone, "first-key").status_code, bens(match)) == (200, 71)
