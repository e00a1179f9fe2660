"""Keeping a request at the door until what it waits for has changed."""

import asyncio
import logging
import threading
from collections.abc import Callable, Collection, Hashable, Iterable, Mapping
from concurrent.futures import Executor
from dataclasses import dataclass
from typing import Any, TypeVar

from django.core import signals
from django.urls import Resolver404, resolve

logger = logging.getLogger(__name__)

LONGEST = 25  # seconds; proxies tend to give up after 30 or 60
LOOK_EVERY = 0.2
HOLD = "cardzo.hold"  # its key in `request.META`, there only behind the door

V = TypeVar("V", bound=Callable[..., Any])
Reader = Callable[[Collection[Any]], Mapping[Any, Any]]
_answering = threading.local()


@dataclass(frozen=True)
class Hold:
    """A view's wish to be asked again when its topic changes. If nothing does, its answer stands."""

    seconds: float
    topic: Hashable
    read: Reader  # the states of many topics at once, from the database. One that is gone is left out
    is_same: Callable[[Any], bool]  # given the topic's state


def may_be_held(view: V) -> V:
    """Only such a view may leave a `Hold`. It must be quick, since they all share one thread."""
    vars(view)["may_be_held"] = True
    return view


def may_be_held_at(path: str) -> bool:
    try:
        return hasattr(resolve(path).func, "may_be_held")
    except Resolver404:
        return False


def tell_of(topics: Iterable[Hashable]) -> None:
    """Wake their requests once this one is answered, when what they will ask for has just been worked out.

    It only saves time. The door finds every change by itself, as it must for those of other processes.
    """
    getattr(_answering, "changed", []).extend(topics)


def listen_in_this_thread() -> list[Hashable]:
    """The list that `tell_of` fills from now on."""
    changed: list[Hashable] = []
    _answering.changed = changed
    return changed


class Held:
    """The requests that one process holds. Only the event loop uses it."""

    def __init__(self, thread: Executor) -> None:
        self._thread = thread
        self._by_topic: dict[Hashable, dict[asyncio.Future[None], Hold]] = {}
        self._looking: asyncio.Task[None] | None = None

    def __len__(self) -> int:
        return sum(map(len, self._by_topic.values()))

    async def wait(self, hold: Hold) -> None:
        woken = asyncio.get_running_loop().create_future()
        waiting = self._by_topic.setdefault(hold.topic, {})
        waiting[woken] = hold
        if not self._looking or self._looking.done():
            self._looking = asyncio.create_task(self._keep_looking())
        try:
            await woken
        finally:
            del waiting[woken]
            if not waiting:
                del self._by_topic[hold.topic]

    def wake(self, topics: Iterable[Hashable]) -> None:
        _wake(woken for topic in topics for woken in self._by_topic.get(topic, ()))

    async def _keep_looking(self) -> None:
        loop = asyncio.get_running_loop()
        while self._by_topic:
            await asyncio.sleep(LOOK_EVERY)
            # Only those held before the reading, since a later one may know of something newer.
            holds = [each for waiting in self._by_topic.values() for each in waiting.items()]
            try:
                _wake(await loop.run_in_executor(self._thread, _outdated, holds))
            except Exception as error:
                # Asked again, the views say what is wrong. Until it is mended, this is a poll each second.
                logger.debug("Cannot look for changes: %s", error)
                await asyncio.sleep(1 - LOOK_EVERY)
                self.wake(self._by_topic)


def _wake(futures: Iterable[asyncio.Future[None]]) -> None:
    for woken in futures:
        if not woken.done():
            woken.set_result(None)


def _outdated(holds: list[tuple[asyncio.Future[None], Hold]]) -> list[asyncio.Future[None]]:
    signals.request_started.send(Held)  # replaces a database connection that is old or broken
    states = {
        read: read({hold.topic for _, hold in holds if hold.read is read})
        for read in {hold.read for _, hold in holds}
    }
    return [
        woken
        for woken, hold in holds
        if (state := states[hold.read].get(hold.topic)) is None or not hold.is_same(state)
    ]
