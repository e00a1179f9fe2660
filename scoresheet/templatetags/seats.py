"""For a template that has a match's seats, and no presenter to give them faces."""

from django import template

from ..faces import Face
from ..models import Match
from ..rules import Seat
from ..services.faces import seat_faces

register = template.Library()


@register.filter
def seat_face(match: Match, seat: Seat) -> Face:
    return seat_faces(match)[seat.id]
