"""Storing a whole new match: an empty one from the table, or a played one from a file."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from typing import Any

from django.db import transaction

from .. import rules, scoring
from ..models import Adjustment, Deal, DealEntry, Group, Match, Person, Player, new_id
from ..rules.names import check_spelled_apart, fold, seated_twice, team_name
from ..summary import rename_columns, summarise
from .bulk import Bulk
from .members import people_named

_PlacedDeal = tuple[Match, rules.Deal, Mapping[int | None, int]]  # with the player's id for each seat


@dataclass(frozen=True)
class Unsaved:
    """A match that is checked and summarised, so that storing it holds the database's lock only briefly."""

    match: Match
    sheet: rules.Sheet
    behind: list[Sequence[str]]  # the names of the people at each seat

    @classmethod
    def of(
        cls, group: Group, sheet: rules.Sheet, members: Mapping[int, Sequence[str]], **fields: Any
    ) -> "Unsaved":
        flags = {"ended_early": sheet.ended_early, "abandoned": sheet.abandoned}
        match = Match(group=group, settings=dict(sheet.rules.chosen), **flags, **fields)
        unsaved = cls(match, sheet, [members.get(seat.id) or [seat.name] for seat in sheet.seats])
        check_spelled_apart(unsaved.names)
        rules.check_sheet(sheet)
        summarise(match, scoring.Scored(sheet))
        return unsaved

    @property
    def names(self) -> list[str]:
        return [name for names in self.behind for name in names]


@transaction.atomic
def create_match(
    group: Group, sheet: rules.Sheet, members: Mapping[int, Sequence[str]] | None = None, **fields: Any
) -> Match:
    """`members` names the people behind each team's seat id; `fields` are further fields of the Match."""
    unsaved = Unsaved.of(group, sheet, members or {}, **fields)
    store_matches([unsaved], lambda each: people_named(group.pk, each.names, each.match))
    return unsaved.match


def store_matches(matches: Sequence[Unsaved], people_of: Callable[[Unsaved], Mapping[str, Person]]) -> None:
    """Call this in a transaction. `people_of` gives the person for each name of a match."""
    Match.objects.bulk_create(each.match for each in matches)
    tables = [_columns(each, people_of(each)) for each in matches]
    Player.objects.bulk_create(player for table in tables for player, _ in table)
    seated = [[player.pk, person.pk] for table in tables for player, people in table for person in people]
    Bulk(Player.people.through, "player", "person").insert(seated)

    deals: list[_PlacedDeal] = []
    adjustments = []
    for each, table in zip(matches, tables, strict=True):
        players = [player for player, _ in table]
        ids: dict[int | None, int] = {
            seat.id: player.pk for seat, player in zip(each.sheet.seats, players, strict=True)
        }
        adjustments += [(each.match, one, ids[one.seat], len(deals)) for one in each.sheet.adjustments]
        deals += [(each.match, deal, ids) for deal in each.sheet.deals]
        each.match.dealer_id = ids.get(each.sheet.dealer)
        # The summary was made before the seats had their rows.
        for line in each.match.summary["standings"]:
            line["player"] = ids[line["player"]]
        rename_columns(each.match, {player.pk: player.name for player in players})
    _store_adjustments(adjustments, _store_deals(deals))
    Bulk(Match, "dealer", "summary").save(each.match for each in matches)


def _columns(unsaved: Unsaved, people: Mapping[str, Person]) -> list[tuple[Player, list[Person]]]:
    taken = set()
    for name in unsaved.names:
        if people[name].pk in taken:
            raise seated_twice(name)
        taken.add(people[name].pk)
    return [
        (
            Player(
                match_id=unsaved.match.pk,
                seat=index,
                name=name,
                starting_score=seat.starting_score,
                left=seat.left,
                sitting_out=seat.sitting_out,
                stayed_out=seat.stayed_out,
                plays_next=seat.plays_next,
            ),
            [people[name] for name in names],
        )
        for index, (seat, names, name) in enumerate(
            zip(unsaved.sheet.seats, unsaved.behind, _column_names(unsaved, people), strict=True)
        )
    ]


def _column_names(unsaved: Unsaved, people: Mapping[str, Person]) -> list[str]:
    """Columns that are named after their people take the household's names for them."""
    given = [seat.name for seat in unsaved.sheet.seats]
    # A link to score can start a rematch, and must not learn how the household spells anyone.
    if unsaved.match.rematch_of_id:
        return given
    known = [
        team_name(people[name].name for name in names) if column == team_name(names) else column
        for column, names in zip(given, unsaved.behind, strict=True)
    ]
    # Someone may since have been renamed to what another column of an old file is called.
    return known if len(set(map(fold, known))) == len(known) else given


def _store_deals(deals: Sequence[_PlacedDeal]) -> list[int]:
    """Returns their ids, in the same order."""
    table = Bulk(Deal, "match", "key", "method", "out", "dealer", "voided")
    table.insert(
        [
            table.row(match.pk, new_id(), deal.method.value, ids.get(deal.out), ids.get(deal.dealer), False)
            for match, deal, ids in deals
        ]
    )
    rows = Deal.objects.filter(match__in={match.pk for match, _, _ in deals}).order_by("pk")
    deal_ids = list(rows.values_list("pk", flat=True))
    entries = Bulk(DealEntry, "deal", "player", "held")
    entries.insert(
        [
            entries.row(pk, ids[seat], deal.entries.get(seat))
            for pk, (_, deal, ids) in zip(deal_ids, deals, strict=True)
            for seat in deal.dealt_in
        ]
    )
    return deal_ids


def _store_adjustments(
    adjustments: Sequence[tuple[Match, rules.Adjustment, int, int]], deal_ids: Sequence[int]
) -> None:
    """Each comes with its player's id, and with where its match's deals start among `deal_ids`."""
    table, rows = Bulk(Adjustment, "match", "key", "player", "kind", "points", "note", "after", "voided"), []
    for match, each, player, start in adjustments:
        after = deal_ids[start + each.after_deal - 1] if each.after_deal else None
        rows.append(
            table.row(match.pk, new_id(), player, each.kind.value, each.points, each.note, after, False)
        )
    table.insert(rows)
