"""A person's record against each of the others, as a bar that the two share."""

from dataclasses import dataclass

from ..faces import Face
from ..models import Person
from ..review.careers import percent
from ..review.profile import HeadToHead, Profile
from .faces import face_of


@dataclass(frozen=True)
class Rival:
    person: Person
    face: Face
    record: HeadToHead

    @property
    def share(self) -> int:
        """Of the bar, in percent: how often the person whose page this is came out ahead."""
        return percent(self.record.ahead, self.record.ahead + self.record.behind)


def rivals(profile: Profile) -> list[Rival]:
    return [Rival(person, face_of(person), record) for person, record in profile.rivals]
