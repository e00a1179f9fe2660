"""What holds for any match. Each property is tried in every edition and format."""

from dataclasses import replace

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from scoresheet.rules import EDITIONS, Flag, Format, Method, Refused, check_entry, check_sheet, replay
from scoresheet.rules.changing import lift, reconciled, under

from . import strategies

pytestmark = [pytest.mark.parametrize("edition", list(EDITIONS)), pytest.mark.parametrize("format", Format)]
a_few = settings(max_examples=8)


def places(outcome):
    return {line.seat.name: (line.total, line.rank) for line in outcome.standings}


@a_few
@given(st.data())
def test_any_change_of_settings_and_its_reverse_restore_the_standings(edition, format, data):
    match = data.draw(strategies.sheets(edition, format))
    other = data.draw(strategies.house_rules(data.draw(st.sampled_from([edition, None]))))
    before = replay(match)
    changes = reconciled(match.rules, other.chosen)
    try:
        changed = under(match, changes)
    except Refused:
        held = {card for deal in match.deals for card in deal.cards}
        assert other.edition is not match.rules.edition or held - other.cards.keys()
        return
    replay(changed)
    assert replay(under(changed, {key: match.rules.chosen.get(key) for key in changes})) == before


@a_few
@given(st.data())
def test_seat_order_changes_no_total_rank_or_flag(edition, format, data):
    match = data.draw(strategies.sheets(edition, format))
    order = data.draw(st.permutations(match.seats))
    new_id = {None: None} | {seat.id: index for index, seat in enumerate(order)}
    moved = replace(
        match,
        seats=tuple(replace(seat, id=new_id[seat.id]) for seat in order),
        deals=tuple(
            replace(
                deal,
                out=new_id[deal.out],
                dealt_in=frozenset(map(new_id.get, deal.dealt_in)),
                entries={new_id[seat]: entry for seat, entry in deal.entries.items()},
            )
            for deal in match.deals
        ),
        adjustments=tuple(replace(each, seat=new_id[each.seat]) for each in match.adjustments),
    )
    before, after = replay(match), replay(moved)
    assert places(after) == places(before)
    assert [row.flags for row in after.rows] == [row.flags for row in before.rows]
    assert {seat.name for seat in after.winners} == {seat.name for seat in before.winners}


@a_few
@given(st.data())
def test_playing_on_always_reopens_the_match_with_every_deal_counted(edition, format, data):
    match = data.draw(strategies.sheets(edition, format, min_deals=1))
    outcome = replay(replace(under(match, lift(match)), ended_early=False))
    assert not outcome.finished
    assert outcome.counted_deals == len(match.deals)


@a_few
@given(st.data())
def test_the_standings_are_the_sum_of_the_counted_rows_and_later_deals_change_nothing(edition, format, data):
    match = data.draw(strategies.sheets(edition, format))
    check_sheet(match)
    outcome = replay(match)
    for seat in match.seats:
        start = 0 if format is Format.ONE_AND_DONE else seat.starting_score
        scored = sum(row.points.get(seat.id, 0) for row in outcome.rows if row.counted)
        moved = sum(row.moved for row in outcome.adjustments if row.adjustment.seat == seat.id)
        back = sum(
            match.rules.target - row.landings[seat.id] for row in outcome.rows if seat.id in row.landings
        )
        assert outcome.totals[seat.id] == start + scored + moved - back >= 0
    cut = replay(match.up_to(outcome.counted_deals))
    assert (cut.standings, cut.winners) == (outcome.standings, outcome.winners)


@a_few
@given(st.data())
def test_a_penalty_never_helps_and_a_bonus_never_hurts(edition, format, data):
    match = data.draw(strategies.sheets(edition, format))
    better = -1 if match.rules.lowest_wins else 1
    for row in replay(match).adjustments:
        gain = better * row.moved
        assert gain <= 0 if row.adjustment.kind == "penalty" else gain >= 0
        assert abs(row.moved) == row.adjustment.points or not row.counted or row.total == 0


@a_few
@given(st.data())
def test_the_table_refuses_just_the_deals_that_would_be_flagged_missing_or_over(edition, format, data):
    match = data.draw(strategies.sheets(edition, format))
    deal = data.draw(strategies.deals(match.seats, match.rules.edition))
    if {Flag.MISSING_HAND, Flag.OVER_DECK} & set(
        replay(replace(match, deals=(deal,), adjustments=())).rows[0].flags
    ):
        with pytest.raises(Refused):
            check_entry(deal, match)
    else:
        check_entry(deal, match)


@a_few
@given(st.data())
def test_rescoring_hands_gives_what_playing_that_way_from_the_start_would_have(edition, format, data):
    match = under(data.draw(strategies.sheets(edition, format)), {"rescoreHands": True})
    match = replace(match, adjustments=tuple(each for each in match.adjustments if not each.after_deal))
    by_hand = [deal for deal in match.deals if deal.out is not None and not deal.pooled]
    as_banked, as_held = (
        replay(replace(match, deals=tuple(replace(deal, method=method) for deal in by_hand)))
        for method in Method
    )
    assert as_banked.standings == as_held.standings
