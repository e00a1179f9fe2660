"""People coming, going and moving round the table."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace

from ..events import Event, event
from ..models import Match, Player
from ..rules import Format, Refused, Seat, absences, seating
from ..rules.checks import check_seats, check_start
from ..rules.names import check_distinct, team_name
from ..scoring import Scored
from ..text import refusals
from .members import members_by_seat
from .questions import Answers, AskPeople
from .reseating import members_named
from .writing import Command, Edit, as_function


def _edit(seat_id: int, what: Event, **fields: object) -> Edit:
    return Edit({"players": {str(seat_id): fields}}, event=what)


def _check_column(match: Match, scored: Scored, column: Seat, new_names: Sequence[str]) -> None:
    others = [seat for seat in scored.sheet.seats if seat.id != column.id]
    members = members_by_seat([match])
    check_distinct(new_names, seated=[name for seat in others for name in members.get(seat.id, ())])
    check_seats(replace(scored.sheet, seats=(*others, column)))


@dataclass(frozen=True)
class Join(Command):
    names: Sequence[str]
    starting_score: int

    def decide(self, match: Match, scored: Scored) -> Edit:
        name, start = team_name(self.names), self.starting_score
        _check_column(match, scored, Seat(0, name, start), self.names)
        check_start(name, start, scored.sheet.rules)
        last = max(match.players.filter(voided=False).values_list("seat", flat=True))
        player = match.players.create(seat=last + 1, starting_score=start, voided=True)
        if scored.over:
            joined = event("joined_next_match", name=name)
        elif scored.sheet.rules.format is Format.ONE_AND_DONE:
            joined = event("joined", name=name)
        else:
            joined = event("joined_with_score", name=name, start=start)
        return _edit(player.pk, joined, voided=False, members=members_named(match, self.names))


@dataclass(frozen=True)
class _AboutSeat(Command):
    seat_id: int

    def seat(self, scored: Scored) -> Seat:
        for seat in scored.sheet.seats:
            if seat.id == self.seat_id:
                return seat
        raise Refused(refusals.NO_SUCH_PLAYER())


@dataclass(frozen=True)
class ChangePlayer(_AboutSeat):
    """Rename a column in this match, or change its starting score. None leaves that as it is."""

    names: Sequence[str] | None
    starting_score: int | None

    def decide(self, match: Match, scored: Scored) -> Edit | None:
        seat, start = self.seat(scored), self.starting_score
        names = list(self.names or ())
        names = [] if names == members_by_seat([match])[seat.id] else names
        fields: dict[str, object] = {}
        column, parts = seat, []
        if names:
            column = replace(column, name=team_name(names))
            parts.append(event("column_renamed", old_name=seat.name, new_name=column.name))
        if start is not None and start != seat.starting_score:
            check_start(column.name, start, scored.sheet.rules)
            column, fields["starting_score"] = replace(column, starting_score=start), start
            parts.append(event("start_changed", name=column.name, start=start, old_start=seat.starting_score))
        _check_column(match, scored, column, names)
        if names:
            fields["members"] = members_named(match, names)
        return (
            _edit(seat.id, event("player_changed", name=column.name, parts=parts), **fields)
            if parts
            else None
        )


@dataclass(frozen=True)
class SetLeft(_AboutSeat):
    left: bool
    hands: Mapping[str, int] | None = None  # by deal key: what someone who comes back held meanwhile

    def decide(self, match: Match, scored: Scored) -> Edit | None:
        seat, left = self.seat(scored), self.left
        if scored.over or (left and seat.left):  # their place in this match is settled
            if seating.is_here(seat) != left:
                return None
            kind = "left_next_match" if left else "back_for_next_match"
            return _edit(seat.id, event(kind, name=seat.name), plays_next=not left)
        if seat.left == left:
            return None
        if left:
            return _edit(
                seat.id, event("left", name=seat.name), left=True, sitting_out=False, plays_next=None
            )
        # Nobody gains by being away, so a hand that was not given is the average of the others.
        missed = absences.missed_deals(scored.sheet, scored.outcome, seat)
        held = {row.deal.key: absences.stand_in(row, scored.sheet) for row in missed} | dict(self.hands or {})
        patch, parts = AskPeople(scored.sheet, {}, {seat: missed}).answered(Answers(returns={seat.id: held}))
        return Edit(patch, event=event("came_back", name=seat.name, parts=parts))


@dataclass(frozen=True)
class SetSittingOut(_AboutSeat):
    sitting_out: bool

    def decide(self, match: Match, scored: Scored) -> Edit | None:
        seat, sits = self.seat(scored), self.sitting_out
        if seat.sitting_out == sits:
            return None
        if sits and len(scored.dealt_in_next - {seat.id}) < 2:
            raise Refused(refusals.NEEDED_TO_PLAY(name=seat.name))
        return _edit(seat.id, event("sits_out" if sits else "plays_again", name=seat.name), sitting_out=sits)


class SetDealer(_AboutSeat):
    def decide(self, match: Match, scored: Scored) -> Edit | None:
        seat = self.seat(scored)
        if scored.next_dealer == seat.id:
            return None
        if seat.id not in scored.dealt_in_next:
            raise Refused(refusals.CANNOT_DEAL(name=seat.name))
        return Edit({"match": {"dealer_id": seat.id}}, event=event("dealer_chosen", name=seat.name))


@dataclass(frozen=True)
class MoveSeat(_AboutSeat):
    step: int  # how many seats along

    def decide(self, match: Match, scored: Scored) -> Edit | None:
        seats, seat = list(scored.sheet.seats), self.seat(scored)
        place = seats.index(seat) + self.step
        if not 0 <= place < len(seats):
            return None
        seats.remove(seat)
        seats.insert(place, seat)
        stored = dict(Player.objects.filter(match=match).values_list("pk", "seat"))
        moved = {
            str(each.id): {"seat": index} for index, each in enumerate(seats) if stored[each.id] != index
        }
        return Edit({"players": moved}, event=event("seats_moved", order=[each.name for each in seats]))


join, amend, move = as_function(Join), as_function(ChangePlayer), as_function(MoveSeat)
set_left, set_sitting_out, set_dealer = (
    as_function(SetLeft),
    as_function(SetSittingOut),
    as_function(SetDealer),
)
