from datetime import UTC, datetime

import pytest
from django.urls import reverse

from scoresheet import access, limits
from scoresheet.forms.uploads import pack
from scoresheet.models import Group, Match, Person

from ..evenings import STANDARD, post, scored, stored, totals, winners
from .pages import bring_in, change, confirm, form_of, previewed, upload
from .scoring import sample, workbook
from .test_match_file import EVENING


@pytest.mark.parametrize(
    ("name", "settings", "expected", "won"),
    [
        ("standard.csv", {}, [("Anna", 534), ("Cara", 132), ("Ben", 96), ("Dan", 0)], ["Anna"]),
        (
            "own-hands.csv",
            {"scoringMode": "ownHandCounts"},
            [("Anna", 85), ("Cara", 190), ("Dan", 321), ("Ben", 532)],
            ["Anna"],
        ),
        ("spreadsheet.csv", {}, [("Jürgen", 77), ("Zoë", 40), ("Inès", 12)], []),
        ("season.csv", {"format": "openEnded"}, [("Noah", 565), ("Mia", 550), ("Omar", 61)], []),
        ("wrong-total.csv", {}, [("Mia", 57), ("Noah", 25)], []),
    ],
)
def test_each_sample_is_previewed_and_then_stored(owner, group, name, settings, expected, won):
    preview = upload(owner, sample(name))
    assert previewed(preview) == expected
    assert ("The sheet says 51" in preview.text) == (name == "wrong-total.csv")
    assert not Match.objects.exists()
    assert not Person.objects.exists()

    done = confirm(owner, preview)
    match = group.matches.get()
    assert done.url == match.get_absolute_url()
    assert (match.settings, totals(match), winners(match)) == (settings, expected, won)


def test_the_page_asks_about_running_totals(owner, group):
    question = upload(owner, sample("running-totals.csv"))
    assert "Mia 150 · Noah 117 · Omar 31" in question.text
    confirm(owner, question)
    assert not Match.objects.exists()

    per_deal = change(owner, question, rows="deal")
    assert form_of(per_deal)["scoringMode"] == "ownHandCounts"
    running = change(owner, per_deal, rows="running")
    assert form_of(running)["scoringMode"] == "winnerCollects"
    confirm(owner, running)
    assert totals(group.matches.get()) == [("Mia", 150), ("Noah", 117), ("Omar", 31)]


def test_a_changed_proposal_is_shown_before_it_is_stored(owner, group):
    again = confirm(owner, upload(owner, sample("season.csv")), format="match")
    assert "<h2>Mia wins</h2>" in again.text
    assert "3 deals · Highest wins · to 500" in again.text
    assert not Match.objects.exists()
    confirm(owner, again)
    assert winners(group.matches.get()) == ["Mia"]


def test_an_old_season_can_come_in_as_over_with_its_date_and_notes(owner, group):
    confirm(owner, change(owner, upload(owner, sample("season.csv")), over="on"), title="Spring")
    match = group.matches.get()
    assert (winners(match), match.title) == (["Noah"], "Spring")
    assert match.started_at == datetime(2026, 3, 1, 12, tzinfo=UTC)
    assert match.note == "Deal 2: two Wilds\nDeal 5: ouch, again"


def test_a_date_that_reads_two_ways_is_asked_for(owner, group):
    preview = upload(owner, "Date,Mia,Noah\n01/03/2026,40,0\n")
    assert "3 Jan 2026 or 1 Mar 2026" in preview.text
    assert "can be read in two ways" in confirm(owner, preview).text
    refused = confirm(owner, preview, day="March", title="Kept")
    assert (refused.status_code, form_of(refused)["title"]) == (422, "Kept")
    confirm(owner, refused, day="2026-03-01")
    assert group.matches.get().started_at.date().isoformat() == "2026-03-01"


def test_players_are_matched_to_known_people_and_teams_are_split(owner, group):
    stored(group, ["Anna", "Tom & Jerry"])
    preview = upload(owner, "ANNA,Ben & Cara,Tom & Jerry\n40,0,0\n")
    notes = [row["note"] for row in preview.context["standings"]]
    assert notes == ["known as Anna", "a team · Ben is new here · Cara is new here", ""]
    confirm(owner, preview)
    assert sorted(group.people.values_list("name", flat=True)) == ["Anna", "Ben", "Cara", "Tom & Jerry"]


def test_a_tab_and_an_encoding_can_be_chosen(owner):
    book = upload(owner, workbook(March=[["Mia", "Noah"], [40, 0]], April=[["Mia", "Noah"], [0, 7]]))
    assert previewed(change(owner, book, tab="April")) == [("Noah", 7), ("Mia", 0)]
    legacy = upload(owner, "Мария,Noah\n40,0\n".encode("cp1251"))
    assert previewed(change(owner, legacy, encoding="cp1251")) == [("Мария", 40), ("Noah", 0)]


