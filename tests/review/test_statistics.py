from io import StringIO

import pytest
from django.core.management import call_command
from django.db import connection
from django.test.utils import CaptureQueriesContext
from django.urls import reverse

from scoresheet import access
from scoresheet.models import Group, Match, new_key
from scoresheet.review import checkpoint
from scoresheet.review.careers import Record
from scoresheet.review.leaderboard import leaderboard
from scoresheet.review.profile import HeadToHead, profile
from scoresheet.services.details import set_binned, set_details
from scoresheet.services.faces import set_face
from scoresheet.services.people import merge_into
from scoresheet.services.writing import Edit, write
from tests.evenings import OWN_HAND, OWN_HANDS, STANDARD, stored

from .season import march, person

BANKS, OWN = "Going out scores everyone's cards", "You score the cards left in your hand"
change_rules = write(lambda match, scored, **settings: Edit({"settings": settings}, "Changed the rules."))


def careers(group):
    return {place.person.name: place.career for place in leaderboard(group).places}


def test_the_leaderboard_of_the_season(group, season):
    table = [
        (p.rank, p.person.name, c.wins, c.matches, c.win_rate, c.deals_won, c.deals, c.streak, c.best_streak)
        for p in leaderboard(group).places
        if (c := p.career)
    ]
    assert table == [
        (1, "Cara", 3, 5, 60, 3, 9, -1, 3),
        (2, "Anna", 3, 6, 50, 6, 12, 1, 1),
        (3, "Dan", 1, 1, 100, 1, 3, 1, 1),
        (4, "Ben", 1, 6, 17, 3, 11, -1, 1),
    ]


def test_the_records_of_the_season(group, season):
    assert {name: (c.haul.points, c.hand.points) for name, c in careers(group).items()} == {
        "Anna": (130, 120),
        "Ben": (90, 130),
        "Cara": (120, 25),
        "Dan": (120, 10),
    }
    assert careers(group)["Ben"].haul == Record(90, season["abandoned"].uid)
    board = leaderboard(group)
    holders = [board.longest_streak, board.biggest_haul, board.worst_hand]
    assert [[place.person.name for place in held] for held in holders] == [["Cara"], ["Anna"], ["Ben"]]


def test_each_method_has_its_own_average(group, season):
    assert {name: career.averages for name, career in careers(group).items()} == {
        "Anna": {BANKS: 35, OWN: 12.5},
        "Ben": {BANKS: 160 / 6, OWN: 52.5},
        "Cara": {BANKS: 30, OWN: 11.25},
        "Dan": {BANKS: 40},
    }


def test_annas_season(group, season):
    anna = profile(person(group, "Anna"), list(group.people.exclude(name="Anna")))
    assert anna.career == careers(group)["Anna"]
    assert [(rival.name, record) for rival, record in anna.rivals] == [
        ("Ben", HeadToHead(ahead=4, behind=1, together=1)),
        ("Cara", HeadToHead(ahead=1, behind=2, level=2)),
        ("Dan", HeadToHead(behind=1)),
    ]
    assert [(point.started_at.day, point.rate) for point in anna.form] == [
        (1, 100), (2, 50), (3, 67), (4, 50), (8, 40), (9, 50),
    ]  # fmt: skip


def test_form_forgets_all_but_the_last_ten_matches(group):
    for row in [(100, 0)] * 25 + [(0, 100)] * 10:
        stored(group, "Anna Ben", [row], targetScore=100)
    form = profile(person(group, "Anna"), []).form
    assert [point.number for point in form] == list(range(6, 36))
    assert [point.rate for point in form[-11:]] == list(range(100, -1, -10))


def test_equal_records_share_a_place_and_a_newcomer_has_none(group):
    stored(group, "Anna Ben Cara", [(100, 0, 0)], targetScore=100)
    stored(group, "Abe Ben", [(5, 0)])
    assert [(place.rank, place.person.name) for place in leaderboard(group).places] == [
        (1, "Anna"), (2, "Ben"), (2, "Cara"), (None, "Abe"),
    ]  # fmt: skip


def test_the_average_place_settles_equal_wins(group):
    stored(group, "Anna Ben Cara", [(0, 0, 40), (100, 0, 0)], targetScore=100)
    stored(group, "Anna Ben Cara", [(0, 30, 0), (0, 0, 40), (100, 0, 0)], targetScore=100)
    assert [(p.rank, p.person.name, p.career.average_place) for p in leaderboard(group).places] == [
        (1, "Anna", 1), (2, "Cara", 2), (3, "Ben", 3),
    ]  # fmt: skip


def test_one_and_done_that_nobody_won_is_no_loss(group):
    stored(group, "Anna Ben", [(5, 5)], format="oneAndDone", roundLimit=1)
    assert [career.matches for career in careers(group).values()] == [0, 0]


