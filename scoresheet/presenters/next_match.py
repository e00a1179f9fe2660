"""Whether a device's links lead on to the match that its table has started."""

from django.http import HttpRequest

from ..access import Role, Visit, may_open
from ..models import Match
from ..services.chains import current_match, follows_tonight


def comes_with(held: Match, match: Match) -> bool:
    """A link to score brings the link to that evening's rematch, until something has happened in it."""
    return not match.version and follows_tonight(match, held)


def can_follow(request: HttpRequest, visit: Visit) -> bool:
    if visit.is_owner:
        return True
    newest = current_match(visit.match)
    return may_open(request, newest) or (visit.role is Role.SCORER and comes_with(visit.match, newest))
