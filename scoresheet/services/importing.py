"""Storing what a file holds, once."""

import time
from collections.abc import Iterable, Iterator, Mapping, Sequence
from itertools import islice

from django.db import transaction
from django.utils import timezone

from ..faces import unworn
from ..models import Group, Match, new_id
from ..transfer.contents import Contents
from ..transfer.record import ColourAndEmoji, Household, Record
from .bulk import Bulk
from .creating import Unsaved, store_matches
from .details import SetBinned
from .households import lock_household
from .revisions import revise_stored
from .roll import Roll
from .writing import perform

# SQLite has one writer at a time, and the longer another has waited, the less often it looks. An import
# therefore writes in short turns, each followed by a pause as long, so that tables can save their deals.
TURN_ROWS = 3000
TURN_PEOPLE = 100
TURN_SECONDS = 0.5  # the longest that it spends gathering matches for a turn
PAUSE_SECONDS = 0.06  # the shortest


def import_household(
    group: Group, household: Household, replaces: Mapping[str, str] | None = None
) -> list[Match]:
    """Add the people and matches that are new. If this is cut short, a second run adds the rest.

    `replaces` gives, by a new match's origin, the origin of a stored one that goes to the bin for it.
    """
    turns = import_in_turns(group, Contents.of(household), household.matches, replaces or {})
    return [match for _, added in turns for match in added]


def import_in_turns(
    group: Group, contents: Contents, records: Iterable[Record], replaces: Mapping[str, str]
) -> Iterator[tuple[int, list[Match]]]:
    """After each turn, how many of the records have been read so far, and the matches that it added."""
    stored = {*group.matches.values_list("origin", flat=True), *contents.left_out}
    people = contents.people_to_bring(stored)
    newcomers = newcomers_among(Roll(group.pk), people)
    if contents.name:
        Group.objects.filter(pk=group.pk, name="").update(name=contents.name)
    faces = faces_for(group, newcomers, contents.faces)
    for start in range(0, len(newcomers), TURN_PEOPLE):
        time.sleep(PAUSE_SECONDS if start else 0)
        _add_people(group, dict(islice(faces, TURN_PEOPLE)), people)
        yield 0, []
    free_at = 0.0
    for count, batch in _batches(group, records, stored):
        time.sleep(max(0, free_at - time.monotonic()) if batch else 0)
        began = time.monotonic()
        added = _store(group, batch, replaces) if batch else []
        held = time.monotonic() - began
        yield count, added
        free_at = time.monotonic() + max(PAUSE_SECONDS, held)


def newcomers_among(roll: Roll, names: Iterable[str]) -> list[str]:
    """Those of a file's people who are not here, and were not renamed or merged away either."""
    found = roll.find_apart(list(names))
    return [name for name, person in found.items() if not person and not roll.was_called(name)]


def faces_for(
    group: Group | None, newcomers: Sequence[str], brought: Mapping[str, ColourAndEmoji]
) -> Iterator[tuple[str, ColourAndEmoji]]:
    """Each keeps the face that the file gives them, unless someone who is here has its emoji."""
    worn = list(group.people.values_list("colour", "emoji")) if group else []
    taken = {emoji for _, emoji in worn if emoji}  # anyone may wear their initial
    kept = {name: brought[name] for name in newcomers if name in brought and brought[name][1] not in taken}
    free = unworn([*worn, *kept.values()])
    return ((name, kept.get(name) or next(free)) for name in newcomers)


@transaction.atomic
def _add_people(group: Group, faces: Mapping[str, ColourAndEmoji], hidden: Mapping[str, bool]) -> None:
    lock_household(group.pk)
    roll = Roll(group.pk, faces)
    for name, (colour, emoji) in faces.items():
        roll.add(name, hidden=hidden[name], colour=colour, emoji=emoji)


_Batch = list[tuple[Record, Unsaved]]


def _batches(group: Group, records: Iterable[Record], stored: set[str]) -> Iterator[tuple[int, _Batch]]:
    batch: _Batch = []
    count, rows, ends = 0, 0, time.monotonic() + TURN_SECONDS
    for count, record in enumerate(records, 1):
        if record.origin not in stored:
            stored.add(record.origin)
            batch.append((record, _unsaved(group, record)))
            # A match, a column or a deal costs about as much to write as several entries.
            rows += (len(record.sheet.seats) + 4) * (len(record.sheet.deals) + 5)
        if rows >= TURN_ROWS or time.monotonic() > ends:
            yield count, batch
            batch, rows, ends = [], 0, time.monotonic() + TURN_SECONDS
    yield count, batch


def _unsaved(group: Group, record: Record) -> Unsaved:
    return Unsaved.of(
        group,
        record.sheet,
        record.members,
        imported=True,
        origin=record.origin,
        title=record.title,
        note=record.note,
        started_at=record.started_at or timezone.now(),
        binned_at=record.binned_at,
        final_scores=record.final_scores,
        lifted=dict(record.lifted),
    )


@transaction.atomic
def _store(group: Group, batch: _Batch, replaces: Mapping[str, str]) -> list[Match]:
    # Two imports of one file queue here, and the second finds the matches of the first.
    lock_household(group.pk)
    origins = [origin for record, _ in batch for origin in (record.origin, record.rematch_of)]
    ids = dict(group.matches.filter(origin__in=origins).values_list("origin", "pk"))
    batch = [(record, unsaved) for record, unsaved in batch if record.origin not in ids]
    roll = Roll(group.pk, {name for _, unsaved in batch for name in unsaved.names})
    store_matches([unsaved for _, unsaved in batch], lambda each: roll.found_or_added(each.names, each.match))
    added = [unsaved.match for _, unsaved in batch]
    # A match that is here already shows that it has a rematch.
    revise_stored(ids[record.rematch_of] for record, _ in batch if record.rematch_of in ids)
    for record, unsaved in batch:
        unsaved.match.rematch_of_id = ids.get(record.rematch_of)
        ids[record.origin] = unsaved.match.pk
    Bulk(Match, "rematch_of").save(match for match in added if match.rematch_of_id)
    for old in group.matches.filter(
        origin__in=[replaces[each.origin] for each in added if each.origin in replaces]
    ):
        perform(old, SetBinned(new_id(), to_bin=True))
    return added
