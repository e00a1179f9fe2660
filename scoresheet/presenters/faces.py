"""Faces for templates, which draw one with `{% face face %}`."""

from itertools import islice

from ..faces import Face, Offer, own_face
from ..models import Group, Person
from ..services.faces import faces_to_give, seat_faces, seat_faces_of

__all__ = ["Face", "face_of", "next_faces", "seat_faces", "seat_faces_of"]


def face_of(person: Person) -> Face:
    """Their own. Within a match use `seat_faces`, where no two are alike."""
    return own_face(person.name, person.colour, person.emoji)


def next_faces(household: Group | None, count: int) -> list[Offer]:
    """For the next new names, in the order in which they are typed."""
    return list(islice(faces_to_give(household.pk if household else None), count))
