"""Files that Cardzo does not read, known well enough to say what they are."""

import re

from ..rules import Refused
from ..rules.messages import joined
from ..text.transfer.files import BG_STATS, COMPRESSED, DATABASE, KINDS_READ, OLD_EXCEL, PDF, PICTURE

_SIGNATURES = {
    b"\xd0\xcf\x11\xe0": OLD_EXCEL,
    b"%PDF": PDF,
    b"\x89PNG": PICTURE,
    b"\xff\xd8\xff": PICTURE,
    b"SQLite format": DATABASE,
    b"\x1f\x8b": COMPRESSED,
}
_BG_STATS_LISTS = [re.compile(rf'"{key}"\s*:\s*\[') for key in ("plays", "games", "players")]
_OUR_KEY = re.compile(r'"cardzo"\s*:')


def check_signature(data: bytes) -> None:
    for start, what in _SIGNATURES.items():
        if data.startswith(start):
            raise Refused(joined([what(), KINDS_READ()]))


def check_not_foreign(text: str) -> None:
    """Goes by the keys of this JSON without parsing it, as another app's file may break Cardzo's limits."""
    if not _OUR_KEY.search(text) and all(key.search(text) for key in _BG_STATS_LISTS):
        raise Refused(BG_STATS())
