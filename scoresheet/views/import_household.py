"""What a household file would add."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from itertools import islice

from django.http import HttpRequest, HttpResponse, QueryDict
from django.shortcuts import render

from ..faces import Face, own_face
from ..models import Group
from ..rules.names import fold
from ..services.importing import faces_for, newcomers_among
from ..services.roll import Roll
from ..transfer.contents import Contents
from .evening_report import Evening
from .import_evening import tried_out
from .import_preview import household_options

_MOST_NAMES = 50


@dataclass(frozen=True)
class SomePeople:
    shown: list[tuple[str, Face]]
    more: int

    @classmethod
    def of(cls, people: Iterable[tuple[str, tuple[int | None, str]]], count: int) -> "SomePeople":
        """Each name comes with a colour and an emoji."""
        shown = [(name, own_face(name, *face)) for name, face in islice(people, _MOST_NAMES)]
        return cls(shown, count - len(shown))


@dataclass(frozen=True)
class Additions:
    new: int
    here: int
    binned: int
    newcomers: SomePeople
    known: SomePeople
    renamed: list[tuple[str, str]]  # the name in the file, and the present one
    warnings: list[str]
    name: str  # the file's, if the household has none yet and so takes it
    evening: Evening

    @classmethod
    def of(cls, contents: Contents, group: Group | None, answers: QueryDict) -> "Additions":
        evening = tried_out(contents.unsent, group, answers)
        stored = set(group.matches.values_list("origin", flat=True)) if group else set()
        stored.update(evening.unwanted)
        roll = Roll(group.pk if group else None)
        new = [match for match in contents.matches if match.origin not in stored]
        seated = (name for match in new for name in match.people)
        newcomers = dict.fromkeys(newcomers_among(roll, contents.people_to_bring(stored)))
        # A file need not list the people who sit in its matches.
        listed = set(map(fold, contents.people))
        unlisted = {fold(name): name for name in dict.fromkeys(seated) if fold(name) not in listed}
        newcomers |= dict.fromkeys(name for name in unlisted.values() if not roll.find(name))
        found = {
            name: person for name in contents.people if name not in newcomers and (person := roll.find(name))
        }
        known = [
            (name, (person.colour, person.emoji))
            for name, person in found.items()
            if fold(person.name) == fold(name)
        ]
        return cls(
            len(new),
            max(0, contents.without(evening.unwanted).wanted - len(new) - evening.changed),
            sum(match.binned for match in new),
            SomePeople.of(faces_for(group, list(newcomers), contents.faces), len(newcomers)),
            SomePeople.of(known, len(known)),
            [(name, person.name) for name, person in found.items() if fold(person.name) != fold(name)],
            contents.warnings,
            "" if group and group.name else contents.name,
            evening,
        )

    @property
    def ready(self) -> bool:
        return bool(self.new or self.newcomers.shown or self.evening.changed or self.evening.questions)


def draw_household(
    request: HttpRequest, additions: Additions, group: Group | None, kept: Mapping[str, str], action: str
) -> HttpResponse:
    context = {
        "household": additions,
        "ready": additions.ready,
        "warnings": additions.warnings,
        "households": household_options(request, group),
        "kept": kept,
        "action": action,
    }
    return render(request, "transfer/household_preview.html", context)
