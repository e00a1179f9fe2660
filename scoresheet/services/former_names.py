"""A released name. Patches know people by id, so Undo follows a rename by itself."""

from ..models import Person
from .reseating import matches_that_could_reseat
from .revisions import revise_stored


def follow_in_undo(person: Person, name: str) -> None:
    """Have open pages work out afresh which Undo they offer."""
    revise_stored(matches_that_could_reseat(person.group_id))
