"""The same promises, kept by the services that store a match."""

from dataclasses import replace

import pytest
from hypothesis import assume, given, settings
from hypothesis import strategies as st

from scoresheet import scoring
from scoresheet.models import new_key
from scoresheet.rules import EDITIONS, LIST_SETTINGS, Format, Refused, check_entry, replay
from scoresheet.rules.checks import check_not_knocked_out
from scoresheet.services.corrections import correct_deal
from scoresheet.services.creating import create_match
from scoresheet.services.house_rules import change_rules
from scoresheet.services.questions import AskPeople

from . import strategies

pytestmark = [pytest.mark.parametrize("edition", list(EDITIONS)), pytest.mark.parametrize("format", Format)]
a_few = settings(max_examples=3)


def from_the_database(match):
    match.refresh_from_db()
    return scoring.load_sheets([match])[match.pk]


def told(sheet):
    outcome = replay(sheet)
    return (
        [(line.seat.name, line.total, line.rank) for line in outcome.standings],
        [seat.name for seat in outcome.winners],
        [row.flags for row in outcome.rows],
    )


def can_be_entered(deal, sheet, number):
    try:
        check_not_knocked_out(deal, replay(sheet), number)
        check_entry(deal, sheet)
    except Refused:
        return False
    return True


@a_few
@given(st.data())
def test_correcting_a_deal_equals_entering_it_right(group, edition, format, data):
    wrong = data.draw(strategies.sheets(edition, format, min_deals=1))
    match = create_match(group, wrong)
    stored = from_the_database(match)
    index = data.draw(st.integers(0, len(stored.deals) - 1))
    old = stored.deals[index]
    deals = strategies.deals(stored.seats, stored.rules.edition, old.method)
    right = data.draw(deals.filter(lambda deal: can_be_entered(deal, stored, index + 1)))

    correct_deal(match, new_key(), replace(right, key=old.key))

    entered_right = told(replace(stored, deals=(*stored.deals[:index], right, *stored.deals[index + 1 :])))
    assert told(from_the_database(match)) == entered_right
    assert told(scoring.score(match).sheet) == entered_right


@a_few
@given(st.data())
def test_changing_settings_and_changing_them_back_leaves_the_match_as_it_was(group, edition, format, data):
    played = data.draw(strategies.sheets(edition, format, min_deals=1))
    other = data.draw(strategies.house_rules(edition))
    # A card that a deal holds must stay, so the other rules reprice it.
    repriced = [{**card, "points": 5} for card in played.rules["customCards"]]
    other = other.changed({"customCards": repriced or other["customCards"]})
    match = create_match(group, played)
    deals = from_the_database(match).deals

    try:
        for rules in (other, played.rules):
            change_rules(match, new_key(), {key: rules[key] for key in (*rules.settings, *LIST_SETTINGS)})
    except AskPeople:  # the table's answer would change more than settings
        assume(False)

    assert from_the_database(match).deals == deals
    assert told(from_the_database(match)) == told(played)
