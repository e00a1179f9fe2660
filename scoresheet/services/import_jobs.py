"""Checking and storing kept household files. Large ones wait in the database for a thread to take them.

Both tasks can start again from the beginning. So if a server stops, the next look at the progress page
carries on, in whichever process that reaches.
"""

import logging
import threading
import time
from collections.abc import Callable
from contextlib import suppress
from datetime import tzinfo
from typing import Any

from django.db import DatabaseError, connection
from django.db.models import F

from ..models import Group, Upload
from ..rules import Refused
from ..text.transfer.files import IMPORT_STOPPED
from ..transfer.household_file import HouseholdFile, Progress
from ..transfer.source import HEAVY_TEXT
from . import uploads
from .heavy import Turn, giving_way
from .importing import import_in_turns

logger = logging.getLogger(__name__)
Settings = Callable[[Upload], tuple[str, tzinfo]]  # reads the encoding and the phone's zone from its form
_MOST_STARTS = 3  # a file that takes its process down must not do so for ever
_REPORT_SECONDS = 0.5


class _TurnLost(Exception):
    pass


def ask(upload: Upload, task: Upload.Task, **fields: Any) -> None:
    """A second request for work that is waiting or under way changes nothing."""
    fresh = {"task": task, "starts": 0, "done": 0, "total": 0, "refusal": ""}
    Upload.objects.filter(pk=upload.pk, task="").update(**fresh | fields)
    upload.refresh_from_db()


def carry_on(upload: Upload, settings: Settings) -> bool:
    """Do a small file's task now. For a large one start a thread, if the turn is free, and return True."""
    if upload.task and upload.size <= HEAVY_TEXT:
        _do(upload, settings, None)
    elif upload.task and (turn := Turn()).take():
        threading.Thread(target=_work, args=[turn, settings], name="imports", daemon=True).start()
        return True
    return False


@giving_way()
def _work(turn: Turn, settings: Settings) -> None:
    waiting = uploads.recent().filter(size__gt=HEAVY_TEXT).exclude(task="").order_by("pk")
    try:
        while True:
            try:
                if upload := waiting.first():
                    _do(upload, settings, turn)
            finally:
                turn.release()
            time.sleep(0.2)  # an export that is waiting gets the turn first
            if not (upload and waiting.exists() and turn.take()):
                return
    finally:
        connection.close()


def _do(upload: Upload, settings: Settings, turn: Turn | None) -> None:
    refusal = ""
    try:
        if upload.starts >= _MOST_STARTS:
            raise Refused(IMPORT_STOPPED())
        uploads.update(upload, starts=upload.starts + 1)
        (encoding, zone), progress = settings(upload), _reporter(upload, turn)
        file = HouseholdFile.find(uploads.source_of(upload), encoding, progress)
        if not file:
            uploads.update(upload, is_household=False)
        elif upload.task == Upload.Task.CHECK:
            uploads.keep_contents(upload, file.check(zone, progress))
        elif upload.group:
            _store(upload, upload.group, file, zone, progress)
    except _TurnLost:
        return
    except Refused as error:
        refusal = error.message
    except Exception:
        logger.exception("An import stopped")
        refusal = IMPORT_STOPPED()
    with suppress(DatabaseError):  # then the task stays, and is tried again
        uploads.update(upload, task="", refusal=uploads.stored_refusal(refusal))


def _store(upload: Upload, group: Group, file: HouseholdFile, zone: tzinfo, progress: Progress) -> None:
    contents = uploads.contents_of(upload)
    for done, added in import_in_turns(group, contents, file.records(zone), upload.replaces):
        if added:
            Upload.objects.filter(pk=upload.pk).update(added=F("added") + len(added))
        progress(done, len(contents.matches))
    uploads.update(upload, total=contents.wanted)
    upload.refresh_from_db(fields=["added"])


def _reporter(upload: Upload, turn: Turn | None) -> Progress:
    due = time.monotonic() + _REPORT_SECONDS

    def report(done: int, total: int) -> None:
        nonlocal due
        if turn and time.monotonic() > due:
            turn.renew()
            if turn.lost:
                raise _TurnLost
            uploads.update(upload, done=done, total=total)
            due = time.monotonic() + _REPORT_SECONDS

    return report
