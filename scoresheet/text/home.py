"""Home and the form for a new match, in words."""

from datetime import date, timedelta

from django.utils import formats
from django.utils.translation import gettext, ngettext, pgettext

from ..rules.messages import Sentence

TOO_MANY_PEOPLE = Sentence(
    "new_match_too_many", "A match takes up to %(players)s players, or %(people)s in teams."
)
RULES_UNREADABLE = Sentence(
    "new_match_rules_unreadable", "The rules that came with this form cannot be read. Choose them again."
)


def same_again(count: int, in_teams: bool) -> str:
    if in_teams:
        return gettext("Same teams again")
    spelled = {
        2: gettext("Same two again"),
        3: gettext("Same three again"),
        4: gettext("Same four again"),
        5: gettext("Same five again"),
        6: gettext("Same six again"),
    }
    return spelled.get(count) or ngettext("Same %(count)s again", "Same %(count)s again", count) % {
        "count": count
    }


def evening_name(day: date, tonight: date) -> str:
    if day == tonight:
        return gettext("Tonight")
    if day == tonight - timedelta(days=1):
        return gettext("Yesterday")
    if day.year != tonight.year:
        return formats.date_format(day)
    return pgettext("an evening: Friday, 6 March", "%(weekday)s, %(day)s") % {
        "weekday": formats.date_format(day, "l"),
        "day": formats.date_format(day, "MONTH_DAY_FORMAT"),
    }
