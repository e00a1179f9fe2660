"""How much the readers take."""

from ..rules import Refused
from ..rules.messages import Sentence
from ..text.transfer.files import NAMED_TOO_LARGE

MB = 2**20
MAX_SHEET = 2 * MB
MAX_UNPACKED = 20 * MB
MAX_MATCH = 64 * MB  # the most that is held in memory at once
MAX_FILE = 500 * MB
MAX_DEPTH = 7  # household, matches, match, deals, deal, entries, cards
MAX_ROWS = 5000  # room for every deal, a subtotal under each, and a title
MAX_COLUMNS = 100


def check_size(size: int, limit: int, what: Sentence | str) -> None:
    """`what` is the refusal, or a program's own name for what it measures."""
    if size <= limit:
        return
    if isinstance(what, Sentence):
        raise Refused(what(limit=limit // MB))
    raise Refused(NAMED_TOO_LARGE(what=what, limit=limit // MB))
