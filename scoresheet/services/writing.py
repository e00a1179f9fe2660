"""The one way in which a match changes: a command in, and an event stored, locked and once per token."""

from abc import ABC, abstractmethod
from collections.abc import Callable
from dataclasses import KW_ONLY, dataclass
from datetime import datetime
from functools import wraps
from inspect import Parameter, signature
from typing import ClassVar, Concatenate, ParamSpec

from django.db import connection, transaction

from .. import scoring
from ..events import Event
from ..memo import Memo, remember_row
from ..models import Change, Match
from ..rules import Refused
from ..scoring import Scored
from ..summary import SUMMARY_FIELDS, summarise
from ..text import refusals
from .conflicts import Conflict as Conflict  # released from here
from .faces import keep_faces
from .foretelling import Told
from .news import find_news, news
from .patches import Patch, Sent, apply
from .plain_sql import first_row
from .revisions import new_revision

P = ParamSpec("P")
_REVISION = "SELECT revision FROM scoresheet_match WHERE id = %s"
_BY_TOKEN = "SELECT id FROM scoresheet_change WHERE match_id = %s AND token = %s"
_latest: Memo[Change] = Memo()


@dataclass(frozen=True)
class Edit:
    """What a command has decided. Only a program that has no event to store gives `text` and `undo_name`."""

    patch: Patch
    text: str = ""  # its line in the change log
    undo_name: str = ""  # completes "Undo ..."; without one it cannot be undone
    also: tuple[str, ...] = ()  # fields of the match that were set outside the patch, to stay out of the log
    new_deal: bool = False  # its deal is known not to be stored, which saves looking for it
    _: KW_ONLY
    event: Event | None = None
    sent: Sent | None = None  # if a phone sent its deal


@dataclass(frozen=True)
class Command(ABC):
    """Something that the table asks for. However often one token comes, it is carried out once."""

    token: str
    undoable: ClassVar[bool] = True
    in_bin: ClassVar[bool] = False  # whether it works on a match in the bin

    @abstractmethod
    def decide(self, match: Match, scored: Scored) -> Edit | None:
        """Sees the match as it is under the lock. Returns None if nothing would change."""


def perform(
    match: Match, *commands: Command, told: Told | None = None, played_at: datetime | None = None
) -> Change | None:
    """Carry out all the commands in order, or none. Returns the last one's change.

    `played_at` is for commands that have waited on a phone.
    """
    change = None
    try:
        with transaction.atomic():
            lock(match)
            before = after = scoring.score(match)
            revision = match.revision
            for command in commands:
                change, after = _carry_out(match, after, command, played_at)
            if told:
                told.check(revision, before, after)
    except Refused:
        match.refresh_from_db()  # it may hold what was rolled back
        raise
    return change


def _carry_out(
    match: Match, before: Scored, command: Command, played_at: datetime | None
) -> tuple[Change | None, Scored]:
    if earlier := first_row(_BY_TOKEN, match.pk, command.token):
        return Change.objects.get(pk=earlier[0]), before
    if not command.in_bin:
        check_not_binned(match)
    if not (edit := command.decide(match, before)):
        return None, before
    sheet, undo = apply(match, before.sheet, edit.patch, edit.new_deal, edit.sent)
    after = Scored(sheet)
    summarise(match, after)
    match.version += 1
    old_revision, match.revision = match.revision, new_revision([match.pk])
    if not edit.patch.get("players"):
        keep_faces(match, old_revision)
    patched = ["settings"] if "settings" in undo else []
    match.save(
        update_fields=["version", "revision", *SUMMARY_FIELDS, *patched, *undo.get("match", ()), *edit.also]
    )
    change = Change(match=match, token=command.token, before=undo, after=edit.patch)
    if played_at:
        change.made_at = min(change.made_at, max(played_at, match.started_at))
    if edit.event:
        dethroned = sorted(before.winner_ids) if before.winner_ids != after.winner_ids else []
        change.store(
            edit.event | {"news": find_news(before, after), "dethroned": dethroned}, command.undoable
        )
    else:
        change.text, change.news, change.name = edit.text, news(before, after), edit.undo_name
        change.undoable = bool(edit.undo_name)
        change.save()
    remember_row(match)
    return _latest.put(match, change), scoring.remember(match, after)


def check_not_binned(match: Match) -> None:
    if match.binned_at:
        raise Conflict(refusals.BINNED(), "binned")


def lock(match: Match) -> None:
    """Bring `match` up to date, and keep other writers out until the transaction ends."""
    # On SQLite the transaction already holds the only lock that there is.
    locking = " FOR NO KEY UPDATE" if connection.features.has_select_for_no_key_update else ""
    if first_row(_REVISION + locking, match.pk) != (match.revision,):
        match.refresh_from_db()


def latest_change(match: Match) -> Change | None:
    return _latest.get(match) or match.changes.order_by("id").last()


def as_function(
    command: Callable[Concatenate[str, P], Command],
) -> Callable[Concatenate[Match, str, P], Change | None]:
    """A command in its released form: `service(match, token, ...)`."""

    def service(match: Match, token: str, /, *args: P.args, **kwargs: P.kwargs) -> Change | None:
        return perform(match, command(token, *args, **kwargs))

    given = signature(command)
    first = Parameter("match", Parameter.POSITIONAL_OR_KEYWORD)
    vars(service)["__signature__"] = given.replace(parameters=[first, *given.parameters.values()])
    return service


def write(
    decide: Callable[Concatenate[Match, Scored, P], Edit | None], *, in_bin: bool = False
) -> Callable[Concatenate[Match, str, P], Change | None]:
    """Turn a program's own `decide(match, scored, ...)` into `service(match, token, ...)`."""
    own = _OwnInBin if in_bin else _Own

    @wraps(decide)
    def service(match: Match, token: str, /, *args: P.args, **kwargs: P.kwargs) -> Change | None:
        return perform(match, own(token, lambda locked, scored: decide(locked, scored, *args, **kwargs)))

    return service


@dataclass(frozen=True)
class _Own(Command):
    decision: Callable[[Match, Scored], Edit | None]

    def decide(self, match: Match, scored: Scored) -> Edit | None:
        return self.decision(match, scored)


class _OwnInBin(_Own):
    in_bin = True
