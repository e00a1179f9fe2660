"""Which household an import goes into, what it replaces there, and on which day it is stored."""

from datetime import UTC, date, datetime, timedelta
from zoneinfo import ZoneInfo

import pytest
from django.utils import timezone

from scoresheet import access
from scoresheet.models import Group, Match

from ..evenings import STANDARD, post, stored, totals
from .pages import bring_in, change, confirm, form_of, upload
from .scoring import sample
from .test_import_steps import choose, submit
from .test_match_file import EVENING

EVENINGS = sample("two-evenings.csv")
CORRECTED = EVENINGS.replace(b"0,0,80", b"0,0,85")


def dated(day):
    return f"Date,Mia,Noah\n{day},40,0\n"


def zoes_totals(**which):
    return [dict(totals(match))["Zoe"] for match in Match.objects.filter(**which).order_by("pk")]


def test_a_corrected_sheet_replaces_its_match_which_goes_to_the_bin(owner):
    bring_in(owner, EVENINGS)
    old, preview = Match.objects.latest("pk"), upload(owner, CORRECTED)
    confirm(owner, preview)
    assert (Match.objects.count(), "same-7" in form_of(preview)) == (2, False)
    confirm(owner, preview, **{"same-7": old.origin})
    assert (zoes_totals(binned_at=None), zoes_totals(binned_at__isnull=False)) == ([0, 85], [80])
    assert "nothing to add" in upload(owner, CORRECTED).text


def test_it_can_be_added_instead(owner):
    bring_in(owner, EVENINGS)
    confirm(owner, upload(owner, CORRECTED), **{"same-7": "add"})
    assert zoes_totals(binned_at=None) == [0, 80, 85]


def test_only_a_match_that_was_offered_can_be_replaced(owner, group):
    other = stored(group, rows=STANDARD)
    bring_in(owner, EVENINGS)
    confirm(owner, upload(owner, CORRECTED), **{"same-7": other.origin})
    assert (Match.objects.count(), Match.objects.filter(binned_at=None).count()) == (3, 3)


def test_a_sheet_with_no_date_is_known_again_on_a_later_day(owner):
    bring_in(owner, sample("standard.csv"))
    Match.objects.update(started_at=timezone.now() - timedelta(days=9))
    assert "Replace it" in upload(owner, sample("standard.csv").replace(b"132", b"123")).text


@pytest.mark.parametrize(("old", "new"), [(b"2026-03-08", b"2026-03-09"), (b"Zoe", b"Gran")])
def test_other_people_or_another_day_make_another_match(owner, old, new):
    bring_in(owner, EVENINGS)
    assert "Replace it" not in upload(owner, CORRECTED.replace(old, new)).text


def test_a_sheet_that_has_grown_adds_only_its_new_matches(owner):
    bring_in(owner, b"\n".join(EVENINGS.splitlines()[:5]))
    bring_in(owner, EVENINGS)
    assert zoes_totals() == [0, 80]


def test_the_household_is_shown_with_its_people_and_can_be_chosen(owner, group):
    stored(group, "Anna Ben")
    assert "<bdi>Our household</bdi> <small>Anna and Ben</small>" in upload(owner, EVENINGS).text
    stored(cousins := Group.objects.create(name="Cousins"), "Ada Bo Cy Di Ed")
    owner.cookies[access.HOUSEHOLDS_COOKIE] = f"{group.key}.{cousins.key}"
    preview = upload(owner, EVENINGS)
    assert "<bdi>Cousins</bdi> <small>Ada, Bo, Cy and 2 more</small>" in preview.text
    confirm(owner, change(owner, preview, household=cousins.pk))
    assert (group.matches.count(), cousins.matches.count()) == (1, 3)


@pytest.mark.parametrize("route", ["in one post", "in steps"])
def test_an_import_goes_where_its_preview_said_whatever_is_switched_to_since(owner, group, route):
    bring_in(owner, EVENINGS)
    post(owner, "/households/new", {"name": "Office"})
    office = Group.objects.get(name="Office")
    preview = upload(owner, EVENINGS) if route == "in one post" else choose(owner, EVENINGS)
    assert form_of(preview)["household"] == str(office.pk)
    post(owner, f"/households/{group.pk}/switch")
    done = confirm(owner, preview) if route == "in one post" else submit(owner, preview, confirm="")
    assert "Added 2 matches" in done.text
    assert (group.matches.count(), office.matches.count()) == (2, 2)
    assert not office.matches.exclude(players__people__group=office).exists()
    assert "<bdi>Office</bdi></h1>" in owner.get("/").text


def test_a_household_that_the_device_does_not_hold_cannot_be_chosen(owner, group):
    confirm(owner, upload(owner, EVENINGS), household=Group.objects.create().pk)
    assert group.matches.count() == 2


