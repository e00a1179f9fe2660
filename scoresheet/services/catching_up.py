"""Carrying out a command that waited on a phone: once, at its own time, and over nobody else's change."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from datetime import datetime

from django.db import transaction

from .. import scoring
from ..events import event
from ..models import Change, Match
from ..rules import Refused, Seat
from ..rules.messages import joined
from ..rules.names import fold
from ..scoring import Scored
from ..text import catching_up as words
from ..text import refusals
from ..text.events import log_line
from ..text.results import result, who_wins
from .adjustments import Adjust
from .conflicts import Conflict
from .corrections import CorrectDeal
from .ending import EndNow
from .foretelling import AskWinner, Told
from .members import members_by_seat
from .players import ChangePlayer, Join
from .questions import Answers, AskPeople, AskReading
from .rivals import done_elsewhere, rival_of, twin_of
from .writing import Command, latest_change, lock, perform


@dataclass(frozen=True)
class Waiting:
    command: Command
    played_at: datetime
    phone: str = ""  # its id, with which its tokens start
    since: int = 0  # the id of the latest change that it had seen
    told: Told = field(default_factory=Told)
    fairly: bool = False  # questions that the phone did not ask get their fair answers
    replaces: int | None = None  # another phone's starting score for a latecomer, which is to give way


class Clash(Conflict):
    """Both sides of a question, and the fields to send with the command if it is to go in all the same."""

    def __init__(self, message: str, kind: str, mine: str, theirs: str, again: Mapping[str, object]) -> None:
        super().__init__(message, kind)
        self.mine, self.theirs, self.again = mine, theirs, again
        self.renamed: dict[str, str] = {}  # real ids that hold under either answer


class OtherStart(Clash):
    """Both phones seated the same people. They have the one seat, whichever starting score is kept."""

    def __init__(self, seat: Seat, start: int) -> None:
        mine, theirs = (
            log_line(event("start_set", name=seat.name, start=each)) for each in (start, seat.starting_score)
        )
        again = {"replaces": seat.starting_score}
        super().__init__(words.OTHER_START(name=seat.name), "clash", mine, theirs, again)
        self.seat_id = seat.id


def catch_up(match: Match, waiting: Waiting) -> int | None:
    """Returns the seat of whoever joins."""
    command = waiting.command
    try:
        with transaction.atomic():
            lock(match)
            change = match.changes.filter(token=command.token).first() or _carry_out(match, waiting)
            if not isinstance(command, Join):
                return None
            return int(min(change.after["players"])) if change else _seat_of(match, command)
    except Refused:
        match.refresh_from_db()  # it may hold what was rolled back
        raise


def _carry_out(match: Match, waiting: Waiting) -> Change | None:
    before, revision, latest = scoring.score(match), match.revision, latest_change(match)
    if isinstance(join := waiting.command, Join) and (seat_id := _seat_of(match, join)):
        seat = next(each for each in before.sheet.seats if each.id == seat_id)
        if seat.starting_score not in (join.starting_score, waiting.replaces):
            raise OtherStart(seat, join.starting_score)
        restart = ChangePlayer(join.token, seat_id, None, join.starting_score)
        waiting = replace(waiting, command=restart, since=latest.pk if latest else 0)
    if _is_moot(match, before, waiting.command):
        return None
    theirs = log_line(latest.told) if latest else ""
    try:
        change = _perform(match, waiting)
    except (AskPeople, AskReading):
        raise Clash(words.NEW_QUESTIONS(), "clash", "", theirs, {"fairly": 1}) from None
    if not change:
        return None
    mine = log_line(change.told)
    if latest and (rival := rival_of(match, change, waiting.phone, waiting.since)):
        raise Clash(words.CLASH(), "clash", mine, log_line(rival.told), {"since": latest.pk})
    if (
        latest
        and isinstance(waiting.command, Adjust)
        and (twin := twin_of(match, change, before.sheet, waiting.phone, waiting.since))
    ):
        raise Clash(words.GIVEN_TWICE(), "twin", mine, log_line(twin.told), {"since": latest.pk})
    try:
        waiting.told.check(revision, before, scoring.score(match))
    except AskWinner as ask:
        winners = ",".join(map(str, sorted(ask.after.winner_ids)))
        shown = [seat for seat in ask.after.sheet.seats if seat.id in (waiting.told.winners or ())]
        mine = joined([mine, words.SHOWED(result=who_wins(shown)) if shown else words.SHOWED_NO_WINNER()])
        theirs = done_elsewhere(match, change, waiting.phone, waiting.since)
        raise Clash(ask.message, ask.kind, mine, theirs, {"winners": winners}) from None
    return change


def _is_moot(match: Match, scored: Scored, command: Command) -> bool:
    if isinstance(command, EndNow) and scored.sheet.abandoned:
        raise Conflict(refusals.OVER(result=result(scored)), "clash")
    # A deal that was dropped on the phone never came to the sheet.
    key = command.deal.key if isinstance(command, CorrectDeal) else ""
    return bool(key) and not scored.row(key) and not match.changes.filter(after__deals__has_key=key).exists()


def _seat_of(match: Match, join: Join) -> int | None:
    """Another phone may have seated the same people."""
    wanted = set(map(fold, join.names))
    seated = members_by_seat([match])
    return next((seat for seat, names in seated.items() if set(map(fold, names)) == wanted), None)


def _perform(match: Match, waiting: Waiting) -> Change | None:
    try:
        return perform(match, waiting.command, played_at=waiting.played_at)
    except (AskPeople, AskReading) as ask:
        if not waiting.fairly or (answered := _answered(waiting.command, ask)) == waiting.command:
            raise
        return _perform(match, replace(waiting, command=answered))


def _answered(command: Command, ask: AskPeople | AskReading) -> Command:
    """Only the commands that change the rules ask, and they have these fields."""
    if isinstance(ask, AskReading):
        fields: dict[str, object] = {"asked": ask.asked | {"rescoreHands": False}}
    else:
        given: Answers = getattr(command, "answers", None) or Answers()
        returns = {
            seat.id: hands
            for seat, missed in ask.returns.items()
            if (hands := given.returns.get(seat.id)) is not None
            and all(row.deal.key in hands for row in missed)
        }
        stay_out = dict.fromkeys(seat.id for seat in ask.returns)
        fields = {"answers": Answers({**ask.starts, **given.starts}, stay_out | returns)}
    return replace(command, **fields)  # type: ignore[arg-type]
