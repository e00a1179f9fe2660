"""The twin takes and refuses the same names and settings as Python, in the same words."""

import json
import sys
import unicodedata
from itertools import compress, product
from operator import eq

import pytest

from scoresheet.rules import (
    EDITIONS,
    LIST_SETTINGS,
    MAX_DEALS,
    Adjustment,
    HouseRules,
    Seat,
    Sheet,
    check_sheet,
)
from scoresheet.rules.adjustments import MAX_ADJUSTMENTS
from scoresheet.rules.names import check_distinct, clean_name, fold, spelling
from scoresheet.rules.settings import find_setting, settings_of
from scoresheet.rules.words import printable
from scoresheet.scoring import deal_of
from scoresheet.text.names import isolated

from .mistakes import JOKER
from .node import in_node
from .readings import Reader

SCOTLAND = "🏴\U000e0067\U000e0062\U000e0073\U000e0063\U000e0074\U000e007f"
ENGLAND = "🏴\U000e0067\U000e0062\U000e0065\U000e006e\U000e0067\U000e007f"
NAMES = (
    *(
        "Anna",
        " an  NA\t",
        "Ａｎｎａ",
        "𝐀𝐧𝐧𝐚",
        "An\u200bna",
        "\u202eAnna\ufeff",
        "An\x1fna",
        "An\x85na",
        "An\xa0na",
    ),
    *("Zoë", "Zoe\u0308", "Zoe", "Weiß", "WEISS", "WEIẞ", "ﬁnn", "Finn", "O'Neil", "O’Neil", "O´Neil"),
    *(
        "İpek",
        "ipek",
        "Ipek",
        "ıpek",
        "ΟΔΥΣΣΕΥΣ",
        "Οδυσσευς",
        "ᾼ",
        "ᾳ",
        "ᏣᎳᎩ",
        "ꮳꮃꭹ",
        "ǅ",
        "ǆ",
        "Jo-Jo",
        "Jo–Jo",
    ),
    *(
        "שרה",
        "علي",
        "Ben؟",
        "١٢٣",
        "지민",
        "\u110c\u1175\u1106\u1175\u11ab",
        "❤",
        "❤\ufe0f",
        "👩‍👧",
        SCOTLAND,
        ENGLAND,
    ),
    *("", "  ", "\u200d", "\u3164", "\u2800", "\U000e0067", "A\x00", "A\x7f", "A\ud800", "A\uffff"),
    *(
        "x" * 40,
        "x" * 41,
        "🂡" * 40,
        "🂡" * 41,
        "e\u0301" * 40,
        "e" + "\u0301" * 159,
        "e" + "\u0301" * 160,
        "<b>&",
        "100%(name)s",
    ),
)
TEXTS = (
    "",
    " ON ",
    "false",
    "0",
    "2",
    "050",
    "\x1c500\x85",
    "\ufeff500",
    "٥٠٠",
    "-5",
    "5.0",
    "1e2",
    "²",
    "9" * 10,
)
VALUES = (
    None,
    True,
    False,
    0,
    1,
    2,
    35,
    500,
    1001,
    -50,
    2.5,
    "on",
    "500",
    "flip",
    "x" * 50,
    [],
    {},
    ["Sing"],
    [JOKER],
)

tried = Reader().tried


def both(question, in_python, cases):
    cases = list(cases)
    twins = in_node("input.js", {"question": question, "cases": cases})
    for case, twin in zip(cases, twins, strict=True):
        # As text, since Python holds True equal to 1.
        assert json.dumps(twin) == json.dumps(in_python(*case)), case
    return twins


def refusals_in(answers):
    return {answer[1] for answer in answers if isinstance(answer, list) and answer[0] == "refused"}


def as_a_name(typed):
    return [tried(clean_name, typed), fold(typed), spelling(typed), isolated(typed), printable(typed)]


def test_awkward_names_are_cleaned_and_folded_alike():
    answers = both("name", as_a_name, ([name] for name in NAMES))
    assert refusals_in(cleaned for cleaned, *_ in answers) == {"unshowable_name", "long_name", "blank_name"}


def test_the_same_names_are_one_person():
    answers = both(
        "joining", lambda name, seated: tried(check_distinct, [name], [seated]), product(NAMES, NAMES)
    )
    refused = {pair for pair, answer in zip(product(NAMES, NAMES), answers, strict=True) if answer}
    assert refused > {("Weiß", "WEISS"), ("İpek", "ipek"), ("ΟΔΥΣΣΕΥΣ", "Οδυσσευς"), ("O'Neil", "O’Neil")}
    assert refused.isdisjoint({("Zoë", "Zoe"), ("ıpek", "ipek"), (SCOTLAND, ENGLAND)})


@pytest.mark.drill
def test_every_character_that_both_know_is_read_alike():
    """Python and Node may have different versions of Unicode."""
    chars = [
        char for char in map(chr, range(sys.maxunicode)) if unicodedata.category(char) not in ("Cn", "Co")
    ]
    in_both = in_node("input.js", {"question": "isKnown", "cases": [[char] for char in chars]})
    known = list(compress(chars, in_both))
    assert len(known) > 140_000
    both("name", as_a_name, ([char] for char in known))
    both("decimal", lambda char: int(char) if char.isdecimal() else None, ([char] for char in known))


def test_every_setting_of_every_box_is_checked_parsed_and_shown_alike():
    def in_python(edition, key, texts, values):
        setting = find_setting(key, EDITIONS[edition])

        def shown(read, sent):
            return [value := read(sent), setting.show(value)]

        return [
            [setting.label, setting.help, setting.default],
            *(tried(shown, setting.parse, text) for text in texts),
            *(tried(shown, setting.check, value) for value in values),
        ]

    cases = [
        [edition.key, key, [*TEXTS, *map(str, setting.allowed)], [*VALUES, *setting.allowed]]
        for edition in EDITIONS.values()
        for key, setting in settings_of(edition).items()
    ]
    cases += [["classic", key, ["[", *map(json.dumps, VALUES)], VALUES] for key in LIST_SETTINGS]
    answers = both("setting", in_python, cases)
    assert refusals_in(answer for setting in answers for answer in setting) > {"not_in_steps", "not_a_choice"}


def test_stored_values_are_compared_as_python_compares_them():
    values = (
        None,
        0,
        5,
        "",
        "5",
        [],
        {},
        [5],
        [5, 5],
        [None],
        {"0": 5},
        JOKER,
        dict(reversed(JOKER.items())),
        [JOKER],
    )
    both("same", eq, product(values, values))


def test_a_sheet_is_too_long_at_the_same_length():
    def in_python(deals, adjustments):
        deal, bonus = deal_of("", "winnerCollects", 1, None, {1: 5, 2: None}), Adjustment(1, "bonus", 5, 0)
        seats = (Seat(1, "Anna"), Seat(2, "Ben"))
        return tried(
            check_sheet, Sheet(HouseRules(), seats, (deal,) * deals, adjustments=(bonus,) * adjustments)
        )

    lengths = [[MAX_DEALS, MAX_ADJUSTMENTS], [MAX_DEALS + 1, 0], [0, MAX_ADJUSTMENTS + 1]]
    answers = both("longSheet", in_python, lengths)
    assert [answer and answer[1] for answer in answers] == [None, "too_many_deals", "too_many_adjustments"]
