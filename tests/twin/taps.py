"""What a table might tap next in a match, at random. Seat ids stand between tildes, for a phone to swap."""

from scoresheet.rules import EDITIONS, Format, Method
from scoresheet.rules.seating import is_here

from .tables import NAMES

_HANDS = [0, 7, 10, 25, 50, 50, 75, 100, 400]
_SETTINGS = {
    "targetScore": [100, 150, 200, 300, 500],
    "format": [each.value for each in Format],
    "roundLimit": [0, 2, 5],
    "edition": list(EDITIONS),
    "wildValue": [20, 40, 50],
    "numberCards": ["flatTen"],
    "decks": [1, 2],
    "exactTarget": ["halves", "resets"],
}
UNDO = "undo", {"change": "~undo~"}


def taps(random, scored):
    """One request as a path and its fields, or a run that belongs together."""
    away = [seat for seat in scored.sheet.seats if seat.sitting_out or not is_here(seat)]
    makers = [*[_deal] * 9, *[_correction, _rules, _switch, _player, _player] * 2, _column, _column, _penalty]
    makers += [_own_rule] + [_ending, _play_on, _next] * (4 if scored.over else 1)
    makers += [_player] * (6 if away else 0) + [_column] * (0 if scored.sheet.deals else 6)
    if random.random() < 0.1:
        return [UNDO] * random.choice([1, 1, 2, 5])
    if random.random() < 0.1:
        return _there_and_back(random, scored)
    if scored.sheet.deals and random.random() < 0.04:
        return [_switch(random, scored), ("afresh", {})]
    path, fields = random.choice(makers)(random, scored)
    # Mostly the page has named whoever wins, which is the same as naming nobody to ask.
    return [(path, fields | ({"winners": ""} if random.random() < 0.15 else {}))]


def _there_and_back(random, scored):
    """Chance alone would seldom bring these together."""
    panel = f"players/{_id(_any_seat(random, scored).id)}"
    buttons = ("leave", "return") if scored.over else ("sit", "play")
    joining = "players/new", {"name": random.choice(NAMES), "starting_score": 0}
    return [*((panel, {"do": button}) for button in buttons), joining, UNDO]


def _id(seat):
    return f"~{seat}~"


def _any_seat(random, scored):
    gone = [seat for seat in scored.sheet.seats if seat.left or seat.sitting_out or not is_here(seat)]
    return random.choice([*scored.sheet.seats, *gone, *gone])


def _pad(random, scored, method, seats):
    rules, out = scored.sheet.rules, random.choice(seats)
    holders = [seat for seat in seats if seat != out]
    if method is Method.WINNER_COLLECTS and random.random() < 0.5:
        holders = [out]
    cards = [key for key, card in rules.cards.items() if card.side in (None, *rules.edition.sides[:1])]
    hands = [*_HANDS, *_HANDS, "cards:" + ",".join(random.choices(cards, k=random.randint(1, 3)))]
    hands += ["mercy"] * rules.edition.has_mercy + random.choice([[]] * 5 + [["", "-3", "9999", "cards:x"]])
    sat_out = [seat for seat in seats if seat != out and random.random() < 0.1]
    return {
        "method": method.value,
        "out": _id(out),
        "dealt_in": [_id(seat) for seat in seats],
        "sat_out": ",".join(map(_id, sat_out)),
        **{f"entry-{_id(seat)}": random.choice(hands) for seat in holders},
    }


def _deal(random, scored):
    seats = sorted(scored.dealt_in_next if len(scored.dealt_in_next) > 1 else scored.sheet.names)
    plays_on = {"play_on": 1} if scored.over and random.random() < 0.5 else {}
    return "deals", _pad(random, scored, scored.sheet.rules.method, seats) | plays_on


def _correction(random, scored):
    if not scored.sheet.deals:
        return _deal(random, scored)
    deal = random.choice(scored.sheet.deals)
    stale = {"seen": "00000000"} if random.random() < 0.1 else {}
    if random.random() < 0.3:
        return f"deals/{deal.key}/remove", stale
    seats = sorted(deal.dealt_in ^ {_any_seat(random, scored).id} if random.random() < 0.3 else deal.dealt_in)
    return f"deals/{deal.key}", _pad(random, scored, deal.method, seats) | stale


def _hands(random, scored, seat):
    return {f"hand-{_id(seat)}-{deal.key}": random.choice(_HANDS) for deal in scored.sheet.deals}


def _answers(random, scored):
    answers = {}
    for seat in scored.sheet.names if random.random() < 0.85 else ():
        answers |= {f"start-{_id(seat)}": random.choice([0, 0, 40]), **_hands(random, scored, seat)}
        answers[f"back-{_id(seat)}"] = random.choice(["in", "out"])
    return answers


def _rules(random, scored):
    key = random.choice(list(_SETTINGS))
    reading = {"rescoreHands": "off"} if key == "format" else {}
    return "rules", {key: random.choice(_SETTINGS[key])} | reading | _answers(random, scored)


def _switch(random, scored):
    asked = {"scoringMode": scored.sheet.rules.method.other.value}
    reading = random.choice([{}, *[{"rescoreHands": each} for each in ("on", "on", "off")]])
    return "rules", asked | reading | _answers(random, scored)


def _player(random, scored):
    seat = _any_seat(random, scored)
    likely = ["play"] * seat.sitting_out + ["return"] * (seat.left or not is_here(seat))
    button = random.choice(
        ["leave", "leave", "sit", "sit", "play", "deal", "up", "down", "return", *likely * 9]
    )
    hands = _hands(random, scored, seat.id) if button == "return" and random.random() < 0.5 else {}
    return f"players/{_id(seat.id)}", {"do": button} | hands


def _column(random, scored):
    seat = _any_seat(random, scored)
    names = random.choice(
        [random.sample(NAMES, count) for count in (1, 1, 1, 2)] + [[seat.name.upper()], [" "]]
    )
    path = random.choice(["players/new", f"players/{_id(seat.id)}"])
    return path, {"name": names, "starting_score": random.choice([0, 0, 0, 60, 600, "x"])}


def _penalty(random, scored):
    given = {"seat": _id(_any_seat(random, scored).id), "kind": random.choice(["penalty", "bonus"])}
    known = [f"adjustments/{each.key}" for each in scored.sheet.adjustments]
    path = random.choice(["adjustments", *known])
    removes = {"do": "remove"} if path in known and random.random() < 0.5 else {}
    return path, given | {"points": random.choice([25, 50, 300]), "note": ""} | removes


def _own_rule(random, scored):
    rules, action = scored.sheet.rules, {"do": random.choice(["save", "save", "remove"])}
    if random.random() < 0.3:
        return "rules", action | {
            "own_line": random.choice(["", *rules.table_rules]),
            "line_text": random.choice(NAMES),
        }
    card = {"card_name": random.choice(NAMES), "card_points": random.choice(_HANDS), "card_copies": 4}
    key = random.choice(["", *(each.key for each in rules.own_cards)])
    return "rules", action | card | {"own_card": key} | _answers(random, scored)


def _ending(random, scored):
    return random.choice(["end", "end", "abandon"]), {}


def _play_on(random, scored):
    return "play-on", _answers(random, scored)


def _next(random, scored):
    return random.choice(["rematch", "afresh"]) if scored.over or random.random() < 0.5 else "undo", {}
