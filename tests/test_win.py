"""The win: its podium, its facts and the evening's tally."""

import json
import re
from dataclasses import replace
from datetime import UTC, datetime, timedelta
from html import unescape

import pytest
from django.db import connection
from django.db.models import F
from django.test.utils import CaptureQueriesContext
from django.utils.html import strip_tags

from scoresheet import access
from scoresheet.models import Match, new_id
from scoresheet.presenters.faces import seat_faces
from scoresheet.presenters.win import facts, on_the_podium
from scoresheet.rules import Deal, Method
from scoresheet.scoring import Scored
from scoresheet.services.creating import create_match

from .evenings import FOUR, OWN_HAND, OWN_HANDS, STANDARD, from_pad, holding, post, seat, send, sheet, stored

KNOCKOUT = {"scoringMode": OWN_HAND, "format": "knockout", "targetScore": 100}
FOR_ANNA, FOR_BEN = [(500, 0, 0, 0)], [(0, 500, 0, 0)]


def page(client, match):
    return client.get(match.get_absolute_url()).text


def words(html):
    return " ".join(unescape(strip_tags(html.replace("><", "> <"))).split())


def hero(client, match):
    return re.search(r'<section id="finish".*?</section>', page(client, match), re.S)[0]


def tally(client, match):
    found = re.search(r'<p id="tally".*?</p>', page(client, match), re.S)
    return found and words(found[0])


@pytest.fixture
def told(group):
    """The facts of a match, by their labels."""
    return lambda played: dict(facts(create_match(group, played), Scored(played)))


def podium(match):
    return [(line.rank, line.seat.name) for line in on_the_podium(Scored(match))]


def rematch(owner, match):
    post(owner, match.get_absolute_url() + "rematch")
    return match.rematches.get()


def won_by(owner, match, name):
    assert send(owner, match, "deals", from_pad(match, name, **{name: 500})).status_code == 200
    return match


def test_a_watcher_sees_the_win_in_the_winners_colour(group):
    match = stored(group, FOUR, [(0, 0, 132, 0), (96, 0, 0, 0), (0, 510, 0, 0)])
    watcher = holding(match.watch_key)
    assert f"solid {seat_faces(match)[seat(match, 'Ben')].css}" in hero(watcher, match)
    assert words(hero(watcher, match)) == (
        "Ben wins Ben reached 500 on deal 3. The highest total wins. Ben 510 1 Cara 132 2 Anna 96 3"
    )
    assert ("Share" in page(watcher, match), "Rematch" in page(watcher, match)) == (True, False)


def test_a_tie_is_in_nobodys_colour_and_both_stand_first(owner, group):
    match = stored(group, "Anna Ben Cara", [(100, 0, 0), (0, 100, 0)], roundLimit=2)
    assert "solid nobodys" in hero(owner, match)
    assert words(hero(owner, match)).endswith("Anna 100 1 Ben 100 1 Cara 0 3")


def test_a_place_that_too_many_share_is_left_off_the_podium():
    assert podium(sheet("Anna Ben Cara Dan Eve", [(500, 0, 0, 0, 0)])) == [(1, "Anna")]
    assert podium(sheet(FOUR, FOR_BEN, format="oneAndDone")) == [(1, "Ben")]


def test_an_abandoned_match_crowns_nobody(owner, group):
    match = create_match(group, replace(sheet(FOUR, STANDARD[:2]), abandoned=True))
    assert 'data-winners=""' in hero(owner, match)
    assert ("podium" in hero(owner, match), tally(owner, match)) == (False, None)


def test_the_facts_of_the_standard_match(told):
    assert told(sheet(FOUR, STANDARD)) == {
        "Biggest haul": "Anna, 175",
        "Went out most": "Anna, 4 times",
        "Lead changes": "2 changes",
        "Won by": "402 points",
    }


def test_when_lowest_wins_points_are_no_haul(told):
    assert list(told(sheet(FOUR, OWN_HANDS, scoringMode=OWN_HAND)).items())[:2] == [
        ("Worst hand", "Ben, 95"),
        ("Went out most", "Anna, 4 times"),
    ]


def test_a_comeback_and_a_close_finish_come_first(told):
    match = sheet("Anna Ben", [(490, 0), (0, 200), (0, 200), (0, 105)])
    assert list(told(match).items())[:4] == [
        ("Comeback", "From 490 behind"),
        ("Won by", "15 points"),
        ("Biggest haul", "Anna, 490"),
        ("Hot streak", "Ben, 3 in a row"),
    ]


def test_behind_means_above_when_lowest_wins(told):
    assert told(sheet("Anna Ben", [(80, 0), (0, 100)], **KNOCKOUT))["Comeback"] == "From 80 behind"
    assert "Comeback" not in told(sheet("Anna Ben", [(0, 80), (0, 100)], **KNOCKOUT))


def test_a_knockout_is_not_won_by_points(told):
    retold = told(sheet("Anna Ben Cara", [(0, 100, 5), (0, None, 95)], **KNOCKOUT))
    assert (retold["Knocked out first"], "Won by" in retold) == ("Ben, deal 1", False)


def test_a_deal_after_the_end_sets_no_record(told):
    assert told(sheet(FOUR, [*STANDARD, (0, 400, 0, 0)]))["Biggest haul"] == "Anna, 175"


