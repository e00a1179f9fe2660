"""Matches written the way that a table would tell them."""

from django.test import Client

from scoresheet import access, scoring
from scoresheet.models import new_key
from scoresheet.rules import Deal, HouseRules, Method, Seat, Sheet
from scoresheet.rules.rows import deal_from_row
from scoresheet.services.creating import create_match

OWN_HAND = Method.OWN_HAND.value
FOUR = "Anna Ben Cara Dan"
STANDARD = [(87, 0, 0, 0), (0, 0, 132, 0), (154, 0, 0, 0), (0, 96, 0, 0), (175, 0, 0, 0), (118, 0, 0, 0)]
OWN_HANDS = [
    (0, 34, 51, 22),
    (19, 60, 0, 45),
    (0, 88, 27, 63),
    (41, 76, 30, 0),
    (0, 95, 38, 70),
    (25, 92, 0, 55),
    (0, 87, 44, 66),
]


def sheet(names, rows=(), **settings):
    """Seats count from 0. A row is a Deal, or a number per player with None for whoever was absent."""
    rules = HouseRules.checked(settings)
    names = names.split() if isinstance(names, str) else names
    deals = [
        row
        if isinstance(row, Deal)
        else deal_from_row({seat: n for seat, n in enumerate(row) if n is not None}, rules.method)
        for row in rows
    ]
    return Sheet(rules, tuple(Seat(*seat) for seat in enumerate(names)), tuple(deals))


def stored(group, names=FOUR, rows=(), **settings):
    return create_match(group, sheet(names, rows, **settings))


def scored(match):
    match.refresh_from_db()
    return scoring.score(match)


def totals(match):
    """Names and totals, in rank order."""
    return [(line.seat.name, line.total) for line in scored(match).outcome.standings]


def winners(match):
    return [seat.name for seat in scored(match).outcome.winners]


def seat(match, name):
    return match.players.get(name=name, voided=False).pk


def holding(key):
    """A browser with a match's link to watch or to score."""
    client = Client()
    client.cookies[access.MATCHES_COOKIE] = key
    return client


def post(client, url, data=None, **options):
    """Send a form, with a fresh one-time token unless it brings its own."""
    return client.post(url, {"token": new_key(), **(data or {})}, **options)


def send(client, match, path, data=None):
    """Post to one of a match's routes as the page's scripts do."""
    return post(client, match.get_absolute_url() + path, data, headers={"HX-Request": "true"})


def from_pad(match, out, **entries):
    """The fields of a deal, with its entries by name."""
    return {"out": seat(match, out)} | {f"entry-{seat(match, name)}": held for name, held in entries.items()}


def do(client, match, name, action, **fields):
    """Press one of a player's buttons."""
    return send(client, match, f"players/{seat(match, name)}", {"do": action, **fields})


def penalise(client, match, name, points, key="", **fields):
    """Save the panel for a penalty or bonus: a new one, or the one with this key."""
    form = {"kind": "penalty", "seat": seat(match, name), "points": points, **fields}
    return send(client, match, f"adjustments/{key}" if key else "adjustments", form)


def told(match):
    """The newest line of the change log."""
    change = match.changes.latest("id")
    return f"{change.text} {change.news}".strip()
