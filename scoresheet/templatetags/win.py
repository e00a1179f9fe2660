"""Tags that fetch the win only where a template shows it, so that a match in play pays nothing for it."""

from django import template

from ..presenters.tally import evening_of
from ..presenters.win import win_of

register = template.Library()
register.simple_tag(win_of)
register.simple_tag(evening_of)