def test_every_view_follows_a_rule_change_in_an_old_match(owner, group):
    match = stored(group, rows=OWN_HANDS, scoringMode=OWN_HAND)
    pages = ["/", reverse("history"), *(reverse(name, args=[match.uid]) for name in ("story", "print_sheet"))]
    assert all("Anna won" in owner.get(page).text for page in pages)
    change_rules(match, new_key(), scoringMode="winnerCollects")
    assert all("Ben won" in (text := owner.get(page).text) and "Anna won" not in text for page in pages)
    assert (careers(group)["Ben"].wins, careers(group)["Anna"].wins) == (1, 0)
    assert careers(group)["Ben"].averages == {}  # those points were scored under the other method


def test_the_checkpoint_saves_reading_and_follows_every_change(
    group, season, monkeypatch, django_assert_num_queries
):
    def check():
        with monkeypatch.context() as patch:
            patch.setattr(checkpoint, "STRIDE", 3)
            patch.setattr(checkpoint, "RECENT", 1)
            first = checkpoint.household_careers(group)
            with django_assert_num_queries(3):
                again = checkpoint.household_careers(group)
        assert first == again == checkpoint.household_careers(group)

    check()
    change_rules(season["Cara 25"], new_key(), scoringMode="winnerCollects")
    check()
    set_details(season["Dan never dealt in"], new_key(), {"started_at": march(2, hour=9).isoformat()})
    check()
    set_binned(season["tie"], new_key(), True)
    check()
    stored(group, "Anna Daniel", [(0, 500)])
    check()
    merge_into(person(group, "Daniel"), new_key(), person(group, "Dan").pk)
    check()


def test_the_checkpoint_tells_apart_matches_that_share_a_revision(group, monkeypatch):
    monkeypatch.setattr(checkpoint, "STRIDE", 2)
    monkeypatch.setattr(checkpoint, "RECENT", 0)
    first, *_ = [stored(group, "Anna Ben", [row]) for row in [(500, 0), (0, 500), (0, 500)]]
    set_face(person(group, "Anna"), 7, "")
    assert careers(group)["Anna"].wins == 1
    set_binned(first, new_key(), True)
    assert careers(group)["Anna"].wins == 0


def test_a_device_with_two_households_chooses_one(owner, group, season):
    other, foreign = Group.objects.create(), Group.objects.create()
    stored(other, "Yan Zoe", [(500, 0)])
    owner.cookies[access.HOUSEHOLDS_COOKIE] = f"{other.key}.{group.key}"

    def names(**query):
        return [place.person.name for place in owner.get("/leaderboard/", query).context["board"].places]

    assert names() == ["Yan", "Zoe"]
    assert names(household=group.pk) == ["Cara", "Anna", "Dan", "Ben"]
    for page in ("/leaderboard/", "/people/"):
        assert "?household=" not in owner.get(page).text
        assert f'href="/history/?household={group.pk}"' in owner.get(page, {"household": group.pk}).text
        assert owner.get(page, {"household": foreign.pk}).status_code == 404


@pytest.mark.parametrize("page", ["history", "bin", "leaderboard", "people"])
def test_an_outsider_sees_nobody(outsider, season, page):
    response = outsider.get(reverse(page))
    assert response.status_code == 200
    assert "Anna" not in response.text


def test_queries_do_not_grow_with_the_season(owner, group):
    def queries(match):
        anna = person(group, "Anna").pk
        pages = [
            "/history/",
            f"/history/?person={anna}",
            "/bin/",
            "/leaderboard/",
            "/people/",
            f"/people/{anna}/",
            f"/people/{anna}/edit/",
        ]
        with CaptureQueriesContext(connection) as made:
            for page in (*pages, f"/m/{match.uid}/story/", f"/m/{match.uid}/print/"):
                assert owner.get(page).status_code == 200
        return len(made)

    few = queries(stored(group, "Anna Ben", [(500, 0)]))
    for number in range(25):
        match = stored(group, f"Anna Ben Cara Guest{number}", STANDARD)
    assert queries(match) == few


def test_rebuilding_restores_lost_summaries(group, season):
    before, broken = careers(group), season["tie"]
    Match.objects.filter(pk=broken.pk).update(summary={}, state="playing")
    call_command("rebuild_summaries", stdout=(said := StringIO()))
    assert said.getvalue() == "Replayed 9 matches and rewrote 1 summary.\n"
    assert careers(group) == before
    rebuilt = Match.objects.get(pk=broken.pk)
    assert (rebuilt.state, rebuilt.summary) == ("finished", broken.summary)
    assert rebuilt.revision != broken.revision
