import pytest

from scoresheet.rules import EDITIONS, HouseRules, Refused
from scoresheet.rules.settings import find_setting

DEFAULTS = {
    "targetScore": 500,
    "roundLimit": 0,
    "scoringMode": "winnerCollects",
    "numberCards": "faceValue",
    "actionCardValue": 20,
    "wildValue": 50,
    "wildDrawFourValue": 50,
    "stacking": False,
    "jumpIn": False,
    "sevenZero": False,
    "drawUntilPlayable": False,
    "unoPenalty": 2,
    "decks": 1,
    "edition": "classic",
    "format": "match",
    "rescoreHands": False,
    "exactTarget": "ends",
    "finishOnAction": True,
}


def test_a_table_that_sets_nothing_plays_classic_to_500():
    rules = HouseRules.checked({})
    assert {key: rules[key] for key in rules.settings} == DEFAULTS
    assert rules.chosen == {}


@pytest.mark.parametrize(
    ("edition", "defaults"),
    [
        ("noMercy", {"targetScore": 500, "stacking": True, "unoPenalty": 4, "sevenZero": False}),
        (
            "noMercyBoxed",
            {"targetScore": 1000, "stacking": True, "sevenZero": True, "drawUntilPlayable": True},
        ),
    ],
)
def test_no_mercy_brings_its_own_defaults(edition, defaults):
    rules = HouseRules.checked({"edition": edition})
    assert {key: rules[key] for key in defaults} == defaults


def test_what_the_table_chose_outlasts_a_change_of_edition_and_the_rest_follows_the_box():
    rules = HouseRules.checked({"stacking": False, "wildDrawFourValue": 75})
    boxed = rules.changed({"edition": "noMercyBoxed"})
    assert (boxed["stacking"], boxed["sevenZero"]) == (False, True)
    assert "wildDrawFourValue" not in boxed.settings
    assert boxed.changed({"edition": None}) == rules


@pytest.mark.parametrize(
    ("key", "least", "most", "step"),
    [
        ("targetScore", 100, 1000, 50),
        ("roundLimit", 0, 30, 1),
        ("actionCardValue", 0, 50, 5),
        ("wildValue", 0, 100, 5),
        ("wildDrawFourValue", 0, 100, 5),
        ("skipEveryoneValue", 0, 100, 5),
        ("mercyBonus", 0, 500, 50),
        ("unoPenalty", 0, 10, 1),
        ("decks", 1, 2, 1),
    ],
)
def test_a_number_is_taken_only_on_its_range_and_step(key, least, most, step):
    def taken(value):
        try:
            return HouseRules.checked({key: value})[key] == value
        except Refused:
            return False

    assert list(filter(taken, range(-50, 1101))) == list(range(least, most + 1, step))


@pytest.mark.parametrize(
    ("blob", "message"),
    [
        ({"targetScore": 525}, r"targetScore \(Play to\) must be .* 100 to 1000 in steps of 50, not “525”"),
        ({"targetScore": 500.0}, "not “500.0”"),
        ({"targetScore": "500"}, "not the text “500”"),
        ({"targetScore": None}, "not null"),
        ({"targetScore": [500]}, "not a list"),
        ({"roundLimit": True}, "roundLimit .* 0 to 30, not true"),
        ({"decks": True}, "decks .* 1 or 2"),
        ({"stacking": 1}, "stacking .* on or off"),
        ({"stacking": "on"}, "not the text “on”"),
        ({"scoringMode": "lowest"}, "winnerCollects or ownHandCounts, not “lowest”"),
        ({"edition": "tres"}, "edition .* classic, classic112, flip, .*not “tres”"),
        ({"edition": {}}, "not an object"),
        ({"format": "knockout"}, "knockout only when scoringMode is ownHandCounts"),
        ({"TargetScore": 500}, "no setting “TargetScore”. The settings are .*targetScore"),
        ({"line\nbreak" * 20: 1}, r"no setting “line�break.{30}…”"),
    ],
)
def test_a_refusal_names_the_setting_and_what_it_allows(blob, message):
    with pytest.raises(Refused, match=message):
        HouseRules.checked(blob)


@pytest.mark.parametrize(
    ("key", "text", "value"),
    [
        ("stacking", "on", True),
        ("stacking", " OFF ", False),
        ("stacking", "true", True),
        ("targetScore", " 750", 750),
        ("format", "openEnded", "openEnded"),
    ],
)
def test_a_setting_is_read_from_text(key, text, value):
    assert find_setting(key).parse(text) == value


@pytest.mark.parametrize("text", ["", "-500", "500.0", "5e2", "²", "9" * 5000, "on"])
def test_text_that_is_no_target_is_refused(text):
    with pytest.raises(Refused, match="targetScore"):
        find_setting("targetScore").parse(text)


@pytest.mark.parametrize("edition", EDITIONS)
def test_every_setting_has_a_label_a_line_of_help_and_a_default_that_it_allows(edition):
    for setting in HouseRules.checked({"edition": edition}).settings.values():
        assert setting.label[0].isupper()
        assert setting.help.endswith(".")
        assert setting.check(setting.default) == setting.default


def test_a_price_is_labelled_by_the_cards_of_the_edition_in_play():
    assert find_setting("actionCardValue").label == "Skip, Reverse and Draw Two value"
    assert (
        find_setting("actionCardValue", EDITIONS["flip"]).label == "Skip, Draw Five, Reverse and Flip value"
    )
