import copy
import json

import pytest

from scoresheet.rules import Deal, Method, Refused, check_entry
from scoresheet.rules.messages import Language, Sentence, any_of, grouped, joined, packed, term, unpacked
from scoresheet.rules.refusals import TOO_MANY_COPIES

from ..evenings import sheet


class Shouting(Language):
    def gettext(self, text):
        return text.upper().replace(")S", ")s").replace("(FIRST)", "(first)").replace("(LAST)", "(last)")

    def ngettext(self, one, many, count):
        return "%(card)s: %(tapped)s!"

    def grouped(self, number):
        return f"{number:_}"


MESSAGE = TOO_MANY_COPIES(tapped=[4, 5, "100%"], count=3, card=any_of([term("Skip"), grouped(2000)]))


def test_a_message_reads_as_english():
    assert MESSAGE == "That is 4, 5 and 100% × Skip or 2,000, and only 3 are in play."


def test_another_language_reaches_every_part_but_plain_values():
    assert MESSAGE.worded(Shouting()) == "SKIP OR 2_000: 4, 5 AND 100%!"


@pytest.mark.parametrize("keep", [copy.deepcopy, lambda each: unpacked(json.loads(json.dumps(packed(each))))])
def test_a_message_that_was_kept_can_still_be_translated(keep):
    kept = keep(joined(["", MESSAGE, term("Done.")]))
    assert kept.worded(Shouting()) == "SKIP OR 2_000: 4, 5 AND 100%! DONE."


def test_a_code_has_one_wording():
    with pytest.raises(ValueError, match="too_many_copies"):
        Sentence("too_many_copies", "Something else")


def test_a_refusal_is_a_code_with_values():
    with pytest.raises(Refused) as refused:
        check_entry(Deal(Method.OWN_HAND, 0, frozenset({0, 1, 2}), {1: 5}), sheet("Anna Ben Cara"))
    assert (refused.value.code, refused.value.values) == ("no_hand", {"names": ["Cara"]})
    assert str(refused.value) == "No hand for Cara yet. Enter 0 if it was worth nothing."
