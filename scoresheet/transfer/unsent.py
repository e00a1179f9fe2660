"""The part of an evening's file that holds what its phone had not sent."""

import re
from typing import NamedTuple

from ..rules import MAX_DEALS
from ..rules.messages import grouped
from ..text.transfer.unsent import NOT_A_REQUEST, TOO_MANY_REQUESTS
from .strict_json import Node

MOST_REQUESTS = 2 * MAX_DEALS
_MOST_FIELDS = 200
_ENCODED = re.compile(r"(?:[\w*.~+=&-]|%(?!00)[0-9A-Fa-f]{2})+", re.ASCII)


class Unsent(NamedTuple):
    """Of one match."""

    uid: str
    saved_at: int  # by the phone's clock, in seconds
    requests: list[str]  # the fields of each, encoded as the phone would have posted them then


def read_unsent(root: Node) -> list[Unsent]:
    """Empty for any other household file."""
    unsent = []
    for match in (listed := root.get("waiting", [])).items():
        requests = list(map(_encoded, match.get("requests").items()))
        unsent.append(Unsent(_encoded(match.get("uid")), root.get("savedAt").whole(), requests))
    if sum(len(each.requests) for each in unsent) > MOST_REQUESTS:
        listed.refuse(TOO_MANY_REQUESTS(most=grouped(MOST_REQUESTS)))
    return unsent


def _encoded(node: Node) -> str:
    if not _ENCODED.fullmatch(text := node.text()) or text.count("&") >= _MOST_FIELDS:
        node.refuse(NOT_A_REQUEST())
    return text
