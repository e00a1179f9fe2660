import json
import os
import subprocess
import sys
from pathlib import Path

import pytest

from .scoring import refusal, result, run, standings

EVENING = {
    "cardzo": 1,
    "settings": {"scoringMode": "ownHandCounts", "wildValue": 40},
    "players": [{"name": "Anna"}, {"name": "Ben"}, {"name": "Eve", "startingScore": 34, "left": False}],
    "deals": [
        {"method": "winnerCollects", "out": "Anna", "absent": ["Eve"], "entries": {"Anna": 34}},
        {"method": "ownHandCounts", "out": "Ben", "entries": {"Anna": ["wild", "7"], "Eve": 12}},
    ],
    "endedEarly": False,
    "abandoned": False,
}
TEXT = json.dumps(EVENING)
RIGHT = [("Ben", 0), ("Eve", 46), ("Anna", 81)]


def edited(old, new):
    assert old in TEXT
    return TEXT.replace(old, new, 1)


def test_the_json_report():
    assert result(EVENING) == {
        "finished": False,
        "countedDeals": 2,
        "winners": [],
        "standings": [
            {"player": "Ben", "total": 0, "rank": 1},
            {"player": "Eve", "total": 46, "rank": 2},
            {"player": "Anna", "total": 81, "rank": 3},
        ],
        "flags": [{"deal": 1, "flag": "otherMethod"}],
    }


def test_the_text_report():
    assert run(EVENING, "--set", "roundLimit=2")[0].splitlines() == [
        " 1  Ben       0",
        " 2  Eve      46",
        " 3  Anna     81",
        "Ben wins after 2 deals.",
        "otherMethod: deal 1",
    ]


def test_set_is_repeatable_and_takes_on_and_off():
    options = ("--set", "wildValue=100", "--set", "rescoreHands=on", "--set", "stacking=off")
    assert standings(EVENING, *options) == [("Ben", 34), ("Eve", 46), ("Anna", 107)]


@pytest.mark.parametrize(
    ("setting", "says"),
    [
        ("targetScore=125", "100 to 1000 in steps of 50"),
        ("targetScore", "KEY=VALUE"),
        ("target=300", "no setting “target”"),
        ("edition=noMercyBoxed", "Deal 2"),
    ],
)
def test_a_bad_override_is_refused(setting, says):
    assert says in refusal(EVENING, "--set", setting)


@pytest.mark.parametrize(
    "content",
    [
        edited('"Eve": 12', '"Eve": 12, "Ben": 0'),
        edited('"out": "Ben"', '"out": "ben "'),
        edited('"cardzo": 1', '"cardzo": 1, "notes": ["fun"], "playedAt": "Sunday"'),
        TEXT.encode("utf-16"),
        TEXT.encode("utf-8-sig"),
        f"```json\n{TEXT}\n```\n",
    ],
)
def test_what_changes_nothing(content):
    assert standings(content) == RIGHT


