"""Keeping a request at the door until what it waits for has changed. Only then is Django asked."""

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
CAN_HOLD = "cardzo.can_hold"  # a key of `request.META` behind the door

V = TypeVar("V", bound=Callable[..., Any])
_answering = threading.local()


@dataclass(frozen=True, slots=True)
class Hold:
    seconds: float
    topic: Hashable
    # The states of many topics at once, from the database. One that does not exist is left out.
    read: Callable[[Collection[Any]], Mapping[Any, Any]]
    keeps_waiting: Callable[[Any], bool]  # given the topic's state
    audience: Hashable  # requests with the same one, woken together, may all be given one answer


def held_by(hold_for: Callable[..., Hold | None]) -> Callable[[V], V]:
    """`hold_for` gets the WSGI environment and the route's arguments, and must not block.

    The view must be quick too, since all requests that were held share one thread.
    """

    def decorate(view: V) -> V:
        vars(view)["hold_for"] = hold_for
        return view

    return decorate


def hold_at(path: str, environ: Mapping[str, Any]) -> Hold | None:
    try:
        route = resolve(path)
    except Resolver404:
        return None
    hold_for = getattr(route.func, "hold_for", None)
    return hold_for(environ, **route.kwargs) if hold_for else None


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

    async def wait(self, hold: Hold, unless: asyncio.Future[None]) -> None:
        """Until the topic has changed, the time is up, or `unless` is done."""
        loop = asyncio.get_running_loop()
        woken = loop.create_future()
        timer = loop.call_later(min(hold.seconds, LONGEST), _wake, [woken])
        unless.add_done_callback(lambda _: _wake([woken]))
        waiting = self._by_topic.setdefault(hold.topic, {})
        waiting[woken] = hold
        if not self._looking or self._looking.done():
            self._looking = asyncio.create_task(self._keep_looking())
        try:
            await woken
        finally:
            timer.cancel()
            del waiting[woken]
            if not waiting:
                del self._by_topic[hold.topic]

    def wake(self, topics: Iterable[Hashable]) -> None:
        for topic in topics:
            _wake(self._by_topic.get(topic, ()))

    def wake_all(self) -> None:
        self.wake(self._by_topic)

    async def _keep_looking(self) -> None:
        loop = asyncio.get_running_loop()
        while self._by_topic:
            await asyncio.sleep(LOOK_EVERY)
            # Only those held before the reading, since a later one may know of something newer.
            holds = [each for waiting in self._by_topic.values() for each in waiting.items()]
            try:
                _wake(await loop.run_in_executor(self._thread, _outdated, holds))
            except Exception as error:
                # The views will say what is wrong. Until it is mended, phones are in effect polling.
                logger.debug("Cannot look for changes: %s", error)
                self.wake_all()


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
        if (state := states[hold.read].get(hold.topic)) is None or not hold.keeps_waiting(state)
    ]
