"""What a household already holds, and how a match that comes in relates to it."""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from datetime import date, datetime, tzinfo
from functools import cached_property

from ..rules import Outcome
from ..rules.names import fold
from .record import Record


@dataclass(frozen=True)
class StoredMatch:
    origin: str
    uid: str
    title: str
    started_at: datetime
    binned: bool
    people: frozenset[str]  # folded
    standings: tuple[tuple[str, int], ...]  # names and totals, best first
    deals: int  # that count

    def has_result_of(self, record: Record, outcome: Outcome) -> bool:
        """Names do not count, as people get renamed."""
        totals = sorted(total for _, total in self.standings)
        return (totals, self.deals) == (sorted(outcome.totals.values()), _deals(record, outcome))

    def differences(self, record: Record, outcome: Outcome) -> int:
        """How many totals are not the same, and one more for another number of deals."""
        totals = {fold(name): total for name, total in self.standings}
        changed = sum(totals.get(fold(line.seat.name)) != line.total for line in outcome.standings)
        return changed + (self.deals != _deals(record, outcome))

    def distance(self, record: Record, outcome: Outcome) -> tuple[int, int]:
        """For putting the most alike first."""
        totals = {fold(name): total for name, total in self.standings}
        apart = sum(abs(totals.get(fold(line.seat.name), 0) - line.total) for line in outcome.standings)
        return self.differences(record, outcome), apart

    def shares_a_total(self, outcome: Outcome) -> bool:
        totals = {(fold(name), total) for name, total in self.standings if total}
        return any((fold(line.seat.name), line.total) in totals for line in outcome.standings)

    def is_start_of(self, outcome: Outcome) -> bool:
        """Whether the other match stood like this after as many deals, and then went on."""
        totals = sorted(total for _, total in self.standings)
        then = (line.totals for line in outcome.lines if line.number == self.deals)
        return 0 < self.deals < len(outcome.rows) and any(totals == sorted(each.values()) for each in then)


@dataclass(frozen=True)
class Known:
    # Present names, by each folded name that they have had.
    people: Mapping[str, str] = field(default_factory=dict)
    matches: Sequence[StoredMatch] = ()
    faces: Mapping[str, tuple[int | None, str]] = field(
        default_factory=dict
    )  # colour and emoji, by present name

    @cached_property
    def by_origin(self) -> dict[str, StoredMatch]:
        return {match.origin: match for match in self.matches}

    @cached_property
    def _by_people(self) -> dict[frozenset[str], list[StoredMatch]]:
        grouped = defaultdict(list)
        for match in self.matches:
            if not match.binned:
                grouped[match.people].append(match)
        return grouped

    def name_of(self, name: str) -> str | None:
        return self.people.get(fold(name))

    def twins(
        self, record: Record, outcome: Outcome, today: date, zone: tzinfo, day_guessed: bool = False
    ) -> list[StoredMatch]:
        """Matches of the same people on the same day, the most alike first.

        Where the sheet gives no day, the scores must be alike too: it may have been corrected, or have grown.
        """
        day = record.started_at.astimezone(zone).date() if record.started_at else today
        names = (name for seat in record.sheet.seats for name in record.people(seat))
        people = frozenset(fold(self.name_of(name) or name) for name in names)

        def is_twin(match: StoredMatch) -> bool:
            same_day = match.started_at.astimezone(zone).date() == day
            if record.started_at and not day_guessed:
                return same_day
            return (
                match.differences(record, outcome) <= 1
                or match.is_start_of(outcome)
                or (same_day and match.shares_a_total(outcome))
            )

        twins = filter(is_twin, self._by_people.get(people, ()))
        return sorted(twins, key=lambda match: match.distance(record, outcome))

    def with_own_teams(self, record: Record) -> Record:
        """A column headed "Tom & Jerry" may be one person of this household."""
        teams = {
            seat: names
            for seat, names in record.members.items()
            if not self.name_of(record.sheet.names[seat])
        }
        changed = replace(record, members=teams)
        people = [fold(name) for seat in record.sheet.seats for name in changed.people(seat)]
        return changed if len(set(people)) == len(people) else record


def _deals(record: Record, outcome: Outcome) -> int:
    return max(outcome.counted_deals - record.final_scores, 0)
