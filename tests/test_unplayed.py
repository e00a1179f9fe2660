"""Matches that never had a deal are hidden from lists, and never lost."""

from datetime import timedelta

from django.utils import timezone

from scoresheet.models import Match
from scoresheet.review.unplayed import worth_listing

from .evenings import FOUR, STANDARD, from_pad, post, seat, send, stored


def listed():
    return list(Match.objects.filter(worth_listing()).order_by("pk"))


def test_of_three_false_starts_only_the_last_is_listed(group):
    *_, last = [stored(group, names) for names in (FOUR, FOUR, "Anna Eve")]
    assert listed() == [last]


def test_an_empty_rematch_gives_way_to_the_one_that_replaced_it(owner, group):
    match = stored(group, FOUR, STANDARD)
    post(owner, match.get_absolute_url() + "rematch")
    send(owner, match, f"players/{seat(match, 'Dan')}", {"do": "leave"})
    post(owner, match.get_absolute_url() + "rematch")
    assert (Match.objects.count(), listed()) == (3, [match, Match.objects.latest("pk")])


def test_another_table_has_an_hour_for_its_first_deal(group):
    kitchen, garden = stored(group), stored(group, "Eve Finn", [(5, 0)])
    assert listed() == [kitchen, garden]
    Match.objects.filter(pk=kitchen.pk).update(started_at=timezone.now() - timedelta(minutes=61))
    assert listed() == [garden]


def test_a_waiting_deal_brings_a_hidden_match_back(owner, group):
    hidden, newer = stored(group), stored(group)
    assert send(owner, hidden, "deals", from_pad(hidden, "Anna", Anna=5)).status_code == 200
    assert listed() == [hidden, newer]


def test_an_empty_match_that_was_called_off_is_listed_only_for_its_title(owner, group):
    match = stored(group)
    send(owner, match, "abandon")
    assert listed() == []
    Match.objects.update(title="The final")
    assert listed() == [match]


def test_a_match_dated_in_the_future_hides_none(group):
    misdated, tonights = stored(group, FOUR, STANDARD), stored(group)
    Match.objects.filter(pk=misdated.pk).update(started_at=timezone.now() + timedelta(days=365))
    assert listed() == [misdated, tonights]