@pytest.mark.parametrize("zone", ["Pacific/Auckland", "Pacific/Kiritimati", "Pacific/Pago_Pago"])
@pytest.mark.parametrize(
    ("content", "typed"),
    [
        (dated("2026-03-14"), {}),
        ({**EVENING, "startedAt": "2026-03-14"}, {}),
        (dated(""), {"day": "2026-03-14"}),
    ],
    ids=["sheet", "match file", "typed"],
)
def test_an_imported_day_is_that_day_in_the_phones_zone(owner, zone, content, typed):
    confirm(owner, upload(owner, content, zone=f"{zone} 0"), **typed)
    assert Match.objects.get().started_at.astimezone(ZoneInfo(zone)).date() == date(2026, 3, 14)


def test_99_is_1999(owner):
    bring_in(owner, dated("24/12/99"))
    assert Match.objects.get().started_at == datetime(1999, 12, 24, 12, tzinfo=UTC)


@pytest.mark.parametrize("content", [dated("2099-12-24"), {**EVENING, "startedAt": "2099-12-24T12:00:00Z"}])
def test_a_file_from_the_future_is_dated_today_with_a_warning(owner, content):
    preview = upload(owner, content)
    assert "24 Dec 2099 is in the future" in preview.text
    confirm(owner, preview)
    assert timezone.now() - timedelta(minutes=1) < Match.objects.get().started_at <= timezone.now()


def test_a_typed_day_cannot_be_in_the_future(owner):
    refused = confirm(owner, upload(owner, dated("2026-03-14")), day="2099-12-24")
    assert ("That date is in the future" in refused.text, Match.objects.count()) == (True, 0)


def test_today_is_never_later_than_now(owner):
    zone = ZoneInfo("Pacific/Kiritimati" if timezone.now().hour in range(10, 22) else "UTC")
    confirm(owner, upload(owner, dated(timezone.now().astimezone(zone).date()), zone=f"{zone.key} 0"))
    assert Match.objects.get().started_at <= timezone.now()


def test_a_day_may_stand_beside_the_names(owner):
    bring_in(owner, "2026-03-01,Mia,Noah\n1,30,0\n2,0,12\n2026-03-08,Mia,Noah\n1,0,25\n2,8,0\n")
    assert [match.started_at.day for match in Match.objects.order_by("pk")] == [1, 8]


def test_dates_with_no_year_take_the_titles(owner):
    bring_in(owner, "UNO 2019\nDate,Mia,Noah\n14 March,500,0\n21 March,0,500\n")
    assert [match.started_at.date() for match in Match.objects.order_by("pk")] == [
        date(2019, 3, 14),
        date(2019, 3, 21),
    ]


@pytest.mark.parametrize(
    "content",
    ["Mia,Noah,Notes\n40,0," + "la " * 900, {**EVENING, "note": "la " * 900}],
    ids=["sheet", "match file"],
)
def test_a_long_note_is_cut_with_a_warning(owner, content):
    preview = upload(owner, content)
    assert "A note can have up to 2,000 characters" in preview.text
    confirm(owner, preview)
    assert len(Match.objects.get().note) == 2000


UNDATED = "Mum,Dad,Tom\n200,0,0\n0,90,0\n0,0,3\n110,0,0\n"


@pytest.mark.parametrize("title", ["", "UNO 2019\n"])
@pytest.mark.parametrize(
    ("later", "asked"),
    [
        ("Mum,Dad,Tom\n0,30,12\n25,0,7\n9,4,0\n", False),
        (UNDATED.replace("90", "95"), True),
        (UNDATED.replace("0,90,0", "0,0,90"), True),
        (UNDATED + "0,5,0\n0,0,8\n7,0,0\n", True),
    ],
    ids=["another match", "a cell corrected", "a score moved", "grown"],
)
def test_a_sheet_with_no_day_is_asked_about_only_if_its_scores_are_alike(owner, title, later, asked):
    bring_in(owner, title + UNDATED)
    assert ("Replace it" in upload(owner, title + later).text) == asked


def test_a_stored_match_is_offered_once_to_the_match_most_like_it(owner):
    bring_in(owner, "2026-03-01\nDeal,Mia,Noah\n1,40,0\n2,0,25\n")
    preview = upload(owner, "2026-03-01\nDeal,Mia,Noah\n1,0,90\n2,7,0\nGame 2\n1,40,0\n2,0,26\n")
    assert (preview.text.count("Replace it"), "Does match 2 replace" in preview.text) == (1, True)


def test_a_match_in_the_bin_is_said_to_be_there_and_is_not_counted(owner):
    bring_in(owner, EVENINGS)
    confirm(owner, upload(owner, CORRECTED), **{"same-7": Match.objects.latest("pk").origin})
    assert "1 is in the bin" in upload(owner, EVENINGS).text
    assert '2 matches since <time datetime="2026-03-01' in owner.get("/import/").text
