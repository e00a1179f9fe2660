"""A penalty or bonus keeps its place among the deals, whatever happens to them."""

from dataclasses import replace

from scoresheet import scoring
from scoresheet.models import Adjustment as StoredAdjustment
from scoresheet.models import Group, new_key
from scoresheet.rules import Adjustment, AdjustmentKind, Row
from scoresheet.services.adjustments import Adjust, RemoveAdjustment
from scoresheet.services.corrections import RemoveDeal
from scoresheet.services.creating import Unsaved, create_match, store_matches
from scoresheet.services.details import delete_for_good, set_binned
from scoresheet.services.members import people_named
from scoresheet.services.merging import merge_households
from scoresheet.services.undo import Undo, next_to_undo
from scoresheet.services.writing import perform

from .evenings import FOUR, STANDARD, from_pad, scored, seat, send, sheet, stored, totals


def give(match, name, points, key=None):
    perform(match, Adjust(new_key(), key or f"{name}-{points}", seat(match, name), "penalty", points))


def undo(match):
    perform(match, Undo(new_key(), next_to_undo(match).pk))


def lines(match):
    """The points of each line, from the top. What is remembered must be what is stored."""
    now = scored(match)
    assert now.sheet == scoring.load_sheets([match])[match.pk]
    return [sum(line.points.values()) if isinstance(line, Row) else line.points for line in now.outcome.lines]


def with_penalties(*places):
    penalties = [Adjustment(0, AdjustmentKind.PENALTY, 10 + place, place) for place in places]
    return replace(sheet(FOUR, STANDARD[:3]), adjustments=tuple(penalties))


def test_a_penalty_stays_in_its_place_when_its_deal_is_removed_and_when_that_is_undone(owner, group):
    match = stored(group, FOUR, STANDARD[:1])
    give(match, "Anna", 5)
    send(owner, match, "deals", from_pad(match, "Cara", Cara=132))
    give(match, "Cara", 25)
    send(owner, match, "deals", from_pad(match, "Ben", Ben=96))
    assert lines(match) == [87, -5, 132, -25, 96]

    first, second, _ = scored(match).sheet.deals
    perform(match, RemoveDeal(new_key(), second.key))
    assert lines(match) == [87, -5, -25, 96]
    perform(match, RemoveDeal(new_key(), first.key))
    assert lines(match) == [-5, -25, 96]
    undo(match)
    undo(match)
    assert lines(match) == [87, -5, 132, -25, 96]


def test_a_penalty_given_after_a_removal_goes_below_those_that_moved_up(group):
    match = stored(group, FOUR, STANDARD[:2])
    give(match, "Cara", 25)
    perform(match, RemoveDeal(new_key(), scored(match).sheet.last_key))
    give(match, "Anna", 5)
    assert lines(match) == [87, -25, -5]


def test_correcting_removing_and_undoing_leave_it_where_it_was(owner, group):
    match = stored(group, FOUR, STANDARD[:1])
    give(match, "Anna", 5, key="first")
    give(match, "Anna", 6)
    send(owner, match, "deals", from_pad(match, "Cara", Cara=132))
    give(match, "Ben", 50, key="first")
    assert lines(match) == [87, -50, -6, 132]
    perform(match, RemoveAdjustment(new_key(), "first"))
    assert lines(match) == [87, -6, 132]
    undo(match)
    undo(match)
    assert lines(match) == [87, -5, -6, 132]
    assert totals(match)[:2] == [("Cara", 132), ("Anna", 76)]


def test_matches_that_are_stored_together_each_get_their_own(group):
    unsaved = [Unsaved.of(group, with_penalties(*places), {}) for places in ([0, 3], [], [2, 1])]
    store_matches(unsaved, lambda each: people_named(group.pk, each.names, each.match))
    assert [lines(each.match) for each in unsaved] == [
        [-10, 87, 132, 154, -13],
        [87, 132, 154],
        [87, -11, 132, -12, 154],
    ]


def test_they_go_with_their_match_into_another_household_and_out_of_the_bin(group):
    match = create_match(Group.objects.create(), with_penalties(1))
    merge_households(match.group, group)
    assert lines(match) == [87, -11, 132, 154]
    set_binned(match, new_key(), True)
    delete_for_good(match)
    assert not StoredAdjustment.objects.exists()
