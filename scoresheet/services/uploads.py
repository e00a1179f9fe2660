"""Keeping a file between the steps of its import."""

import json
import zlib
from collections.abc import Iterator
from datetime import timedelta
from typing import Any

from django.db.models import QuerySet
from django.utils import timezone

from ..models import Upload, UploadContents, UploadPart
from ..rules import Refused
from ..rules.messages import packed, unpacked
from ..text.transfer.files import FILE_GONE, TOO_LARGE_TO_KEEP
from ..transfer.contents import Contents
from ..transfer.sizes import MB
from ..transfer.source import Source

KEPT_FOR = timedelta(days=1)
MOST_KEPT = 250 * MB  # of all uploads together, compressed; an export shrinks to about an eighth


def keep(source: Source, browser: str, task: str = "", **fields: Any) -> Upload:
    """Each part is a write of its own, so that no table waits for a large file."""
    upload = Upload.objects.create(size=source.size, browser=browser, **fields)
    upload.packed_size = len(upload.choices)
    for block in source.blocks():
        part = upload.parts.create(packed=zlib.compress(block, 3))
        upload.packed_size += len(part.packed)
        if upload.packed_size > MOST_KEPT // 2:
            upload.delete()
            raise Refused(TOO_LARGE_TO_KEEP())
    update(upload, packed_size=upload.packed_size, task=task)  # only now may a thread take it
    _make_room()
    return upload


def find(key: str, browser: str) -> Upload | None:
    """Its address alone opens nothing, since logs and histories show addresses."""
    return recent().filter(key=key, browser=browser).first()


def recent() -> QuerySet[Upload]:
    return Upload.objects.filter(made_at__gt=timezone.now() - KEPT_FOR)


def update(upload: Upload, **fields: Any) -> None:
    """Unlike `save`, this does not mind that the upload has just been removed."""
    for name, value in fields.items():
        setattr(upload, name, value)
    Upload.objects.filter(pk=upload.pk).update(**fields)


def stored_refusal(refusal: str) -> str:
    """For `Upload.refusal`. It stays a code with values, since whoever reads it may speak any language."""
    return json.dumps(packed(refusal)) if refusal else ""


def refusal_of(upload: Upload) -> str:
    try:
        refusal: str = unpacked(json.loads(upload.refusal))
    except ValueError:  # none, or English that was stored before an upgrade
        return upload.refusal
    return refusal


def keep_contents(upload: Upload, contents: Contents) -> None:
    """Of a household file that has passed its check."""
    UploadContents.objects.update_or_create(upload=upload, defaults={"contents": contents.as_json()})
    update(upload, is_household=True)


def contents_of(upload: Upload) -> Contents:
    if not (row := UploadContents.objects.filter(upload=upload).first()):
        raise Refused(FILE_GONE())
    return Contents.from_json(row.contents)


def source_of(upload: Upload) -> Source:
    def blocks() -> Iterator[bytes]:
        size = 0
        for pk in list(upload.parts.order_by("pk").values_list("pk", flat=True)):
            for part in list(UploadPart.objects.filter(pk=pk).values_list("packed", flat=True)):
                size += len(block := zlib.decompress(part))
                yield block
        if size != upload.size:
            raise Refused(FILE_GONE())

    return Source(upload.size, blocks)


def _make_room() -> None:
    """Remove old uploads, and the oldest of the rest if they take too much room."""
    room, oldest, gone = MOST_KEPT, timezone.now() - KEPT_FOR, []
    for pk, size, made_at, task in Upload.objects.order_by("-pk").values_list(
        "pk", "packed_size", "made_at", "task"
    ):
        room -= size
        if made_at < oldest or (room < 0 and task != Upload.Task.STORE):
            gone.append(pk)
    for pk in gone:
        Upload.objects.filter(pk=pk).only("pk").delete()
