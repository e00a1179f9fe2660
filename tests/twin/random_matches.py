"""Seeded random matches as JSON, each with things that the table then tries, good and bad."""

from random import Random

from scoresheet.rules import EDITIONS, MERCY, Format, HouseRules, Method
from scoresheet.rules.settings import settings_of

from . import mistakes

NAMES = ("Anna", "Ben", "Cara & Dan", "Eve", "שרה", "Finn & Gus & Hal", "Ida", "100% Jo", "<Kim>", "Léa")
OWN_CARD_NAMES = ("Joker", "Swap 100%", "ג'וקר")
OWN_LINES = ("No talking", "A blank Wild swaps seats", "בלי לדבר")
# Round numbers make ties and landings common, and the large ones go over the deck.
ROUND = (0, 25, 25, 50, 50, 50, 100, 100)
LARGE = (450, 1300, 6000)


class Table(Random):
    round_numbers = False

    def one_in(self, times):
        return not self.randrange(times)

    def some(self, items, least=0, most=None):
        items = list(items)
        return self.sample(items, self.randint(least, min(most or len(items), len(items))))

    def number(self):
        if self.one_in(30):
            return self.choice(LARGE)
        return self.choice(ROUND) if self.round_numbers or self.one_in(2) else self.randrange(90)

    def own_cards(self):
        return [
            {"key": f"custom{index + 1}", "name": name}
            | {"points": self.choice((0, 25, 75, 500)), "copies": self.choice((1, 2, 20))}
            for index, name in self.some(enumerate(OWN_CARD_NAMES))
        ]

    def settings(self):
        edition = self.choice(list(EDITIONS))
        declared = settings_of(EDITIONS[edition])
        # Another edition's price is kept and ignored.
        anyones = {**settings_of(self.choice(list(EDITIONS.values()))), **declared}
        chosen = {key: self.choice(anyones[key].allowed) for key in self.some(anyones, most=5)}
        format = self.choice([*Format, Format.MATCH, Format.KNOCKOUT])
        method = Method.OWN_HAND if format is Format.KNOCKOUT else self.choice([*Method, Method.OWN_HAND])
        # A low target and a short limit let a few deals end the match.
        often = {
            "targetScore": self.choice((100, 100, 150, 200, 250)),
            "exactTarget": self.choice(("halves", "resets")),
            "rescoreHands": self.one_in(2),
            "customCards": self.own_cards(),
            "tableRules": self.some(OWN_LINES),
        }
        chosen |= {key: value for key, value in often.items() if not self.one_in(3)}
        if self.one_in(6):
            chosen["roundLimit"] = self.randint(1, 6)
        return chosen | {"edition": edition, "format": format.value, "scoringMode": method.value}

    def seat(self, name):
        left = self.one_in(6)
        return {
            # A seat made on a phone has an id of 15 digits.
            "id": self.randrange(10**14, 10**15) if self.one_in(8) else 1 + NAMES.index(name),
            "name": name,
            "startingScore": self.number() if self.one_in(6) else 0,
            "left": left,
            "sittingOut": self.one_in(6),
            "stayedOut": left and self.one_in(2),
            "playsNext": self.choice((None, None, True, False)),
        }

    def deal(self, key, present, rules):
        dealt_in = self.some(present, least=2) if self.one_in(5) else present
        method = rules.method.other if self.one_in(5) else rules.method
        out = None if method is Method.OWN_HAND and self.one_in(10) else self.choice(dealt_in)
        side = self.choice(rules.edition.sides or (None,))
        cards = [card.key for card in rules.cards.values() if card.side in (None, side)]

        def hand():
            if self.one_in(40):
                return [self.choice(cards)] * self.choice((2, 5, 9))
            tapped = self.one_in(3) and not self.round_numbers
            return self.choices(cards, k=self.randint(1, 4)) if tapped else self.number()

        opponents = [seat for seat in dealt_in if seat != out]
        entries = {seat: MERCY for seat in opponents if rules.edition.has_mercy and self.one_in(4)}
        holders = [seat for seat in opponents if seat not in entries]
        if method is Method.WINNER_COLLECTS and holders and self.one_in(2):
            holders = [out]
        elif self.one_in(12):
            holders = holders[1:]
        entries |= {seat: hand() for seat in holders}
        if method is Method.OWN_HAND and out and self.one_in(8):
            entries[out] = 0
        return {
            "key": key,
            "method": method.value,
            "out": out,
            "dealtIn": list(dealt_in),
            "entries": [list(each) for each in entries.items()],
            "dealer": self.choice(present) if self.one_in(5) else None,
        }

    def deals(self, seats, rules):
        """The first two seats play throughout. The others may join late, and go if they have left."""
        count = self.randrange(11)
        stays = {seat["id"]: range(count) for seat in seats}
        for seat in seats[2:]:
            first = self.randint(0, count) if self.one_in(4) else 0
            stays[seat["id"]] = range(first, self.randint(first, count) if seat["left"] else count)
        return [
            self.deal(f"deal{index}", [seat for seat in stays if index in stays[seat]], rules)
            for index in range(count)
        ]

    def adjustment(self, ids, deals):
        return {
            "seat": self.choice(ids),
            "kind": self.choice(("penalty", "bonus")),
            "points": self.choice((1, 25, 25, 50, 100, 1000)),
            "afterDeal": self.randint(0, deals),
            "note": self.choice(("", "Forgot to say Uno")),
        }

    def changes(self):
        other = self.settings() | {"targetScore": self.choice((100, 500, 1000))}
        keys = self.some(other, least=1, most=3) + self.some(
            ("edition", "targetScore", "scoringMode"), most=1
        )
        return {key: None if self.one_in(6) else other[key] for key in keys}

    def match(self):
        self.round_numbers = self.one_in(3)
        rules = HouseRules.checked(self.settings())
        seats = [self.seat(name) for name in self.some(NAMES, least=2, most=self.choice((3, 5, 10)))]
        deals, ids = self.deals(seats, rules), [seat["id"] for seat in seats]
        self.shuffle(seats)
        adjustments = [self.adjustment(ids, len(deals)) for _ in range(self.choice((0, 0, 1, 2, 5)))]
        return {
            "settings": rules.chosen,
            "seats": seats,
            "deals": deals,
            "adjustments": adjustments,
            "endedEarly": self.one_in(6),
            "abandoned": self.one_in(12),
            "dealer": self.choice([*ids, mistakes.STRANGER]) if self.one_in(5) else None,
            "tries": {
                "deals": [
                    self.deal("next", ids, rules),
                    *(mistakes.in_deal(self, self.deal("next", ids, rules), rules) for _ in range(3)),
                ],
                "adjustments": [self.adjustment(ids, len(deals)) | self.choice(mistakes.IN_ADJUSTMENT)],
                "seats": [mistakes.in_seats(self, seats)],
                "changes": [
                    self.changes(),
                    self.changes(),
                    {"scoringMode": rules.method.other.value} | self.choice(({}, {"format": "openEnded"})),
                    self.choice(mistakes.IN_SETTINGS),
                ],
                "starts": [self.choice((0, 99, 100, 500))],
            },
        }


def random_matches(seeds):
    return [Table(seed).match() | {"name": f"seed {seed}"} for seed in seeds]
