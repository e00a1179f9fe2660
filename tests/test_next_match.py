"""A chain of rematches has one current match, which every phone finds."""

from datetime import timedelta

from django.utils import timezone

from scoresheet.models import Change, Match
from scoresheet.services.undo import next_to_undo

from .evenings import FOUR, OWN_HAND, STANDARD, do, from_pad, holding, post, scored, send, stored, totals

RESCORE = {"scoringMode": OWN_HAND, "rescoreHands": "on"}


def tap(client, match, button="rematch"):
    url = post(client, match.get_absolute_url() + button).url
    return Match.objects.get(uid=url.split("/")[2])


def bank(client, match, points):
    assert send(client, match, "deals", from_pad(match, "Ben", Ben=points)).status_code == 200


def test_a_phone_two_matches_behind_starts_the_match_that_the_others_find(owner, group):
    first = stored(group, FOUR, STANDARD)
    second = tap(owner, first)
    do(owner, second, "Dan", "leave")
    bank(owner, second, 500)
    third = tap(owner, first)
    assert (tap(owner, second), Match.objects.count()) == (third, 3)
    assert list(scored(third).sheet.names.values()) == ["Anna", "Ben", "Cara"]


def test_a_rematch_of_last_weeks_match_has_that_matchs_table(owner, group):
    first = stored(group, FOUR, STANDARD)
    second = tap(owner, first)
    send(owner, second, "rules", {"wildValue": 5})
    last_week = timezone.now() - timedelta(days=7)
    Match.objects.update(started_at=last_week)
    Change.objects.update(made_at=last_week)
    again = tap(owner, first)
    assert (again.settings, tap(owner, second)) == ({}, again)


def test_a_rematch_with_no_deal_gives_way_to_the_rules_that_the_table_went_back_to_change(owner, group):
    first = stored(group, FOUR, STANDARD)
    second = tap(owner, first)
    bank(owner, second, 5)
    send(owner, second, "undo", {"change": next_to_undo(second).pk})
    send(owner, second, "players/new", {"name": "Eve", "starting_score": 0})
    send(owner, first, "play-on")
    send(owner, first, "rules", {"wildValue": 40})
    bank(owner, first, 700)
    third = tap(owner, first)
    assert (third.settings, third.players.count()) == ({"wildValue": 40}, 5)
    assert tap(owner, first) == tap(owner, second) == third
    assert "The table has started a newer match" in owner.get(second.get_absolute_url()).text


def test_starting_afresh_tells_the_other_phones_and_the_big_screen(owner, group):
    old = stored(group, FOUR, STANDARD[:2])
    url, guest, watcher = old.get_absolute_url(), holding(old.score_key), holding(old.watch_key)
    send(owner, old, "rules", RESCORE)
    fresh = tap(owner, old, "afresh")
    assert f'href="{url}current"' in guest.get(url).text
    assert guest.get(url + "current", follow=True).request["PATH_INFO"] == fresh.get_absolute_url()
    assert (
        f'id="rematch" class="button primary" href="{fresh.get_absolute_url()}screen"'
        in owner.get(url + "screen").text
    )
    assert "Ask the table for its link" in watcher.get(url + "current").text
    assert watcher.get(fresh.get_absolute_url()).status_code == 404


def test_starting_afresh_does_not_open_a_rematch_under_the_old_method(owner, group):
    old = stored(group, FOUR, STANDARD)
    rematch = tap(owner, old)
    bank(owner, rematch, 5)
    send(owner, old, "rules", RESCORE)
    fresh = tap(owner, old, "afresh")
    assert fresh.settings == {"scoringMode": OWN_HAND}
    assert owner.get(rematch.get_absolute_url() + "current").url == fresh.get_absolute_url()


def test_starting_afresh_gives_the_old_sheet_its_numbers_back_by_any_road(owner, group):
    old = stored(group, FOUR, STANDARD)
    before = totals(old)
    send(owner, old, "rules", {"scoringMode": OWN_HAND, "rescoreHands": "off"})
    send(owner, old, "rules", {"rescoreHands": "on"})
    page = send(owner, old, "rules", {"stacking": "on"}).text
    tap(owner, old, "afresh")
    assert (totals(old), old.settings) == (before, {"stacking": True})
    assert "Start again <small>This one: Anna wins" in page


def test_a_big_screen_that_missed_a_whole_match_goes_to_the_newest(owner, group):
    first = stored(group, FOUR, STANDARD)
    second = tap(owner, first)
    bank(owner, second, 500)
    assert f'href="{second.get_absolute_url()}screen"' in owner.get(first.get_absolute_url() + "screen").text


def test_a_link_to_an_old_match_opens_no_more_of_the_chain_than_it_did(owner, group):
    first = stored(group, FOUR, STANDARD)
    second = tap(owner, first)
    Match.objects.update(started_at=timezone.now() - timedelta(days=7))
    tonight, guest, url = tap(owner, second), holding(first.score_key), first.get_absolute_url()
    assert (guest.get(url + "current").status_code, post(guest, url + "rematch").status_code) == (409, 409)
    assert (guest.get(tonight.get_absolute_url()).status_code, Match.objects.count()) == (404, 3)


def test_a_guest_who_is_behind_goes_on_only_from_a_match_that_they_can_score(owner, group):
    first = stored(group, FOUR, STANDARD)
    came_along, stayed = holding(first.score_key), holding(first.score_key)
    second = tap(came_along, first)
    bank(owner, second, 500)
    assert post(stayed, first.get_absolute_url() + "rematch").status_code == 409
    third = tap(came_along, first)
    assert (third.rematch_of, came_along.get(third.get_absolute_url()).status_code) == (second, 200)
