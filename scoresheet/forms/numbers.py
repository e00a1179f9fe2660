"""Numbers as people type them."""

import re

from ..rules import Refused
from ..rules.messages import grouped
from ..rules.refusals import NEGATIVE, NOT_WHOLE, TOO_HIGH
from ..rules.sheet import MAX_POINTS
from ..rules.words import quoted
from ..text.refusals import BLANK_NUMBER, NO_ID, NOT_A_NUMBER


def whole_number(text: str, what: str, seat: int | None = None) -> int:
    """`what` names the field in a refusal: "Ben's hand"."""
    text = text.strip().removeprefix("+")
    if text.isdecimal() and len(text) < 20 and int(text) <= MAX_POINTS:
        return int(text)
    if not text:
        cause = BLANK_NUMBER(what=what)
    elif text.isdecimal():
        cause = TOO_HIGH(what=what, most=grouped(MAX_POINTS))
    elif re.match(r"[-−–]\s*[\d.,]", text):
        cause = NEGATIVE(what=what)
    else:
        cause = (NOT_WHOLE if re.fullmatch(r"\d*[.,/]\d*", text) else NOT_A_NUMBER)(
            what=what, value=quoted(text)
        )
    raise Refused(cause, seat=seat)


def row_id(text: str) -> int:
    """The id of a player or a change, from a hidden field."""
    if not (text.isdecimal() and len(text) < 18):
        raise Refused(NO_ID())
    return int(text)


def row_ids(text: str) -> list[int]:
    """Ids with commas between them."""
    return [row_id(each) for each in text.split(",") if each]
