"""Sheets whose likeliest reading is not the plain one: who wins, where totals restart, and which year."""

from datetime import date, datetime

import pytest

from scoresheet.rules import replay
from scoresheet.transfer.asking import asking
from scoresheet.transfer.choices import Choices
from scoresheet.transfer.reading import open_file
from scoresheet.transfer.weighing import weigh

from .pages import change, upload
from .scoring import workbook

RUMMY = "Rummy / Al,Bo,Cy / 145,20,60 / 115,80,0 / 60,135,40 / 190,0,55"
FIRST, SECOND = "300,0,0 / 0,50,0 / 220,0,0", "0,280,0 / 70,0,0 / 0,240,0"


def text(rows):
    return rows.replace(" / ", "\n")


def read(rows, /, **answers):
    return weigh(open_file(text(rows).encode()).content.lines, Choices(answers=answers), date(2026, 3, 1))


def open_question(weighing):
    return next((question for question in weighing.questions if not question.answer), None)


def leaders(weighing):
    assert (open_question(weighing), weighing.refusal) == (None, None)
    return [(line.seat.name, line.total) for sheet in weighing.result for line in replay(sheet).standings[:1]]


def described(weighing):
    return [(draft.record.title, str(draft.record.started_at.date())) for draft in weighing.drafts]


def test_rows_with_nobody_on_0_ask_who_wins():
    assert open_question(read(RUMMY)).key == "scoringMode"
    assert leaders(read(RUMMY, scoringMode="winnerCollects")) == [("Al", 510)]


def test_one_such_row_gets_a_warning():
    [draft] = read("Al,Bo,Cy / 0,20,60 / 115,80,0 / 60,35,40").drafts
    assert draft.warnings == ("Nobody goes out on 0 in row 4. Check who gets the points.",)


@pytest.mark.parametrize("verdict", ["Al wins!", "Winner,Al,", ",Winner: al", ",Al won by miles"])
def test_a_named_winner_that_disagrees_is_asked_about(verdict):
    sheet = f"Round,Al,Bo / 1,0,120 / 2,40,0 / 3,0,20 / 4,0,370 / {verdict}"
    assert "Row 6 says that Al won" in asking(open_question(read(sheet))).reason
    assert leaders(read(sheet, scoringMode="ownHandCounts")) == [("Al", 40)]
    [overruled] = read(sheet, scoringMode="winnerCollects").drafts
    assert overruled.warnings == ("Row 6 says that Al won, but the scores do not.",)


def test_a_named_winner_that_agrees_is_no_question_and_no_title():
    weighing = read(f"Mum,Dad,Tom / {FIRST} / Mum wins! / {SECOND} / Dad wins!")
    assert leaders(weighing) == [("Mum", 520), ("Dad", 520)]
    assert (weighing.warnings, [draft.record.title for draft in weighing.drafts]) == ([], ["", ""])


def test_a_winner_column_may_name_the_best_score(owner):
    page = upload(
        owner, text("Al,Bo,Cy,Winner / 145,20,60,Al / 115,80,0,Al / 60,135,40,Bo / 190,0,55,Al")
    ).text
    assert ("Al wins" in page, "went out, but" in page, "other method" in page) == (True, False, False)


@pytest.mark.parametrize(
    ("rows", "best"),
    [
        (
            "200,0,0 / 200,90,0 / 200,90,45 / 510,90,45 / "
            "0,120,0 / 60,120,0 / 60,330,0 / 60,330,70 / 60,530,70",
            (510, 530),
        ),
        ("80,0,0 / 80,30,0 / 80,30,45 / 210,30,45 / 0,120,0 / 60,120,0 / 60,120,70 / 60,205,70", (210, 205)),
        ("60,0,0 / 60,30,0 / 110,30,0 / 0,50,0 / 20,50,0 / 20,105,0", (110, 105)),
        ("60,, / 60,30, / 110,30, / ,50, / 20,50, / 20,105,", (110, 105)),
    ],
)
def test_running_totals_may_start_again_with_no_gap(rows, best):
    sheet = f"Mum,Dad,Tom / {rows}"
    assert "running" in open_question(read(sheet)).options
    assert leaders(read(sheet, rows="running", blanks="zero", **{"split-fall": "all"})) == [
        ("Mum", best[0]),
        ("Dad", best[1]),
    ]


