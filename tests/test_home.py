"""What Home shows to a newcomer, a household and a guest."""

import re
from datetime import UTC, datetime, timedelta
from html import unescape
from urllib.parse import quote

import pytest
from django.urls import reverse
from django.utils import timezone
from django.utils.html import strip_tags

from scoresheet.forms.zones import ZONE_COOKIE
from scoresheet.models import Group, Match

from .evenings import FOUR, STANDARD, do, from_pad, holding, post, scored, send, stored

BEN_WINS = [(0, 500, 0, 0)]


def played_at(when, group, rows=STANDARD):
    match = stored(group, FOUR, rows)
    Match.objects.filter(pk=match.pk).update(started_at=when)
    return match


def words(html):
    return " ".join(unescape(strip_tags(html)).split())


def evenings(phone):
    """Each heading with its tally."""
    past = phone.get("/").text.split('aria-label="Past matches"')[1]
    return [words(heading) for heading in re.findall(r'<div class="heading">(.*?)</div>', past, re.DOTALL)]


def same_again(phone):
    """Tap it. Returns its label, and the match that it leads to."""
    action, form = re.search(
        r'id="same-again".*?action="(.*?)">(.*?)</form>', phone.get("/").text, re.S
    ).groups()
    fields = {}
    for name, value in re.findall(r'name="(\w+)" value="(.*?)"', form):
        fields.setdefault(name, []).append(unescape(value))
    return words(form), Match.objects.get(uid=phone.post(action, fields).url.split("/")[2])


def test_a_first_visit_says_what_this_is_and_stores_nothing(outsider):
    page = outsider.get("/").text
    assert all(part in page for part in ("The UNO score sheet", 'aria-label="Player name"', "Start match"))
    assert ("Leaderboard" in page, Group.objects.count()) == (False, 0)


def test_home_lists_matches_to_their_household_alone(owner, outsider, group):
    urls = [stored(group, FOUR, rows).get_absolute_url() for rows in (STANDARD, STANDARD[:1], STANDARD[:2])]
    assert all(url in owner.get("/").text for url in urls)
    assert not any(word in outsider.get("/").text for word in [*urls, "Anna"])


def test_home_leads_with_the_match_that_was_scored_last(owner, group):
    resumed = played_at(timezone.now() - timedelta(days=3), group, STANDARD[:1])
    played_at(timezone.now() - timedelta(days=2), group, STANDARD[:3])
    assert "Not finished · Deal 4 Continue Anna 241" in words(owner.get("/").text)
    send(owner, resumed, "deals", from_pad(resumed, "Cara", Cara=132))
    assert "Playing now · Deal 3 Continue Cara 132 Anna 87 Ben 0 Dan 0 New match" in words(
        owner.get("/").text
    )


def test_an_evening_runs_past_midnight_in_the_phones_zone(owner, group):
    for hour, rows in ((7, STANDARD), (9, BEN_WINS), (12, BEN_WINS), (20, STANDARD)):
        played_at(datetime(2020, 3, 6, hour, tzinfo=UTC), group, rows)
    assert evenings(owner) == ["6 Mar 2020 Wins: Anna 2 · Ben 2"]
    owner.cookies[ZONE_COOKIE] = quote("Pacific/Auckland 780")  # 20:00, 22:00, 01:00 and 09:00
    assert evenings(owner) == ["7 Mar 2020", "6 Mar 2020 Wins: Ben 2 · Anna 1"]


def test_the_tally_counts_the_whole_evening_though_the_list_stops(owner, group):
    for minute in range(12):
        played_at(datetime(2020, 3, 6, 20, minute, tzinfo=UTC), group, BEN_WINS)
    assert (evenings(owner), owner.get("/").text.count("Ben won")) == (["6 Mar 2020 Wins: Ben 12"], 10)


def test_a_sheet_that_was_imported_tonight_is_not_in_tonights_tally(owner, group):
    *_, imported = (stored(group, FOUR, rows) for rows in (STANDARD, STANDARD, BEN_WINS))
    Match.objects.filter(pk=imported.pk).update(imported=True)
    assert evenings(owner) == ["Tonight Wins: Anna 2"]


def test_the_latest_evenings_are_tonight_and_yesterday(owner, group):
    for days in (1, 0):
        played_at(timezone.now() - timedelta(days=days), group)
    assert evenings(owner) == ["Tonight", "Yesterday"]


@pytest.mark.parametrize("rows", [STANDARD, STANDARD[:2]], ids=["finished", "in play"])
def test_the_same_people_again_leaves_out_whoever_went_home(owner, group, rows):
    last = stored(group, FOUR, rows, wildValue=40)
    do(owner, last, "Dan", "leave")
    label, again = same_again(owner)
    assert (label, list(scored(again).sheet.names.values())) == ("Same three again", ["Anna", "Ben", "Cara"])
    assert again.settings == {"wildValue": 40}
    assert again.rematch_of == (last if rows == STANDARD else None)


def test_the_same_teams_again(owner):
    post(owner, "/start", {"player": FOUR.split(), "team": list("ABAB"), "in_teams": "on"})
    label, again = same_again(owner)
    assert (label, list(scored(again).sheet.names.values())) == (
        "Same teams again",
        ["Anna & Cara", "Ben & Dan"],
    )


def test_false_starts_do_not_pile_up(owner):
    urls = [post(owner, "/start", {"player": ["Anna", "Ben"]}).url for _ in range(3)]
    assert [url in owner.get("/").text for url in urls] == [False, False, True]


def test_a_guest_sees_their_match_even_if_it_is_empty_and_nothing_of_the_household(group):
    invited, private = stored(group), stored(group, "Anna Secretive", [(5, 0)])
    page = holding(invited.watch_key).get("/").text
    assert all(part in page for part in (invited.get_absolute_url(), "You are a guest", "New match"))
    assert not any(part in page for part in (private.uid, "Secretive", "same-again", "/leaderboard/"))


def test_a_card_says_who_left_since_they_rank_last(owner, group):
    match = stored(group, "Anna Ben Dan", [(0, 0, 69)])
    do(owner, match, "Dan", "leave")
    assert "Dan 69 left" in words(owner.get("/").text)
    send(owner, match, "deals", from_pad(match, "Ben", Ben=500))
    assert all("Anna 0 Dan 69 left" in words(owner.get(url).text) for url in ("/", "/history/"))


def test_a_new_match_offers_the_latest_players_first_and_the_rest_behind_more(owner, group):
    stored(group, "Zoe Yan")
    crowd = stored(group, [f"Guest{letter}" for letter in "ABCDEFGHIJKLMN"])
    Match.objects.filter(pk=crowd.pk).update(started_at=timezone.now() - timedelta(days=1))
    offered = owner.get(reverse("start")).context
    in_front = [name for name, _, _ in offered["people"]]
    assert in_front[:3] == ["Yan", "Zoe", "GuestA"]
    assert (len(in_front), len(offered["more_people"]), offered["shows_more"]) == (6, 10, False)
    assert post(owner, reverse("start"), {"toggle": "GuestN"}).context["shows_more"]
