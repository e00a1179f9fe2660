"""A person's new name in every match of theirs, all at once and with the lock held only briefly."""

from collections import defaultdict
from collections.abc import Collection, Iterable
from dataclasses import dataclass

from django.db.models import QuerySet

from ..events import Event
from ..models import Change, Match, Person, Player
from ..rules import Refused
from ..rules.names import fold, team_name
from ..summary import rename_columns
from ..text import refusals
from .bulk import Bulk, Row
from .members import members_in_order
from .reseating import matches_that_could_reseat
from .revisions import revise_stored
from .roll import Roll

_BATCH = 500


@dataclass(frozen=True, slots=True)
class _Rewrite:
    match: Row
    seat: int
    column: str
    clash: str  # the name of another column, if it is the same as the new one


class Renaming:
    """Make it before the transaction, where it does the slow work, and `store` it inside."""

    def __init__(self, person: Person, name: str) -> None:
        self._matches = Bulk(Match, "version", "summary")
        self._names = person.name, name
        self._revisions = dict(_household(person).values_list("pk", "revision"))
        self._rewrites = self._worked_out(person, name, list(self._revisions))
        self._in_undo = matches_that_could_reseat(person.group_id)

    def store(self, person: Person, name: str, token: str, what: Event) -> None:
        """`person` and `name` are as they stand under the household's lock. `what` goes into the logs."""
        seen = self._revisions if (person.name, name) == self._names else {}
        now = dict(_household(person).select_for_update(no_key=True).values_list("pk", "revision"))
        moved = {pk for pk, revision in now.items() if seen.get(pk) != revision}
        rewrites = {pk: each for pk, each in self._rewrites.items() if pk in now and pk not in moved}
        rewrites |= self._worked_out(person, name, list(moved))
        if clash := next((each.clash for each in rewrites.values() if each.clash), ""):
            raise Refused(refusals.COLUMN_TAKEN(name=clash))
        revise_stored({*rewrites, *self._in_undo, *matches_that_could_reseat(person.group_id, moved)})
        _name_columns(rewrites.values())
        self._matches.update((pk, each.match) for pk, each in rewrites.items())
        _log(rewrites, Change(token=token, event=what))

    def _worked_out(self, person: Person, name: str, ids: list[int]) -> dict[int, _Rewrite]:
        roll, rewrites = Roll(person.group_id), {}
        for start in range(0, len(ids), _BATCH):
            columns = _columns_of(person, ids[start : start + _BATCH])
            for match in Match.objects.filter(pk__in=columns).only("version", "state", "summary"):
                seat, column, members = columns[match.pk]
                # A team that came from a file may have a name of its own, which stays.
                if fold(column) == fold(team_name(members)):
                    column = team_name(name if roll.present(each) == person else each for each in members)
                rename_columns(match, {seat: column})
                row = self._matches.row(match.version + 1, match.summary)
                rewrites[match.pk] = _Rewrite(row, seat, column, _clash(match, seat, column))
        return rewrites


def _household(person: Person) -> QuerySet[Match]:
    return Match.objects.filter(group=person.group_id).order_by("pk")


def _columns_of(person: Person, ids: list[int]) -> dict[int, tuple[int, str, list[str]]]:
    """The id, the name and the members of their column in each of these matches."""
    theirs = Player.objects.filter(match__in=ids, voided=False, people=person)
    seated = Player.people.through.objects.filter(player__in=theirs)
    names: dict[tuple[int, int, str], list[str]] = {}
    rows = seated.values_list("player__match", "player", "player__name", "person__name")
    for match, seat, column, name in rows:
        names.setdefault((match, seat, column), []).append(name)
    return {
        match: (seat, column, members_in_order(column, each)) for (match, seat, column), each in names.items()
    }


def _clash(match: Match, seat: int, column: str) -> str:
    others = (line["name"] for line in match.summary["standings"] if line["player"] != seat)
    return next((other for other in others if fold(other) == fold(column)), "")


def _name_columns(rewrites: Iterable[_Rewrite]) -> None:
    seats = defaultdict(list)
    for each in rewrites:
        seats[each.column].append(each.seat)
    for name, ids in seats.items():
        for start in range(0, len(ids), _BATCH):
            Player.objects.filter(pk__in=ids[start : start + _BATCH]).update(name=name)


def _log(matches: Collection[int], line: Change) -> None:
    names = [field.name for field in Change._meta.fields if field.name not in ("id", "match")]
    same = Bulk(Change, *names).row_of(line)
    Bulk(Change, "match", *names).insert([[pk, *same] for pk in matches])
