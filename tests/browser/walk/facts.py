"""A match's facts as a phone holds them, in a form that can be compared with the server's.

A seat that was made on a phone changes its id, so seats go by name here.
"""

from scoresheet.rules import Adjustment, AdjustmentKind, HouseRules, Method, Seat, Sheet, replay
from scoresheet.scoring import deal_of

_MARKS = ("starting_score", "left", "sitting_out", "stayed_out", "plays_next")


def sheet_of(copy):
    players = copy["players"]
    in_order = sorted(players, key=lambda player: player["seat"])
    seats = tuple(Seat(each["id"], each["name"], *(each[mark] for mark in _MARKS)) for each in in_order)
    deals, played_by = [], {"": 0}
    for key, own_hands, *rest in copy["deals"]:
        if rest:
            out, dealer, *entries = rest
            held = {
                each["id"]: entry for each, entry in zip(players, entries, strict=True) if entry is not False
            }
            method = Method.OWN_HAND if own_hands else Method.WINNER_COLLECTS
            deals.append(deal_of(key, method, out, dealer, held))
        played_by[key] = len(deals)
    adjustments = [
        Adjustment(it["seat"], AdjustmentKind(it["kind"]), it["points"], played_by[each["after"]], it["note"])
        for each in copy["adjustments"]
        if (it := each["content"])
    ]
    adjustments.sort(key=lambda adjustment: adjustment.after_deal)
    ending = (copy["endedEarly"], copy["abandoned"], copy["dealerId"])
    return Sheet(HouseRules(copy["settings"]), seats, tuple(deals), *ending, tuple(adjustments))


def by_name(deal, names):
    """Who went out, and the entry of everyone who was dealt in. None for no deal."""
    return deal and (names.get(deal.out), {names[seat]: deal.entries.get(seat) for seat in deal.dealt_in})


def standings_of(sheet):
    return [[str(line.rank or "–"), line.seat.name, line.total] for line in replay(sheet).standings]


def story_of(sheet):
    names = sheet.names
    return {
        "rules": dict(sheet.rules.chosen),
        "seats": [(seat.name, *(getattr(seat, mark) for mark in _MARKS)) for seat in sheet.seats],
        "deals": [(by_name(deal, names), deal.method, names.get(deal.dealer)) for deal in sheet.deals],
        "adjustments": [(names[each.seat], each.points, each.after_deal) for each in sheet.adjustments],
        "ending": (sheet.ended_early, sheet.abandoned),
    }
