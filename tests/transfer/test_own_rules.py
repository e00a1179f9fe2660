"""A table's own rules in match files, household files and CSV."""

import csv
import io
import json

import pytest
from django.urls import reverse

from scoresheet.models import Match
from scoresheet.services import exporting
from scoresheet.services.creating import create_match
from scoresheet.transfer.csv_export import csv_bytes
from scoresheet.transfer.json_export import Outgrown, household_pieces, match_text
from scoresheet.transfer.record import Record
from tests.evenings import scored, sheet, stored
from tests.rules.table import ANNA, BEN, CARA, HALVES, JOKER, THREE, TWO, adjusted, banked, bonus, penalty

from .pages import bring_in, confirm, previewed, upload
from .scoring import refusal, standings, warnings

EVENING = adjusted(
    sheet(
        THREE, [(0, 60, 30), (20, 15, 0), (0, 5, 10)], **HALVES, customCards=[JOKER], tableRules=["=1+1, b"]
    ),
    bonus(ANNA, 10, 0),
    penalty(BEN, 25, 1, "=Forgot, to say Uno"),
    bonus(CARA, 100, 3),
)
TOTALS = [("Cara", 0), ("Anna", 20), ("Ben", 55)]


def written(match):
    return json.loads(match_text(Record(match, "id")))


def as_csv(match=EVENING):
    return csv_bytes(Record(match, "id")).decode("utf-8-sig")


@pytest.mark.parametrize(
    "settings",
    [
        {"exactTarget": "resets"},
        {"finishOnAction": False},
        {"customCards": [JOKER]},
        {"tableRules": ["No phones"]},
        {"edition": "dos"},
        {"hitTwoValue": 40},
    ],
)
def test_a_file_with_own_rules_says_version_2_and_is_refused_if_it_says_1(settings):
    file = written(sheet(TWO, **settings))
    assert (file["cardzo"], file["settings"]) == (2, settings)
    assert f"“{next(iter(settings))}”. The file must say “cardzo”: 2." in refusal(file | {"cardzo": 1})
    assert "Cardzo: needsVersion=2" in as_csv(sheet(TWO, **settings))


def test_a_table_that_took_its_own_rules_back_is_written_as_if_it_never_had_them():
    undone = sheet(TWO, [(5, 0)], exactTarget="ends", finishOnAction=True, customCards=[], tableRules=[])
    assert written(undone) == written(sheet(TWO, [(5, 0)]))
    assert (written(undone)["cardzo"], as_csv(undone)) == (1, as_csv(sheet(TWO, [(5, 0)])))


def test_a_penalty_is_written_by_name_and_needs_version_2():
    file = written(adjusted(sheet(TWO, [(0, 40)]), penalty(BEN, 25, 1, "Late")))
    assert file["adjustments"] == [
        {"player": "Ben", "kind": "penalty", "points": 25, "afterDeal": 1, "note": "Late"}
    ]
    assert standings(file) == [("Ben", 15), ("Anna", 0)]
    assert standings(file, "--set", "scoringMode=ownHandCounts") == [("Anna", 0), ("Ben", 65)]
    assert "“adjustments”. The file must say" in refusal(file | {"cardzo": 1})


@pytest.mark.parametrize(
    ("change", "message"),
    [
        ({"player": "Bob"}, "“player”: “Bob” is not one of the players"),
        ({"kind": "fine"}, "“kind”: Expected penalty or bonus, not “fine”."),
        ({"points": "25"}, "“points”: Expected a whole number"),
        ({"points": -25}, "from 1 to 1000, not “-25”."),
        ({"afterDeal": 4}, "from 0 to 3, not “4”."),
        ({"note": 5}, "“note”: Expected text"),
    ],
)
def test_a_broken_adjustment_is_refused_by_its_place(change, message):
    file = written(EVENING)
    file["adjustments"][1] |= change
    assert (line := refusal(file)).startswith("Adjustment 2")
    assert message in line


def test_a_misspelled_list_of_adjustments_is_not_passed_over():
    file = written(EVENING)
    file["adjustment"] = file.pop("adjustments")
    assert "Did you mean “adjustments”?" in refusal(file)


def test_score_reprices_an_own_card_and_will_not_drop_one_that_is_held():
    file = written(sheet(TWO, [banked(ANNA, ["custom1"], None)], customCards=[JOKER]))
    assert standings(file, "--set", f"customCards={json.dumps([JOKER | {'points': 5}])}")[0] == ("Anna", 5)
    assert "deal 1 holds it" in refusal(file, "--set", "customCards=[]")
    assert "must be a list, not “Joker”" in refusal(file, "--set", "customCards=Joker")


