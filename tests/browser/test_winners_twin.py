"""The pad foretells the winners that the replay crowns."""

import json
import random
from collections import defaultdict
from dataclasses import replace

from scoresheet.faces import Face
from scoresheet.models import Match
from scoresheet.presenters import pad
from scoresheet.rules import Deal, Format, HouseRules, Method, Seat, Sheet, replay
from scoresheet.rules.deals import points
from scoresheet.scoring import Scored

MATCHES = 3000


def a_deal(dice, seats, method):
    dealt_in = seats if dice.random() < 0.7 else dice.sample(seats, dice.randint(2, len(seats)))
    out = dice.choice(dealt_in)
    # Round numbers make ties and exact targets common.
    hands = {seat: dice.choice([0, 10, 25, 50, 50, 100]) for seat in dealt_in if seat != out}
    return Deal(method, out, frozenset(dealt_in), hands)


def a_sheet(dice):
    format = dice.choice([*Format, Format.KNOCKOUT, Format.MATCH])
    method = Method.OWN_HAND if format is Format.KNOCKOUT else dice.choice(list(Method))
    ends = {"targetScore": dice.choice([100, 150, 200]), "roundLimit": dice.choice([0, 0, 2, 5])}
    rules = HouseRules.checked({"format": format.value, "scoringMode": method.value, **ends})
    seats = [Seat(id, f"P{id}", dice.choice([0, 0, 0, 50])) for id in range(1, dice.randint(3, 6))]
    gone = {"left": True, "stayed_out": dice.random() < 0.5}
    seats = [replace(seat, **gone) if dice.random() < 0.2 else seat for seat in seats]
    deals = [a_deal(dice, [seat.id for seat in seats], method) for _ in range(dice.randint(1, 8))]
    return Sheet(rules, tuple(seats), tuple(deals))


def cases(dice):
    """The table as a phone last saw it, the deals that wait there, and who wins by them."""
    while True:
        sheet = a_sheet(dice)
        sent = dice.randrange(len(sheet.deals))
        seen = Scored(replace(sheet, deals=sheet.deals[:sent]))
        # The pad deals nobody in who stays out.
        out_for_good = {seat.id for seat in sheet.seats if seat.stayed_out}
        if seen.over or any(deal.dealt_in & out_for_good for deal in sheet.deals[sent:]):
            continue
        waiting = [
            {
                "out": deal.out,
                "dealtIn": list(deal.dealt_in),
                "row": [list(cell) for cell in points(deal, sheet.rules, deal.method).items()],
            }
            for deal in sheet.deals[sent:]
        ]
        table = pad.table_state(Match(pk=1), seen, {}, None) | {"cards": None, "sides": None}
        yield table, waiting, sorted(seat.id for seat in replay(sheet).winners)


def test_the_phone_and_the_server_agree_on_random_matches(phone, monkeypatch):
    monkeypatch.setattr(pad, "members_by_seat", lambda matches: {})
    monkeypatch.setattr(pad, "seat_faces", lambda match: defaultdict(lambda: Face(0, "P")))
    stream = cases(random.Random(9))
    tables, waiting, crowned = zip(*(next(stream) for _ in range(MATCHES)), strict=True)
    phone.goto("/healthz")
    foretold = phone.evaluate(
        """async (text) => {
            const { winnersAfter } = await import("/static/js/winners.js");
            return JSON.parse(text).map(([table, deals]) => winnersAfter(table, deals));
        }""",
        json.dumps(list(zip(tables, waiting, strict=True))),
    )
    for case in zip(foretold, crowned, tables, waiting, strict=True):
        assert case[0] == case[1], case
    assert min(sum(len(winners) == count for winners in crowned) for count in (0, 1, 2)) > 50
