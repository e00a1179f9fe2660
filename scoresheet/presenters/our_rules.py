"""What the "How we play" page needs to know of a table's settings. The sentences are in its templates."""

from dataclasses import dataclass
from math import ceil

from ..rules import HouseRules, Sheet
from ..text.card_effects import effect
from ..text.own_rules import own_in_brief

BLANK_DEALS = 20
FEWEST_COLUMNS = 6  # spare ones are for latecomers
MOST_COLUMNS = 10  # that leave room to write on one page


@dataclass(frozen=True)
class Departure:
    """A setting on which this table differs from its edition's defaults."""

    label: str
    ours: str
    default: str


@dataclass(frozen=True)
class Price:
    name: str
    effect: str
    points: int
    side: str | None
    departure: Departure | None


def our_rules(sheet: Sheet) -> dict[str, object]:
    rules, edition = sheet.rules, sheet.rules.edition
    house, numbers = departures(rules), rules.settings["numberCards"]
    plain = [rules.prices[card.key] for card in edition.cards if card.is_number]
    # The play of such a box is not known, even of a card that shares its name with one of Classic's.
    by_leaflet = bool(edition.doubt)
    pages = ["_leaflet"] if by_leaflet else [f"families/{edition.family}", "families/classic"]
    return {
        "edition": edition,
        "how_to_play": [f"our_rules/{page}.html" for page in pages],
        "changes_to_play": [house[key] for key in house if rules.settings[key].section == "play"],
        "table": {key: rules[key] for key in rules.settings},
        "house": house,
        "differences": len(house) + len(rules.own_cards) + len(rules.table_rules),
        "own_in_brief": own_in_brief(rules),
        "own_cards": rules.own_cards,
        "own_copies": sum(card.copies for card in rules.own_cards) * int(rules["decks"]),
        "own_words": rules.table_rules,
        "back_to": rules.back_to,
        "lowest_wins": rules.lowest_wins,
        "mixed_methods": any(deal.method is not rules.method for deal in sheet.deals),
        "cards": rules.cards,
        "number_cards": {
            "label": numbers.label,
            "worth": numbers.show(rules["numberCards"]),
            "points": sorted({min(plain), max(plain)}) if plain else [],
        },
        "prices": [
            Price(
                card.name,
                "" if by_leaflet else effect(card),
                rules.prices[card.key],
                card.side,
                house.get(card.price),
            )
            for card in sorted(edition.cards, key=lambda card: (None, *edition.sides).index(card.side))
            if card.price
        ],
        "deck_worth": rules.deck_worth,
        "side_worths": {side: rules.side_worth(side) for side in edition.sides},
        "worth_is_a_bound": any(len(keys) > 1 for _, keys in edition.uncounted),
        "blank_pages": blank_pages(sheet),
        "blank_deals": range(1, max(rules.deal_limit, BLANK_DEALS) + 1),
    }


def departures(rules: HouseRules) -> dict[str, Departure]:
    """By setting. One that has no say in this format departs from nothing."""
    idle = {"edition", "rescoreHands", *rules.idle}
    return {
        key: Departure(setting.label, setting.show(rules[key]), setting.show(setting.default))
        for key, setting in rules.settings.items()
        if key not in idle and rules[key] != setting.default
    }


def blank_pages(sheet: Sheet) -> list[list[str]]:
    """The column headings of each page of the blank score sheet."""
    names = [seat.name for seat in sheet.seats]
    names += [""] * (FEWEST_COLUMNS - len(names))
    each = ceil(len(names) / ceil(len(names) / MOST_COLUMNS))
    return [names[first : first + each] for first in range(0, len(names), each)]
