"""A household's name, and a link that someone pastes."""

import re

from ..access import KEY
from ..models import Group
from ..rules import Refused
from ..rules.names import clean_name
from ..text import households as words
from .refusing import ReadWith, RefusingForm

LONGEST_NAME = Group._meta.get_field("name").max_length or 0
_PASTED = re.compile(rf"(?:/join/|^)({KEY.pattern})(?![\w-])")


def _name_or_blank(text: str) -> str:
    return clean_name(text, LONGEST_NAME) if text.strip() else ""


def _key_in(text: str) -> str:
    if not (found := _PASTED.search(text.strip())):
        raise Refused(words.NOT_A_LINK())
    return found[1]


class HouseholdNameForm(RefusingForm):
    name = ReadWith(_name_or_blank)


class PastedLinkForm(RefusingForm):
    """The link may come with the rest of a chat message. Its cleaned value is the key."""

    link = ReadWith(_key_in)
