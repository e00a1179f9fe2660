"""Reading a request's body whole, within its size limit and a deadline."""

import asyncio
import logging
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from enum import Enum, auto
from tempfile import SpooledTemporaryFile
from typing import IO, Any, TypeVar

from a2wsgi.asgi_typing import Receive
from django.conf import settings
from django.urls import Resolver404, resolve

logger = logging.getLogger(__name__)
V = TypeVar("V", bound=Callable[..., Any])

MAX_BODY = 256 * 1024  # unless the view accepts more
IN_MEMORY = 32 * 1024
ON_DISK = 2 * 2**30  # for all bodies together
PATIENCE = 20.0  # seconds of silence, and the start that every body gets
SLOWEST = 2000  # bytes a second, on average
FAULT = "cardzo.body_fault"  # its key in `request.META`


class Fault(Enum):
    CUT_OFF = auto()
    NO_ROOM = auto()


def accepts_body(size: int) -> Callable[[V], V]:
    """Let a view take uploads larger than a form."""

    def decorate(view: V) -> V:
        vars(view)["max_body"] = size
        return view

    return decorate


def limit_of(view: Callable[..., Any]) -> int:
    return getattr(view, "max_body", MAX_BODY)


def limit_at(path: str) -> int:
    try:
        return limit_of(resolve(path).func)
    except Resolver404:
        return MAX_BODY


@dataclass
class Body:
    file: IO[bytes]
    size: int = 0
    on_disk: int = 0


class Bodies:
    """The bodies that one process has in hand. Only the event loop uses it."""

    def __init__(self) -> None:
        self.on_disk = 0

    @contextmanager
    def new(self) -> Iterator[Body]:
        body = Body(SpooledTemporaryFile(IN_MEMORY, dir=settings.FILE_UPLOAD_TEMP_DIR))  # noqa: SIM115
        try:
            yield body
        finally:
            self.on_disk -= body.on_disk
            with suppress(OSError):  # closing writes what a full disk has already refused
                body.file.close()

    async def read(self, body: Body, receive: Receive, limit: int) -> Fault | None:
        """It stops early once the body is over the limit, which its size then shows."""
        clock = asyncio.get_running_loop().time
        began, more = clock(), True
        try:
            while more and body.size <= limit:
                async with asyncio.timeout_at(min(clock(), began + body.size / SLOWEST) + PATIENCE):
                    message = await receive()
                if message["type"] != "http.request":
                    return Fault.CUT_OFF
                await self._keep(body, message.get("body", b""))
                more = message.get("more_body", False)
            body.file.seek(0)
        except TimeoutError:
            return Fault.CUT_OFF
        except OSError as error:
            logger.error("There is no room for an upload: %s", error)
            return Fault.NO_ROOM
        return None

    async def _keep(self, body: Body, piece: bytes) -> None:
        body.size += len(piece)
        if body.size <= IN_MEMORY:
            body.file.write(piece)
            return
        body.on_disk += len(piece)
        self.on_disk += len(piece)
        if self.on_disk > ON_DISK:
            raise OSError(f"the uploads under way already take {ON_DISK // 2**20} MB")
        await asyncio.to_thread(body.file.write, piece)