def test_pasted_cells_stay_in_the_box_when_they_are_refused(owner):
    response = post(owner, reverse("import"), {"text": "Mia\t<b>Noah\n40\t0\n0\t2S"})
    assert response.status_code == 422
    assert "Row 3, column B (&lt;b&gt;Noah): “2S” is not a score" in response.text
    assert "Mia\t&lt;b&gt;Noah\n40\t0\n0\t2S</textarea>" in response.text


@pytest.mark.parametrize("content", [sample("standard.csv"), EVENING], ids=["sheet", "match file"])
def test_a_second_import_adds_nothing_and_says_so(owner, content):
    preview = upload(owner, content)
    confirm(owner, preview)
    assert "already here" in confirm(owner, preview).text
    assert "already here" in bring_in(owner, content).text
    assert Match.objects.count() == 1


def test_a_sheet_is_known_again_though_saved_another_way(owner):
    bring_in(owner, sample("standard.csv"))
    assert "already here" in upload(owner, sample("standard.csv").replace(b",", b";").upper()).text


def test_an_edited_export_comes_in_beside_its_match_once(owner, group):
    match = stored(group, rows=STANDARD)
    exported = owner.get(reverse("export_csv", args=[match.uid])).content
    assert "nothing to add" in upload(owner, exported).text
    edited = exported.replace(b"3,154", b"3,54")
    preview = upload(owner, edited)
    assert "another version" in preview.text
    confirm(owner, preview)
    assert "nothing to add" in bring_in(owner, edited).text
    assert [totals(each)[0] for each in group.matches.order_by("id")] == [("Anna", 534), ("Anna", 434)]


def test_a_browser_with_no_household_gets_one_when_it_confirms(outsider):
    preview = upload(outsider, EVENING)
    assert not Group.objects.exists()
    confirm(outsider, preview)
    assert outsider.cookies[access.HOUSEHOLDS_COOKIE].value == Group.objects.get().key
    assert scored(Match.objects.get()).sheet.deals[1].cards == {"wild": 1, "7": 1}


def test_one_broken_match_keeps_the_whole_household_file_out(owner):
    household = {"cardzo": 1, "people": [{"name": "Zoë"}], "matches": [EVENING, {**EVENING, "players": []}]}
    response = upload(owner, household)
    assert (response.status_code, "Match 2, “players”" in response.text) == (422, True)
    assert not Person.objects.exists()


@pytest.mark.parametrize(
    "fields",
    [
        {"content": "not base 64 é"},
        {"content": pack(sample("standard.csv"))[:-12]},
        {"content": ""},
        {"scoringMode": "<b>"},
        {"targetScore": "9" * 5000},
        {"title": "x" * 81},
        {"day": "0001-01-01"},
        {"token": ""},
    ],
    ids=lambda fields: next(iter(fields)),
)
def test_a_damaged_form_gets_a_message(owner, fields):
    assert confirm(owner, upload(owner, sample("standard.csv")), **fields).status_code == 422
    assert not Match.objects.exists()


def test_packed_content_cannot_swell_past_the_limit(owner):
    assert "did not come back whole" in post(owner, reverse("import"), {"content": pack(bytes(2**26))}).text


def test_a_sheet_of_the_greatest_size_travels_through_the_form(owner, group):
    sheet = sample("standard.csv").ljust(2 * 2**20, b"\n")
    assert "up to 2 MB" in upload(owner, sheet + b"\n").text
    bring_in(owner, sheet)
    assert winners(group.matches.get()) == ["Anna"]


def test_imports_are_counted(owner, monkeypatch):
    monkeypatch.setitem(limits.PER_HOUR, "imports", 1)
    assert [upload(owner, EVENING).status_code for _ in range(2)] == [200, 429]


@pytest.mark.parametrize(
    ("sheet", "warning"),
    [
        ("Date,Anna,Ben\nFri 18 Dec,40,0\nFri 18 Dec,0,35", "No date in column A (Date) has a year"),
        ("Round,Anna,Ben\n1,40,0\n2,0,35\n3,90,35", "In row 4, several players score or none does"),
        ("Game,Anna,Ben\n1,40,0\n1,0,20\n2,0,300", "Row 3, column A (Game): This number repeats"),
    ],
)
def test_the_preview_names_what_it_had_to_settle(owner, sheet, warning):
    assert warning in owner.post("/import/", {"token": "a-new-token", "text": sheet}).text
