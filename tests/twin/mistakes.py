"""What a table or a file can get wrong. Some of it passes, in some matches."""

from scoresheet.rules import MERCY

STRANGER = 999
JOKER = {"key": "custom1", "name": "Joker", "points": 75, "copies": 2}

IN_ADJUSTMENT = (
    {},
    {"seat": STRANGER},
    {"kind": "fine"},
    *({"points": points} for points in (0, 1001, 2.5, "25")),
    *({"afterDeal": number} for number in (-1, 10)),
    *({"note": note} for note in (7, "x" * 201, "🂡" * 200, "a\x00b")),
)
IN_SETTINGS = (
    {"constructor": 1},
    {"edition": "__proto__"},
    {"targetScore": 525},
    {"targetScore": "500"},
    {"roundLimit": 31},
    {"stacking": 1},
    {"decks": [2]},
    {"format": {}},
    {"format": "knockout", "scoringMode": "winnerCollects"},
    {"tableRules": "No talking"},
    {"tableRules": ["Sing"] * 10},
    {"tableRules": ["Sing"] * 11},
    {"tableRules": ["Sing", " \u200b"]},
    {"customCards": []},
    {"customCards": [JOKER, JOKER]},
    {"customCards": [JOKER | {"colour": "red"}]},
    {"customCards": [JOKER | {"key": "wild"}]},
    {"customCards": [JOKER | {"name": "x" * 41}]},
    {"customCards": [JOKER | {"points": 501}]},
    {"customCards": [JOKER | {"copies": 0}]},
)


def in_deal(table, deal, rules):
    out, dealt_in, entries = deal["out"], deal["dealtIn"], dict(deal["entries"])
    others = [seat for seat in dealt_in if seat != out]
    someone = table.choice(list(entries) or others)
    one_of_each_side = {card.side: card.key for card in rules.cards.values() if card.side}
    hands = (-1, 12.5, 10**9, 10**9 - 1, rules.deck_worth + 1, [], MERCY)
    cards = (["flip"], ["custom7"], ["constructor"], ["x\n" * 30], [*one_of_each_side.values(), "wild"])
    spoiled = table.choice(
        (
            {"dealtIn": [*dealt_in, STRANGER]},
            {"dealtIn": dealt_in[:1]},
            {"dealtIn": others},
            {"dealtIn": [seat for seat in dealt_in if seat != someone]},
            {"out": None},
            {"entries": {}},
            *({"entries": entries | {someone: hand}} for hand in (*hands, *cards)),
            *({"entries": entries | {out or someone: hand}} for hand in (5, [], MERCY)),
            {"entries": dict.fromkeys(others, MERCY) | {out or someone: 5}, "method": "winnerCollects"},
        )
    )
    return deal | spoiled | {"entries": [list(each) for each in spoiled.get("entries", entries).items()]}


def in_seats(table, seats):
    first, second, *others = seats
    return table.choice(
        (
            [first],
            [first | {"id": number, "name": f"Player {number}"} for number in range(table.randint(20, 21))],
            [first, second | {"name": f" {first['name'].upper()}"}, *others],
            *([first, second | {"startingScore": start}, *others] for start in (-5, 0.5, 10**9)),
        )
    )