def test_final_scores_tell_only_the_margin(owner, group):
    totals = Deal(Method.OWN_HAND, None, frozenset({0, 1}), {0: 520, 1: 310})
    match = stored(group, "Anna Ben", [totals])
    Match.objects.update(final_scores=True, imported=True, revision=new_id())
    html = page(owner, match)
    assert words(re.search("<dl.*?</dl>", html, re.S)[0]) == "Won by 210 points"
    assert json.loads(re.search('id="picture-data".*?>(.*?)</script>', html)[1])["chart"] is None


def test_one_and_done_tells_how_long_it_took(owner, group):
    match = stored(group, format="oneAndDone")
    Match.objects.update(started_at=F("started_at") - timedelta(minutes=7), revision=new_id())
    send(owner, match, "deals", from_pad(match, "Ben"))
    assert "Playing time 7 minutes" in words(page(owner, match))


def test_the_tally_counts_the_whole_evening_of_the_people_at_this_table(owner, group):
    yesterday, binned, from_a_file = (stored(group, FOUR, FOR_ANNA) for _ in range(3))
    Match.objects.filter(pk=yesterday.pk).update(started_at=F("started_at") - timedelta(days=1))
    Match.objects.filter(pk=binned.pk).update(binned_at=F("started_at"))
    Match.objects.filter(pk=from_a_file.pk).update(imported=True)
    stored(group, "Anna Eve", [(500, 0)])
    stored(group, "Anna Eve", [(0, 500)])
    stored(group, FOUR, FOR_BEN)
    last = won_by(owner, rematch(owner, stored(group, FOUR, FOR_BEN)), "Cara")
    assert tally(owner, last) == "Wins tonight Ben 2 Cara 1 Anna 1 Dan 0"
    assert tally(owner, yesterday) == "Wins that day Anna 1 Ben 0 Cara 0 Dan 0"


def test_the_evening_turns_at_five_where_the_phone_is_as_on_home(owner, group):
    matches = [stored(group, "Anna Ben", [(500, 0)]) for _ in range(3)]
    for match, hour in zip(matches, (3, 4, 22), strict=True):
        Match.objects.filter(pk=match.pk).update(started_at=datetime(2020, 1, 2, hour, tzinfo=UTC))
    owner.cookies["cardzo_zone"] = "Europe/Berlin"
    assert [tally(owner, match) for match in matches] == [f"Wins that day Anna {n} Ben 0" for n in (1, 2, 2)]
    assert "Anna 2" in words(owner.get("/").text)


def test_a_guests_tally_counts_only_what_their_links_open(owner, group):
    first = stored(group, FOUR, FOR_ANNA)
    second = won_by(owner, rematch(owner, first), "Ben")
    guest = holding(second.watch_key)
    assert tally(guest, second) == "Wins tonight Ben 1 Anna 0 Cara 0 Dan 0"
    guest.cookies[access.MATCHES_COOKIE] = f"{first.watch_key}.{second.watch_key}"
    assert tally(guest, second) == "Wins tonight Ben 1 Anna 1 Cara 0 Dan 0"


def test_the_tally_follows_a_person_through_a_new_name(owner, group):
    second = rematch(owner, stored(group, FOUR, FOR_BEN))
    post(owner, f"/people/{group.people.get(name='Ben').pk}/", {"action": "rename", "name": "Benny"})
    assert tally(owner, won_by(owner, second, "Benny")).startswith("Wins tonight Benny 2")


def test_a_new_name_typed_over_a_seat_keeps_its_wins_unless_the_old_one_plays_again(owner, group):
    second = rematch(owner, stored(group, "Anna Ben", [(0, 500)]))
    send(owner, second, f"players/{seat(second, 'Ben')}", {"name": "Benny", "starting_score": 0})
    assert tally(owner, won_by(owner, second, "Benny")) == "Wins tonight Benny 2 Anna 0"
    third = rematch(owner, second)
    send(owner, third, "players/new", {"name": "Ben", "starting_score": 0})
    assert tally(owner, won_by(owner, third, "Anna")) == "Wins tonight Anna 1 Benny 1 Ben 1"


def test_a_winner_who_went_home_stays_in_the_tally(owner, group):
    first = stored(group, FOUR, FOR_BEN)
    send(owner, first, f"players/{seat(first, 'Ben')}", {"do": "leave"})
    assert (
        tally(owner, won_by(owner, rematch(owner, first), "Anna")) == "Wins tonight Anna 1 Ben 1 Cara 0 Dan 0"
    )


def test_a_team_counts_its_wins_together(owner, group):
    members = {0: ["Anna", "Ben"], 1: ["Cara", "Dan"]}
    first = create_match(group, sheet(["Anna & Ben", "Cara & Dan"], [(500, 0)]), members)
    second = won_by(owner, rematch(owner, first), "Anna & Ben")
    assert tally(owner, second) == "Wins tonight Anna & Ben 2 Cara & Dan 0"


def test_a_long_evening_costs_the_win_no_more_queries(owner, group):
    def cost(match):
        with CaptureQueriesContext(connection) as captured:
            assert tally(owner, match)
        return len(captured)

    stored(group, FOUR, FOR_ANNA)
    second = cost(stored(group, FOUR, FOR_BEN))
    assert cost([stored(group, FOUR, FOR_BEN) for _ in range(6)][-1]) == second
