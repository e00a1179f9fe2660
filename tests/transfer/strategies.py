"""Random matches that a table could have played."""

from datetime import UTC, datetime

from hypothesis import strategies as st

from scoresheet.rules import EDITIONS, MERCY, Deal, HouseRules, Method, Refused, Seat, Sheet
from scoresheet.rules.names import clean_name, fold, team_name
from scoresheet.rules.settings import settings_of
from scoresheet.transfer.versions import FIRST_SETTINGS, later_settings
from tests.rules.strategies import adjustments, own_lists

AWKWARD = ["Total", "Date", "Notes", "7", "1", "Deal", "Went out", "Start", "absent", "-", "=SUM(A1)", "'=1"]
AWKWARD += [
    "a;1;2;3",
    'Jo "J", Jr',
    "a|b",
    "Tom & Jerry",
    "Tom",
    "Cardzo: id=1",
    "<b>",
    "Zoë",
    "小明",
    "👩‍🔧",
]


def _cleaned(text):
    try:
        return clean_name(text.strip("\u200b "))
    except Refused:
        return "Anna"


names = st.sampled_from(AWKWARD) | st.text(min_size=1, max_size=40).map(_cleaned)
people = st.lists(names, min_size=2, max_size=7, unique_by=fold)
words = st.text(st.characters(exclude_categories=["Cs"], exclude_characters="\0"), max_size=80)
moments = st.datetimes(datetime(1971, 1, 1), datetime(2100, 1, 1), timezones=st.just(UTC))


@st.composite
def house_rules(draw):
    edition = draw(st.sampled_from(list(EDITIONS.values())))
    settings = settings_of(edition)
    keys = draw(st.sets(st.sampled_from(sorted(settings)), max_size=3))
    keys |= draw(st.sets(st.sampled_from(["scoringMode", "format", "rescoreHands", "targetScore"])))
    chosen = {key: draw(st.sampled_from(list(settings[key].allowed))) for key in sorted(keys)}
    if draw(st.booleans()):
        chosen |= draw(own_lists)
    if draw(st.integers(0, 3)) == 0:  # so that totals land on the target
        chosen |= {"scoringMode": "ownHandCounts", "targetScore": 100, "exactTarget": "halves"}
    # A file leaves these out where they say nothing.
    chosen = {
        key: chosen[key] for key in chosen if key in FIRST_SETTINGS or later_settings({key: chosen[key]})
    }
    if chosen.get("format") == "knockout":
        chosen["scoringMode"] = "ownHandCounts"
    return HouseRules.checked({**chosen, "edition": edition.key})


@st.composite
def deals(draw, rules, seats):
    dealt_in = draw(st.just(seats) | st.lists(st.sampled_from(seats), min_size=2, unique=True))
    method, out = draw(st.sampled_from(Method)), draw(st.sampled_from(dealt_in))
    side = draw(st.sampled_from(rules.edition.sides or (None,)))
    cards = st.sampled_from([card.key for card in rules.cards.values() if card.side in (None, side)])
    hand = (
        st.integers(0, 400) | st.sampled_from([50, 100]) | st.lists(cards, min_size=1, max_size=5).map(tuple)
    )
    if method is Method.WINNER_COLLECTS and draw(st.booleans()):
        entries = {out: draw(hand)}
    else:
        out = draw(st.sampled_from([out, out, None])) if method is Method.OWN_HAND else out
        held = hand | st.just(MERCY) if rules.edition.has_mercy else hand
        entries = {seat: draw(held) for seat in dealt_in if seat != out and draw(st.integers(0, 9)) < 9}
    return Deal(method, out, frozenset(dealt_in), entries, draw(st.none() | st.sampled_from(seats)))


@st.composite
def matches(draw, household):
    """A sheet, and the people behind each seat."""
    present = draw(st.permutations(household))[: draw(st.integers(2, len(household)))]
    columns = [[name] for name in present]
    if len(present) > 2 and fold(team_name(present[:2])) not in map(fold, present) and draw(st.booleans()):
        columns = [present[:2], *columns[2:]]
    rarely = st.sampled_from([False, False, False, True])
    seats = tuple(
        Seat(seat, team_name(members), draw(st.sampled_from([0, 0, 34])), *(draw(rarely) for _ in range(3)))
        for seat, members in enumerate(columns)
    )
    rules, ids = draw(house_rules()), list(range(len(seats)))
    played = tuple(draw(st.lists(deals(rules, ids), max_size=8)))
    dealer = draw(st.none() | st.sampled_from(ids))
    given = sorted(draw(st.just(()) | adjustments(seats, played)), key=lambda each: each.after_deal)
    return Sheet(rules, seats, played, draw(rarely), draw(rarely), dealer, tuple(given)), dict(
        enumerate(columns)
    )
