"""Households and links, in words."""

from typing import TYPE_CHECKING

from django.utils.translation import gettext

from ..rules.messages import Sentence

if TYPE_CHECKING:
    from ..models import Group

NEEDS_LINK_TO_SCORE = Sentence(
    "access_needs_link_to_score", "That needs a link to score. Ask whoever started the match to invite you."
)
NEEDS_HOUSEHOLD_LINK = Sentence(
    "access_needs_household_link", "That needs the household's link. Ask whoever started the match for it."
)
NOT_A_LINK = Sentence(
    "link_not_one",
    "That is not a link from an Invite page. Ask whoever sent it to copy the whole link again.",
)
UNKNOWN_LINK = Sentence(
    "link_unknown",
    "Cardzo does not know that link. It may have been replaced, or be for Cardzo on another computer.",
)
WHICH_LINK = Sentence("link_which", "Say which link to replace: the one to watch, or the one to score.")


def household_name(group: "Group", alone: bool = False) -> str:
    """One with no name goes by its number, unless it is the install's own or `alone` on the device."""
    if group.name:
        return group.name
    if alone or group.is_home:
        return gettext("Our household")
    return gettext("Household %(number)s") % {"number": group.pk}
