"""Stored matches as records. A record has no field for a key, so no export can hold one."""

from collections.abc import Iterator

from django.db.models import Count, F, QuerySet

from .. import scoring
from ..models import Adjustment, Deal, Group, Match
from ..transfer.record import ColourAndEmoji, Household, Record
from ..transfer.versions import FIRST, LATEST, later_settings
from .members import members_by_seat

BATCH_ROWS = 1000  # matches and deals; a few tenths of a second


def record_of(match: Match) -> Record:
    for record in records_of(Match.objects.filter(pk=match.pk)):
        return record
    raise Match.DoesNotExist


def household_of(group: Group) -> Household:
    return Household(people_of(group), tuple(records_in_batches(group)), group.name, faces_of(group))


def people_of(group: Group) -> dict[str, bool]:
    return dict(group.people.order_by("id").values_list("name", "hidden"))


def faces_of(group: Group) -> dict[str, ColourAndEmoji]:
    rows = group.people.values_list("name", "colour", "emoji")
    return {name: (colour, emoji) for name, colour, emoji in rows if colour is not None}


def is_large(group: Group) -> bool:
    """Whether it takes more than one batch."""
    deals = Deal.objects.filter(match__group=group)
    return group.matches.all()[: BATCH_ROWS + 1].count() + deals[: BATCH_ROWS + 1].count() > BATCH_ROWS


def version_needed(group: Group) -> int:
    """Of its household file, found without reading a deal: a large file says so before its first match."""
    settings = group.matches.values_list("settings", "lifted").iterator()
    adjusted = Adjustment.objects.filter(match__group=group, voided=False, player__voided=False)
    later = adjusted.exists() or any(later_settings(each) for pair in settings for each in pair)
    return LATEST if later else FIRST


def records_in_batches(group: Group) -> Iterator[Record]:
    """Oldest first, with only a batch of them in memory."""
    batch, rows = [], 0
    for pk, deals in list(group.matches.order_by("pk").values_list("pk").annotate(Count("deals"))):
        batch.append(pk)
        if (rows := rows + 1 + deals) >= BATCH_ROWS:
            yield from records_of(Match.objects.filter(pk__in=batch))
            batch, rows = [], 0
    yield from records_of(Match.objects.filter(pk__in=batch))


def records_of(wanted: QuerySet[Match]) -> list[Record]:
    """Oldest first, each as it stood at one moment though a table may be scoring it."""
    records: dict[int, Record] = {}
    while True:
        matches = list(wanted.annotate(rematch_origin=F("rematch_of__origin")))
        sheets, members = scoring.load_sheets(matches), members_by_seat(matches)
        revisions = dict(wanted.values_list("pk", "revision"))
        for match in matches:
            if revisions.get(match.pk) == match.revision:
                sheet = sheets[match.pk]
                records[match.pk] = Record(
                    sheet,
                    match.origin,
                    {seat.id: members.get(seat.id, []) for seat in sheet.seats},
                    title=match.title,
                    note=match.note,
                    started_at=match.started_at,
                    binned_at=match.binned_at,
                    lifted=match.lifted,
                    rematch_of=match.rematch_origin or "",
                    final_scores=match.final_scores,
                )
        if not (moved := revisions.keys() - records.keys()):
            return [records[pk] for pk in sorted(records)]
        wanted = Match.objects.filter(pk__in=moved)