@pytest.mark.parametrize(
    ("old", "new", "says"),
    [
        ('"cardzo": 1', '"cardzo": 3', "“cardzo”: Expected 1 or 2"),
        ('"cardzo": 1', '"cardzo": true', "“cardzo”: Expected a whole number, not true"),
        ('"cardzo": 1, ', "", "“cardzo” is missing"),
        ('"wildValue": 40', '"wildValue": 42', "“settings”: wildValue (Wild value) must be"),
        ('"wildValue": 40', '"wildValue": 40.0', "“settings”: wildValue"),
        ('"wildValue": 40', '"jumpIn": 1', "“settings”: jumpIn"),
        ('"wildValue": 40', '"wilds": 40', "“settings”: There is no setting “wilds”"),
        ('{"name": "Ben"}', '{"name": " anna"}', "“players”: anna is at the table twice"),
        ('{"name": "Ben"}', '"Ben"', "Player 2: Expected an object"),
        ('{"name": "Ben"}', '{"name": ""}', "Player 2, “name”: A name cannot be blank"),
        ('{"name": "Ben"}', '{"name": "B\\ud800"}', "“players”, item 2, “name”: “B�” holds"),
        ('{"name": "Ben"}', '{"name": "Ben", "members": ["Anna", "Bo"]}', "Anna is at the table twice"),
        ('"startingScore": 34', '"startingScore": -1', "Eve's starting score cannot be negative"),
        ('"startingScore"', '"starting_score"', "Player 3: There is no key “starting_score”. Did you mean"),
        ('"left": false', '"left": "no"', "Player 3, “left”: Expected true or false"),
        ('"method": "winnerCollects", ', "", "Deal 1: The key “method” is missing"),
        ('"winnerCollects"', '["winnerCollects"]', "Deal 1, “method”: Expected winnerCollects or"),
        ('"out": "Anna"', '"out": null', "Deal 1: Say who went out"),
        ('"out": "Ben"', '"out": "Bob"', "Deal 2, “out”: “Bob” is not one of the players"),
        ('["Eve"]', '["Eve", "Ben"]', "Deal 1: At least two players"),
        ('{"Anna": 34}', '{"Eve": 34}', "Deal 1: Eve was not dealt in"),
        ('{"Anna": 34}', '{"Anna": 34, "Ben": 2}', "Deal 1: Anna's number counts all hands"),
        ('"Eve": 12', '"Eve": 12, "Eve": 13', "“deals”, item 2, “entries”: The key “Eve” is there twice"),
        ('"Eve": 12', '"Eve": 12, "eve": 13', "Deal 2, “entries”: “eve” has two entries"),
        ('"Eve": 12', '"Eve": 12, "Ben": 5', "Deal 2: Ben went out"),
        ('"Eve": 12', '"Eve": true', "Deal 2, entry of “Eve”: Expected a whole number"),
        ('"Eve": 12', '"Eve": 1.5', "Deal 2, entry of “Eve”: Expected a whole number"),
        ('"Eve": 12', '"Eve": "12"', "Deal 2, entry of “Eve”: Expected a whole number"),
        ('"Eve": 12', '"Eve": NaN', "“deals”, item 2, “entries”, “Eve”: NaN is not a number"),
        ('"Eve": 12', '"Eve": -12', "Deal 2: Eve's number cannot be negative"),
        ('"Eve": 12', '"Eve": "mercy"', "Deal 2: Classic has no mercy rule"),
        pytest.param('"Eve": 12', '"Eve": ' + "9" * 5000, "Line 1: A number is too long", id="digits"),
        pytest.param('"Eve": 12', '"Eve": ' + "[" * 100_000, "Line 1: This is nested deeper", id="depth"),
        ('"wild"', '"flip"', "Deal 2: Classic has no card “Flip”"),
        ('"7"', "7", "Deal 2, entry of “Anna”: Expected text in quotes, not 7"),
        ('"abandoned": false}', '"abandoned": false', "This is not JSON"),
        ('"abandoned": false', '"startedAt": "0001-01-01T00:00+09:00"', "“startedAt”: Expected a date"),
        ('"abandoned": false', '"lifted": {"format": 3}', "“lifted”: format"),
    ],
)
def test_a_broken_file_gets_one_line_that_names_the_place(old, new, says):
    assert says in refusal(edited(old, new))


def test_brackets_in_a_name_are_no_nesting():
    name = '[[[[[[[["{'
    assert standings(TEXT.replace('"Ben"', json.dumps(name)))[0] == (name, 0)


def test_a_match_holds_2000_deals():
    assert result({**EVENING, "deals": EVENING["deals"] * 1000})["finished"]
    assert "up to 2,000 deals, and this has 2,002" in refusal({**EVENING, "deals": EVENING["deals"] * 1001})


def test_a_household_file_gives_each_match():
    second = {**EVENING, "deals": []}
    reports = result({"cardzo": 1, "people": [], "matches": [EVENING, second]})
    assert [report["countedDeals"] for report in reports] == [2, 0]
    broken = {"cardzo": 1, "people": [], "matches": [EVENING, json.loads(edited("12", "-12"))]}
    assert refusal(broken).startswith("Match 2: Deal 2: Eve's number")


def test_the_real_command_makes_no_database_and_fails_in_one_line(tmp_path):
    def score(name, text=""):
        environment = {**os.environ, "CARDZO_DATA_DIR": str(tmp_path), "PYTHONIOENCODING": "ascii"}
        environment["DJANGO_SETTINGS_MODULE"] = "cardzo.settings"
        command = [sys.executable, str(Path(__file__).parents[2] / "manage.py"), "score", name]
        return subprocess.run(command, input=text.encode(), capture_output=True, env=environment)

    good, broken = score("-", TEXT.replace("Ben", "Zoë")), score(str(tmp_path / "missing.json"))
    assert (good.returncode, good.stderr, good.stdout.split()[:3]) == (0, b"", [b"1", rb"Zo\xeb", b"0"])
    assert (broken.returncode, broken.stdout, len(broken.stderr.splitlines())) == (1, b"", 1)
    assert list(tmp_path.rglob("*.sqlite3")) == []
