import pytest

from scoresheet import access
from scoresheet.models import Group, Player
from scoresheet.presenters.faces import face_of
from scoresheet.presenters.match_cards import match_cards
from scoresheet.services.creating import create_match
from tests.evenings import sheet, stored

from .season import march, person


def days(client, **query):
    return [match.started_at.day for match in client.get("/history/", query).context["page"].matches]


def test_newest_first_without_the_bin(owner, season):
    assert days(owner) == [9, 8, 6, 5, 4, 3, 2, 1]
    assert owner.get("/bin/").context["page"].matches == [season["binned"]]


def test_each_filter_and_all_together(owner, group, season):
    dan = person(group, "Dan").pk
    assert days(owner, person=dan) == [9, 6, 5, 4]
    assert days(owner, edition="flip") == [6]
    assert days(owner, state="abandoned") == [5]
    assert days(owner, since="2024-03-03", until="2024-03-05") == [5, 4, 3]
    assert days(owner, person=dan, edition="classic", state="finished", until="2024-03-08") == [4]


def test_a_voided_column_is_no_seat(owner, group, season):
    Player.objects.filter(match=season["abandoned"], name="Dan").update(voided=True)
    assert days(owner, person=person(group, "Dan").pk) == [9, 6, 4]


@pytest.mark.parametrize(
    ("zone", "evening"),
    [("", 3), ("Asia/Tokyo 540", 2), ("Asia/Unheard_Of 540", 2), ("Europe/Berlin 540", 3), ("../x 99999", 3)],
)
def test_a_day_is_the_phones_day(owner, season, zone, evening):
    assert days(owner, since="2024-03-03", until="2024-03-03", zone=zone) == [evening]


def test_pages_keep_the_filter(owner, group):
    create_match(Group.objects.create(), sheet("Yan Zoe"), started_at=march(20))
    made = [
        create_match(group, sheet("Anna Ben", [(5, 0)]), started_at=march(1 + number // 3))
        for number in range(41)
    ]
    pages = [owner.get("/history/", {"state": "playing", "page": number}) for number in (1, 2, 3)]
    assert [match for page in pages for match in page.context["page"].matches] == made[::-1]
    assert 'href="?state=playing&amp;page=2">Older' in pages[0].text
    assert "Older" not in pages[2].text


def test_a_device_with_two_households_sees_one_at_a_time(owner, group, season):
    other, foreign = Group.objects.create(), Group.objects.create()
    create_match(other, sheet("Yan Zoe", [(5, 0)]), started_at=march(20))
    create_match(foreign, sheet("Kim Li", [(5, 0)]))
    owner.cookies[access.HOUSEHOLDS_COOKIE] = f"{other.key}.{group.key}"
    assert days(owner) == [20]
    assert days(owner, household=group.pk, edition="flip") == [6]
    assert days(owner, person=person(group, "Dan").pk) == [9, 6, 5, 4]
    assert owner.get("/history/", {"person": person(foreign, "Kim").pk}).status_code == 422
    assert owner.get("/history/", {"household": foreign.pk}).status_code == 404


def test_matches_are_listed_under_the_phones_days(owner, group):
    for hour in (2, 9, 20):
        create_match(group, sheet("Anna Ben", [(5, 0)]), started_at=march(3, hour))
    owner.cookies["cardzo_zone"] = "America/Los_Angeles%20-480"
    listed = owner.get("/history/").context["days"]
    assert [(day.day, len(cards)) for day, cards in listed] == [(3, 2), (2, 1)]


def test_a_card_has_the_winners_faces_and_the_others_totals(group, season):
    crowd = stored(group, "Anna Ben Cara Dan Eve Flo", [(0, 500, 0, 0, 0, 0)])
    won, tie, once, big = match_cards([season["Anna 105"], season["tie"], season["one and done"], crowd])
    assert (won.faces, won.total) == ([face_of(person(group, "Anna"))], 105)
    assert won.others == [("Ben", 70, ""), ("Cara", 0, "")]
    assert tie.faces == [face_of(person(group, name)) for name in ("Anna", "Cara")]
    assert (once.total, once.others) == (None, [("Anna", None, ""), ("Cara", None, "")])
    assert (len(big.others), big.more) == (3, 2)


@pytest.mark.parametrize(
    ("query", "message"),
    [
        ({"person": "9" * 30}, "not one of the choices"),
        ({"state": "lost"}, "not one of the choices"),
        ({"since": "soon"}, "Give a day"),
        ({"until": "9999-12-31"}, "year in full"),
        ({"since": "0001-01-01", "zone": "Asia/Tokyo 540"}, "year in full"),
        ({"since": "2024-03-02", "until": "2024-03-01"}, "before the first"),
    ],
)
def test_a_bad_filter_says_why(owner, query, message):
    response = owner.get("/history/", query)
    assert response.status_code == 422
    assert message in response.text


@pytest.mark.parametrize("page", ["0", "x", "9" * 30])
def test_a_page_that_cannot_exist(owner, page):
    assert owner.get("/history/", {"page": page}).status_code == 404