@pytest.mark.parametrize("batch", [1000, 1], ids=["whole", "streamed"])
@pytest.mark.parametrize("own", [adjusted(sheet(TWO), penalty(BEN, 5, 0)), sheet(TWO, edition="flex")])
def test_a_household_file_says_version_2_once_any_match_needs_it(owner, group, monkeypatch, batch, own):
    def exported():
        return json.loads(owner.get(reverse("export_household", args=[group.pk])).getvalue())

    monkeypatch.setattr(exporting, "BATCH_ROWS", batch)
    stored(group, TWO, [(5, 0)])
    assert exported()["cardzo"] == 1
    create_match(group, own)
    assert exported()["cardzo"] == 2
    assert refusal(exported() | {"cardzo": 1}).startswith("Match 2: Version 1 cannot hold")


def test_a_penalty_given_during_a_long_export_is_never_written_under_version_1():
    with pytest.raises(Outgrown):
        "".join(household_pieces({}, [Record(EVENING, "id")], version=1))


def test_the_columns_of_a_csv_add_up_and_no_words_are_a_formula():
    rows = list(csv.reader(io.StringIO(as_csv())))
    assert rows[:9] == [
        ["Deal", "Anna", "Ben", "Cara"],
        ["Bonus of 10", "0", "", ""],
        ["1", "0", "60", "30"],
        ["Penalty of 25: =Forgot, to say Uno", "", "25", ""],
        ["2", "20", "15", "0"],
        ["Landed on the target", "", "-50", ""],
        ["3", "0", "5", "10"],
        ["Bonus of 100", "", "", "-40"],
        ["Total", "20", "55", "0"],
    ]
    assert all(row[0].startswith("Cardzo: ") for row in rows[10:])


def test_a_csv_comes_back_through_the_import_page_and_only_once(client, db):
    preview = upload(client, as_csv())
    assert previewed(preview) == TOTALS
    assert "3 deals · 1 penalty · 2 bonuses" in preview.text
    assert [row.mark for row in preview.context["sheet"].rows[1:6]] == [
        "Bonus",
        "Deal 1",
        "Penalty",
        "Deal 2",
        "Landing",
    ]
    confirm(client, preview)
    again = scored(Match.objects.get()).sheet
    assert [
        (again.names[each.seat], each.points, each.after_deal, each.note) for each in again.adjustments
    ] == [("Anna", 10, 0, ""), ("Ben", 25, 1, "=Forgot, to say Uno"), ("Cara", 100, 3, "")]
    assert again.rules == EVENING.rules
    assert "already here" in bring_in(client, as_csv()).text


def test_a_match_that_has_had_a_penalty_since_is_another_version_of_it(client, db):
    bring_in(client, written(EVENING))
    later = adjusted(EVENING, *EVENING.adjustments, penalty(ANNA, 5, 3))
    assert "another version" in upload(client, written(later)).text


def test_an_edited_csv_counts_its_labels_and_says_where_a_cell_disagrees():
    assert warnings(as_csv()) == ""
    edited = as_csv().replace('Uno",,25,', 'Uno",,30,')
    assert standings(edited) == TOTALS
    assert "Row 4, column C (Ben): This says “30”, but its label says 25" in warnings(edited)
    assert refusal(as_csv().replace('Uno",,25,', 'Uno",25,25,')).startswith("Row 4: A penalty or a bonus has")
    assert refusal(as_csv().replace("Penalty of 25", "Penalty of 2500")).startswith("Row 4: The points")
    assert "newer than this Cardzo" in refusal(as_csv().replace("needsVersion=2", "needsVersion=3"))


def test_a_csv_whose_headings_were_retyped_keeps_its_penalties():
    assert standings(as_csv().replace("Deal,", "ROUND,", 1)) == TOTALS


def test_a_csv_that_lost_its_footer_is_refused_and_not_misread():
    match = adjusted(sheet(TWO, [(0, 60), (20, 0)], **HALVES), penalty(BEN, 25, 1))
    assert "“Penalty of 25” is neither a deal nor a total" in refusal(as_csv(match).partition("Cardzo:")[0])


def test_a_player_may_be_named_like_a_penalty():
    match = adjusted(sheet(["Penalty of 5", "Ben"], [banked(ANNA, 0, None)]), bonus(BEN, 7, 1))
    assert standings(as_csv(match)) == [("Ben", 7), ("Penalty of 5", 0)]
