import copy
import json

import pytest

from scoresheet.rules import Deal, Method, Refused, check_entry
from scoresheet.rules.messages import Language, Sentence, any_of, grouped, joined, packed, term, unpacked

from ..evenings import sheet

HOLDS = Sentence("test_holds", "%(names)s holds %(what)s.", "%(names)s hold %(what)s.")


class Shouting(Language):
    def gettext(self, text):
        return text.upper().replace(")S", ")s").replace("(FIRST)", "(first)").replace("(LAST)", "(last)")

    def ngettext(self, one, many, count):
        return "%(what)s: %(names)s!"

    def grouped(self, number):
        return f"{number:_}"


MESSAGE = HOLDS(names=["Anna", "Ben", "100%"], count=3, what=any_of([term("Skip"), grouped(2000)]))


def test_a_message_reads_as_english():
    assert MESSAGE == "Anna, Ben and 100% hold Skip or 2,000."


def test_another_language_reaches_every_part_but_the_names():
    assert MESSAGE.worded(Shouting()) == "SKIP OR 2_000: Anna, Ben AND 100%!"


@pytest.mark.parametrize("keep", [copy.deepcopy, lambda each: unpacked(json.loads(json.dumps(packed(each))))])
def test_a_message_that_was_kept_can_still_be_translated(keep):
    kept = keep(joined(["", MESSAGE, term("Done.")]))
    assert kept.worded(Shouting()) == "SKIP OR 2_000: Anna, Ben AND 100%! DONE."


def test_a_code_has_one_wording():
    with pytest.raises(ValueError, match="test_holds"):
        Sentence("test_holds", "Something else")


def test_a_refusal_is_a_code_with_values():
    with pytest.raises(Refused) as refused:
        check_entry(Deal(Method.OWN_HAND, 0, frozenset({0, 1, 2}), {1: 5}), sheet("Anna Ben Cara"))
    assert (refused.value.code, refused.value.values) == ("no_hand", {"names": ["Cara"]})
    assert str(refused.value) == "No hand for Cara yet. Enter 0 if it was worth nothing."