def test_a_new_match_starts_after_the_win_though_the_fall_shows_later():
    weighing = read("Mum,Dad,Tom / 200,, / ,90, / 510,, / ,120, / 60,, / ,530,", rows="running")
    assert [len(sheet.deals) for sheet in weighing.result] == [3, 3]


def test_a_fall_that_is_refused_says_how_to_start_a_match():
    assert "“New match”" in str(read("Mum,Dad / 100, / ,90 / 210, / ,50", rows="running").refusal)


@pytest.mark.parametrize(
    "sheet",
    [
        "Round,Mum,Dad,Tom / 2019,,, / 1,300,0,0 / 2,0,50,0 / 3,220,0,0 / "
        "2020,,, / 1,0,280,0 / 2,70,0,0 / 3,0,240,0",
        f"Mum,Dad,Tom / 2019 / {FIRST} / 2020 / {SECOND}",
        f"2019 / Mum,Dad,Tom / {FIRST} / 2020 / {SECOND}",
        "Year,Mum,Dad,Tom / 2019,300,0,0 / ,0,50,0 / ,220,0,0 / 2020,0,280,0 / ,70,0,0 / ,0,240,0",
        "Year,Mum,Dad,Tom,Winner / 2019,520,340,220,Mum / 2020,410,520,100,Dad",
    ],
)
def test_a_year_dates_and_names_its_match(sheet):
    weighing = read(sheet)
    assert leaders(weighing) == [("Mum", 520), ("Dad", 520)]
    assert described(weighing) == [("2019", "2019-07-01"), ("2020", "2020-07-01")]
    assert weighing.warnings == [
        "“2019” and “2020” have no day, so each match’s day is a guess. Check “Played on”."
    ]


def test_so_does_a_month():
    weighing = read("Date,Mum,Dad,Winner / Dec 2019,512,340,Mum / Aug 2020,410,530,Dad")
    assert described(weighing) == [("Dec 2019", "2019-12-15"), ("Aug 2020", "2020-08-15")]


@pytest.mark.parametrize(
    ("title", "day"),
    [("Christmas 2019", "2019-07-01"), ("Marathon 2019", "2019-07-01"), ("UNO 2026", "2026-03-01")],
)
def test_so_does_a_title(title, day):
    weighing = read(f"{title} / Mum,Dad,Tom / {FIRST}")
    assert (described(weighing), "is a guess" in weighing.warnings[0]) == ([(title, day)], True)


@pytest.mark.parametrize("title", ["First to 2000", "UNO 2077"])
def test_these_are_no_years(title):
    assert read(f"{title} / Mum,Dad,Tom / {FIRST}").drafts[0].record.started_at is None


def test_a_year_column_completes_the_dates_beside_it():
    weighing = read("Year,Date,Mum,Dad,Winner / 2019,14 March,512,340,Mum / 2020,2 May,410,530,Dad")
    assert [day for _, day in described(weighing)] == ["2019-03-14", "2020-05-02"]


def test_a_total_as_high_as_a_year_is_a_total():
    assert leaders(read("Mum,Dad / 1800, / ,90 / 2019, / ,200", rows="running")) == [("Mum", 2019)]


def test_the_question_about_blanks_says_who_was_away_when_and_what_each_answer_gives():
    question = open_question(read("Mum,Dad,Tom,Zoe / 0,9,,4 / 7,,,3 / 5,8,0,2 / 3,6,9, / ,0,4,1"))
    assert (
        asking(question).reason
        == "Tom may have been away for rows 2 and 3. Mum may have been away for row 6."
    )
    assert set(question.results) == {"mixed", "zero", "absent"}


def test_a_day_is_shown_once_and_without_a_time(owner):
    titled = upload(owner, text(f"Uno 14 March 2021 / Mum,Dad,Tom / {FIRST}"))
    assert "<bdi>Uno 14 March 2021</bdi>" in titled.text
    assert "Uno 14 March 2021 · 15 Mar 2021" in change(owner, titled, day="2021-03-15").text
    book = workbook(Uno=[["Date", "Mum", "Dad"], [datetime(2023, 1, 1), 40, 0]])
    assert "<bdi>2023-01-01</bdi>" in upload(owner, book).text
