"""Seeded random matches, stored and then meddled with as a table would."""

from dataclasses import replace
from datetime import timedelta

from django.utils import timezone

from scoresheet.models import new_id, new_key
from scoresheet.rules import (
    MERCY,
    Adjustment,
    AdjustmentKind,
    Deal,
    Format,
    HouseRules,
    Method,
    Seat,
    Sheet,
    replay,
)
from scoresheet.rules.names import team_name
from scoresheet.services.adjustments import Adjust
from scoresheet.services.creating import create_match
from scoresheet.services.details import SetDetails
from scoresheet.services.undo import next_to_undo
from scoresheet.services.writing import perform
from tests.evenings import scored, send

NAMES = [
    *["Anna", "Ben", "Cara", "Dan", "Eve", "Finn", "Gus", "Hal", "Ida", "Jo", "Kit", "Lou"],
    *("Christopher Junior", "Christopher Senior", "Christopherina", "Christopher J", "Christopher J. B."),
    *("Mary-Jane Watson-Parker", "Mary-Jane Watson-Osborn", "Wolfgang Maximilian von Hohenzollern II"),
    *("<b>Bo</b>", "</script><i>", "O'Neil", 'Al "Ace" Li', "a &amp; b", "{{ name }} %(x)s", "$& {} \\n"),
    *("שרה", "محمد عبد الرحمن الكبير", "Ζωή", "Зоя", "山田太郎の息子の山田次郎", "प्रियंका चोपड़ा जोनास कुमारी"),
    *(
        "🦊",
        "👩‍👩‍👧‍👦 the whole family",
        "🇧🇷🇧🇷🇧🇷🇧🇷🇧🇷🇧🇷 one",
        "🇧🇷🇧🇷🇧🇷🇧🇷🇧🇷🇧🇷 two",
        "Zoe\u0308 the Q\u0323\u0307ueen of cards",
    ),
]
TITLES = ["", "", "Friday <night> & co", "ערב משחקים"]
_NUMBERS = [0, 10, 25, 50, 50, 75, 100]  # round, so that ties and landings are common


def random_match(random, group, edition, format, players=None):
    """Stored whole, as if it had been started a while ago."""
    rules = _rules(random, edition, format)
    players = players or random.choice([2, 2, 3, 4, 4, 5, 7, 10, 15, 20])
    size = 2 if players <= 10 and random.random() < 0.2 else 1
    names = random.sample(NAMES, players * size)
    members = {seat: names[seat * size : (seat + 1) * size] for seat in range(players)}
    seats = tuple(
        Seat(seat, team_name(team), random.choice([0] * 6 + [35]), left=random.random() < 0.08)
        for seat, team in members.items()
    )
    sheet = Sheet(
        rules, seats, tuple(_deal(random, rules, members) for _ in range(random.choice([0, 1, 2, 4, 8, 25])))
    )
    if random.random() < 0.8:  # few tables play past the end
        sheet = sheet.up_to(replay(sheet).counted_deals - (random.random() < 0.4 and len(sheet.deals) > 1))
    places = sorted(random.randint(0, len(sheet.deals)) for _ in range(random.choice([0, 0, 1, 4])))
    sheet = replace(sheet, adjustments=tuple(_adjustment(random, list(members), place) for place in places))
    started = timezone.now() - timedelta(minutes=random.choice([0, 1, 47]))
    return create_match(group, sheet, members, title=random.choice(TITLES), started_at=started)


def _rules(random, edition, format):
    method = Method.OWN_HAND if format == Format.KNOCKOUT else random.choice(list(Method))
    choices = {
        "targetScore": [100, 200, 1000],
        "roundLimit": [0, 3, 30],
        "rescoreHands": [True, False],
        "exactTarget": ["halves", "resets"],
        "customCards": [[{"key": "custom1", "name": "<Joker>", "points": 75, "copies": 2}]],
    }
    chosen = {key: random.choice(values) for key, values in choices.items() if random.random() < 0.5}
    return HouseRules.checked(
        chosen | {"edition": edition, "format": str(format), "scoringMode": str(method)}
    )


def _deal(random, rules, seats):
    dealt_in = list(seats) if random.random() < 0.85 else random.sample(list(seats), max(2, len(seats) - 1))
    method, out = rules.method if random.random() < 0.9 else rules.method.other, random.choice(dealt_in)
    if method is Method.WINNER_COLLECTS and random.random() < 0.6:
        return Deal(method, out, frozenset(dealt_in), {out: random.choice([*_NUMBERS, 87, 154])})
    side = random.choice(rules.edition.sides or (None,))
    cards = [key for key, card in rules.cards.items() if card.side in (None, side)]
    hands = [*_NUMBERS, 13, tuple(random.choices(cards, k=2)), *([MERCY] if rules.edition.has_mercy else [])]
    return Deal(
        method, out, frozenset(dealt_in), {seat: random.choice(hands) for seat in dealt_in if seat != out}
    )


def _adjustment(random, seats, place):
    kind, points = random.choice(list(AdjustmentKind)), random.choice([5, 25, 50, 100, 1000])
    return Adjustment(random.choice(seats), kind, points, place, random.choice(["", "Said <nothing>"]))


def meddle(random, owner, match):
    """Tries one change on the server. It does not matter if that is refused."""
    now = scored(match)
    seat, rules = random.choice(now.sheet.seats).id, now.sheet.rules
    holders = [each for each in now.dealt_in_next if each != seat] if rules.lowest_wins else [seat]
    deal = {"out": seat} | {f"entry-{each}": random.choice(_NUMBERS) for each in holders}
    requests = [
        *[("deals", deal)] * 5,
        *[(f"players/{seat}", {"do": button}) for button in ("leave", "sit", "deal", "down")],
        (f"players/{seat}", {"name": random.choice(NAMES), "starting_score": 0}),
        ("players/new", {"name": random.choice(NAMES), "starting_score": 20}),
        ("rules", {"targetScore": random.choice([100, 300])}),
        ("rules", {"scoringMode": rules.method.other.value, "rescoreHands": random.choice(["on", "off"])}),
        ("undo", {"change": getattr(next_to_undo(match), "pk", 0)}),
        *[(f"deals/{each.key}/remove", {}) for each in now.sheet.deals[:1]],
        *[(path, {}) for path in ("end", "end", "abandon", "play-on", "rematch")],
    ]
    commands = [
        SetDetails(new_key(), {"title": random.choice(TITLES)}),
        *[Adjust(new_key(), new_id(), seat, kind, random.choice([25, 500])) for kind in AdjustmentKind],
    ]
    chosen = random.choice([*requests, *commands])
    if isinstance(chosen, tuple):
        send(owner, match, *chosen)
    else:
        perform(match, chosen)
