"""The people of an import: the faces that they will have, and whether they are new."""

from collections.abc import Sequence

from ...faces import Face, at_one_table, offers, own_face, sitting_down
from ...rules.messages import joined
from ...rules.names import fold
from ...text.names import isolated
from ...text.transfer import preview as words
from ...transfer.known import Known
from ...transfer.preview import Preview
from ...transfer.record import Record


class ComingFaces:
    """Newcomers get theirs in the order in which the import seats them."""

    def __init__(self, shown: Preview) -> None:
        self._known = known = shown.known
        self._new: dict[str, Face] = {}
        coming = offers(known.faces.values())
        for arrival in sorted(shown.arrivals, key=lambda arrival: bool(arrival.here)):
            names = [name for seat in arrival.record.sheet.seats for name in arrival.record.people(seat)]
            new = [name for name in names if not known.name_of(name) and fold(name) not in self._new]
            given = sitting_down(coming, (self._own(name).colour for name in names if name not in new))
            for name in new:
                self._new[fold(name)] = own_face(name, *next(given))

    def by_seat(self, record: Record) -> dict[int, Face]:
        seats = record.sheet.seats
        faces = at_one_table((seat.name, list(map(self._own, record.people(seat)))) for seat in seats)
        return {seat.id: face for seat, face in zip(seats, faces, strict=True)}

    def _own(self, name: str) -> Face:
        if present := self._known.name_of(name):
            return own_face(present, *self._known.faces.get(present, (None, "")))
        return self._new[fold(name)]


def who_they_are(names: Sequence[str], known: Known) -> str:
    """A note on a seat. Someone who is here under that very name needs none."""
    strangers = {name: present for name in names if (present := known.name_of(name)) != name}
    if len(names) == 1:
        return joined(
            words.KNOWN_AS(known=isolated(now)) if now else words.NEW_PERSON() for now in strangers.values()
        )
    notes = [
        words.MEMBER_KNOWN_AS(name=isolated(name), known=isolated(now))
        if now
        else words.NEW_MEMBER(name=isolated(name))
        for name, now in strangers.items()
    ]
    return joined([words.TEAM(), *notes], " · ")
