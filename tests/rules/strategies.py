"""Random matches that the rules allow, in every edition and format."""

from hypothesis import strategies as st

from scoresheet.rules import (
    EDITIONS,
    MERCY,
    Adjustment,
    AdjustmentKind,
    Deal,
    Format,
    HouseRules,
    Method,
    Seat,
    Sheet,
)
from scoresheet.rules.settings import settings_of

NAMES = ("Anna", "Ben", "Cara", "Dan", "Eve", "Finn")
sometimes = st.sampled_from([False, False, False, True])
# Round numbers make ties and exact targets common, and the large ones go over the deck.
typed = st.sampled_from([0, 10, 50, 100]) | st.integers(0, 200) | st.sampled_from([25, 75, 450, 1300, 6000])

own_cards = st.lists(
    st.fixed_dictionaries(
        {
            "name": st.sampled_from(["Joker", "=1+1", "<b>Bomb</b>", "a;b|c"]),
            "points": st.sampled_from([0, 25, 50, 500]),
            "copies": st.sampled_from([1, 2, 20]),
        }
    ),
    max_size=3,
).map(lambda cards: [{"key": f"custom{number}", **card} for number, card in enumerate(cards, 1)])
own_words = st.sampled_from(
    ["Forgot to say Uno", '=SUM(A1), "twice"', "<i>a;b;c;d</i>", "Penalty of 5: é 🃏"]
)
own_lists = st.fixed_dictionaries(
    {}, optional={"customCards": own_cards, "tableRules": st.lists(own_words, max_size=2)}
)


def adjustments(seats, deals):
    """In no order of place: a file may list them so."""
    one = st.builds(
        Adjustment,
        st.sampled_from([seat.id for seat in seats]),
        st.sampled_from(AdjustmentKind),
        st.sampled_from([1, 25, 50, 100, 1000]),
        st.integers(0, len(deals)),
        st.just("") | own_words,
    )
    return st.lists(one, max_size=4).map(tuple)


def settings(edition):
    """Some of an edition's settings, each with a value that it allows."""
    declared = settings_of(edition)
    chosen = st.sampled_from(list(declared)).flatmap(
        lambda key: st.tuples(st.just(key), st.sampled_from(declared[key].allowed))
    )
    return st.lists(chosen, max_size=4).map(dict)


@st.composite
def house_rules(draw, edition=None, format=None):
    edition = edition or draw(st.sampled_from(list(EDITIONS)))
    format = format or draw(st.sampled_from(Format))
    method = Method.OWN_HAND if format == Format.KNOCKOUT else draw(st.sampled_from(Method))
    shape = {"edition": edition, "format": str(format), "scoringMode": str(method)}
    # A low target and a short limit, so that a few deals can end the match.
    pace = {
        "targetScore": st.sampled_from([100, 200]),
        "roundLimit": st.integers(0, 6),
        "rescoreHands": st.booleans(),
        "exactTarget": st.sampled_from(["halves", "resets"]),
    }
    others = draw(settings(EDITIONS[edition])) | draw(own_lists)
    return HouseRules.checked({**others, **draw(st.fixed_dictionaries({}, optional=pace)), **shape})


@st.composite
def deals(draw, seats, edition, method=None, own_cards=()):
    everyone = [seat.id for seat in seats]
    some = st.lists(st.sampled_from(everyone), min_size=2, unique=True)
    dealt_in = draw(some) if draw(sometimes) else everyone
    method = method or draw(st.sampled_from(Method))
    out = draw(st.sampled_from([*dealt_in, None] if method is Method.OWN_HAND else dealt_in))
    side = draw(st.sampled_from(edition.sides or (None,)))
    cards = [card.key for card in (*edition.cards, *own_cards) if card.side in (None, side)]
    hand = typed | st.lists(st.sampled_from(cards), min_size=1, max_size=6).map(tuple)

    opponents = [seat for seat in dealt_in if seat != out]
    entries = {seat: MERCY for seat in opponents if edition.has_mercy and draw(sometimes)}
    holders = [seat for seat in opponents if seat not in entries]
    if method is Method.WINNER_COLLECTS and holders and draw(st.booleans()):
        holders = [out]
    elif draw(sometimes):
        holders = holders[1:]  # a missing hand
    return Deal(method, out, frozenset(dealt_in), entries | {seat: draw(hand) for seat in holders})


@st.composite
def sheets(draw, edition=None, format=None, min_deals=0):
    rules = draw(house_rules(edition, format))
    seats = tuple(
        Seat(seat, name, draw(typed) if draw(sometimes) else 0, left=draw(sometimes))
        for seat, name in enumerate(NAMES[: draw(st.integers(2, len(NAMES)))])
    )
    played = draw(
        st.lists(deals(seats, rules.edition, own_cards=rules.own_cards), min_size=min_deals, max_size=8)
    )
    given = draw(adjustments(seats, played))
    return Sheet(rules, seats, tuple(played), draw(sometimes), draw(sometimes), adjustments=given)
