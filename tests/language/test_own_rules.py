"""A table's own rules hold no text outside the catalogue, but for what the table has typed."""

import pytest

from scoresheet import access
from scoresheet.rules import EDITIONS
from tests.evenings import FOUR, OWN_HAND, post, stored
from tests.test_own_rules import JOKER, card, line

from .reader import Reader

pytestmark = pytest.mark.usefixtures("made_up_language")
OWN = {"customCards": [JOKER], "tableRules": ["Sing"], "finishOnAction": False, "exactTarget": "halves"}


def test_the_forms_their_refusals_the_log_and_how_we_play(group):
    reader = Reader(f"{FOUR} Joker Bomb Sing Dance", {access.HOUSEHOLDS_COOKIE: group.key})
    url = stored(group, **OWN).get_absolute_url()
    cards = [card("Bomb"), card("Bomb", "1"), card("Joker", "", "1"), card("Dance", "1", "1", "custom1")]
    lines = [line(""), line("Dance"), line("Bomb", "Sing"), line("", "Bomb", "remove")]
    for fields in ({"own_card": "custom1"}, *cards, card(key="custom1", do="remove"), *lines):
        post(reader, f"{url}rules", fields, follow=True)
    for path in (f"{url}log", "/start", "/start/rules?own_line="):
        reader.get(path)
    for edition in EDITIONS:
        reader.get(
            stored(group, edition=edition, scoringMode=OWN_HAND, **OWN).get_absolute_url() + "our-rules"
        )
    reader.assert_all_was_translated()
