"""The players that a sheet's columns stand for."""

from collections import Counter

from ..rules import HouseRules, Refused, Seat, Sheet
from ..rules.checks import check_seats
from ..rules.names import MAX_NAME, check_distinct, clean_name, fold, spelling
from ..text.transfer.places import at, at_row
from .grid import BadCells
from .record import LONGEST_TEAM_NAME
from .table import Table


def read_seats(table: Table) -> tuple[tuple[Seat, ...], dict[int, list[str]]]:
    """The seats, and the members of those that are teams."""
    starts = table.scores(table.start) if table.start else {}
    teams = _teams(table)
    left, stayed_out = ({*map(spelling, table.footer.marked[mark])} for mark in ("left", "stayedOut"))
    seats, members = [], {}
    for seat, column in enumerate(table.players):
        try:
            is_team = seat in teams or column.heading in table.footer.marked["team"]
            name = clean_name(column.heading, LONGEST_TEAM_NAME if is_team else MAX_NAME)
            if is_team:
                members[seat] = [clean_name(member) for member in teams.get(seat, [name[:MAX_NAME]])]
        except Refused as refusal:
            raise BadCells(
                at(column.at(table.header), refusal.message), [(table.header.number, column.index)]
            ) from None
        key = spelling(name)
        seats.append(Seat(seat, name, starts.get(seat, 0), key in left, stayed_out=key in stayed_out))
    try:
        check_seats(Sheet(HouseRules(), tuple(seats)))
        if not table.footer.exported:  # an older match may seat namesakes
            check_distinct(seat.name for seat in seats)
    except Refused as refusal:
        times = Counter(fold(column.heading) for column in table.players)
        twice = [
            (table.header.number, column.index) for column in table.players if times[fold(column.heading)] > 1
        ]
        raise BadCells(at_row(table.header.number, refusal.message), twice) from None
    return tuple(seats), members


def _teams(table: Table) -> dict[int, list[str]]:
    """A column such as "Anna & Ben" is a team of two, unless that would seat someone twice."""
    parts = [column.heading[: LONGEST_TEAM_NAME + 1].split(" & ") for column in table.players]
    footer = table.footer
    same = spelling if footer.exported else fold
    seated = Counter(same(name) for names in parts for name in names)
    return {
        seat: names
        for seat, names in enumerate(parts)
        if len(names) > 1
        and all(seated[same(name)] == 1 for name in names)
        and (not footer.exported or table.players[seat].heading in footer.marked["team"])
    }
