"""Tags that fetch the win only where a template shows it, so that a match in play pays nothing for it."""

from itertools import groupby

from django import template

from ..models import Change
from ..presenters.next_match import can_follow
from ..presenters.tally import evening_of
from ..presenters.win import win_of
from ..text import say
from ..text.news import news_line
from .words import news

_RESULTS = ("ended", "new_winner", "knocked_out")

register = template.Library()
register.simple_tag(win_of)
register.simple_tag(evening_of)
register.simple_tag(can_follow)


@register.filter
def news_at_the_end(change: Change | None) -> list[tuple[bool, str]]:
    """The news in runs, each with whether the win itself shows it already."""
    if not (change and change.event):
        return [(False, news(change))]
    runs = groupby(change.event.get("news", ()), lambda each: each["kind"] in _RESULTS)
    return [(is_result, say(news_line(run))) for is_result, run in runs]
