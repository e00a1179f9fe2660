"""The ASGI application: it takes a request in whole, holds it if it asks to wait, and hands it to Django."""

import asyncio
import io
import signal
from collections.abc import AsyncIterator, Hashable
from concurrent.futures import Executor, ThreadPoolExecutor
from contextlib import asynccontextmanager
from types import FrameType

from a2wsgi.asgi_typing import HTTPScope, Receive, Scope, Send

from . import bodies, holding
from .threads import Answer, Application, Environ, environ_of

THREADS = 4  # more only queue for the interpreter, and each keeps a database connection
LAST_MOMENT = 0.3  # seconds that a body on its way in still gets when the server stops


class FrontDoor:
    def __init__(self, application: Application) -> None:
        self._application = application
        self._threads = ThreadPoolExecutor(THREADS, "django")
        # A save wakes a whole table. In a queue of their own, its polls are never ahead of the next save,
        # and after the first of them the rest find the board drawn.
        self._poll_thread = ThreadPoolExecutor(1, "polls")
        self.bodies = bodies.Bodies()
        self.held = holding.Held(self._poll_thread)
        self._reading: set[asyncio.Timeout] = set()
        self._asking: dict[Hashable, asyncio.Task[Answer]] = {}  # by audience
        self._stopping = False

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] == "lifespan":
            await self._live(receive, send)
        elif scope["type"] == "http":
            await self._serve(scope, receive, send)

    async def _serve(self, scope: HTTPScope, receive: Receive, send: Send) -> None:
        environ = environ_of(scope, io.BytesIO())
        if environ.get("CONTENT_LENGTH", "0") != "0" or "HTTP_TRANSFER_ENCODING" in environ:
            answer = await self._with_body(scope["path"], environ, receive)
        elif "wait=" in environ["QUERY_STRING"] and (hold := holding.hold_at(scope["path"], environ)):
            answer = await self._with_hold(hold, environ, receive)
        else:
            answer = await self._ask(self._threads, environ)
        if answer:
            await self._send(answer, receive, send)
        else:
            # With none of Cardzo's headers, a phone takes it for no answer and keeps its deal.
            await send({"type": "http.response.start", "status": 503, "headers": [(b"connection", b"close")]})
            await send({"type": "http.response.body", "body": b""})

    async def _ask(self, threads: Executor, environ: Environ) -> Answer:
        answer = await asyncio.get_running_loop().run_in_executor(threads, Answer, self._application, environ)
        self.held.wake(answer.changed)
        return answer

    async def _with_body(self, path: str, environ: Environ, receive: Receive) -> Answer | None:
        """None if the server stops first. Django words every refusal, and gets none of a refused body."""
        limit, size, fault = bodies.limit_at(path), int(environ.get("CONTENT_LENGTH", 0)), None
        with self.bodies.new() as body:
            if size <= limit:
                try:
                    async with self._unless_stopped():
                        fault = await self.bodies.read(body, receive, limit)
                except TimeoutError:
                    return None
                size = body.size
            is_whole = size <= limit and not fault
            environ |= {"CONTENT_LENGTH": str(0 if fault else size), bodies.FAULT: fault}
            if is_whole:
                environ["wsgi.input"] = body.file
            answer = await self._ask(self._threads, environ)
        if not is_whole:
            answer.headers.append((b"connection", b"close"))
        return answer

    async def _with_hold(self, hold: holding.Hold, environ: Environ, receive: Receive) -> Answer | None:
        """None if the phone leaves or the server stops first."""
        left = asyncio.create_task(_leaving(receive))
        if not self._stopping:
            await self.held.wait(hold, unless=left)
        has_left = left.done()
        left.cancel()
        return None if has_left or self._stopping else await self._ask_together(hold.audience, environ)

    async def _ask_together(self, audience: Hashable, environ: Environ) -> Answer:
        """Only within one turn of the event loop, so nobody gets an answer begun before they woke."""
        if not (asking := self._asking.get(audience)):
            loop = asyncio.get_running_loop()
            loop.call_soon(self._asking.pop, audience)
            asking = self._asking[audience] = loop.create_task(self._ask(self._poll_thread, environ))
            return await asking
        answer = await asking
        return answer if answer.suits_many else await self._ask(self._poll_thread, environ)

    async def _send(self, answer: Answer, receive: Receive, send: Send) -> None:
        await send({"type": "http.response.start", "status": answer.status, "headers": answer.headers})
        if answer.has_more:
            loop, left = asyncio.get_running_loop(), asyncio.create_task(_leaving(receive))
            try:
                # Granian swallows what is sent to a client that has gone.
                while answer.has_more and not left.done():
                    await send({"type": "http.response.body", "body": answer.piece, "more_body": True})
                    await loop.run_in_executor(self._threads, answer.go_on)
            finally:
                left.cancel()
                await loop.run_in_executor(self._threads, answer.close)
        await send({"type": "http.response.body", "body": answer.piece})

    @asynccontextmanager
    async def _unless_stopped(self) -> AsyncIterator[None]:
        """Raises TimeoutError a moment after the server is told to stop."""
        async with asyncio.timeout(LAST_MOMENT if self._stopping else None) as deadline:
            self._reading.add(deadline)
            try:
                yield
            finally:
                self._reading.remove(deadline)

    def stop_waiting(self) -> None:
        if not self._stopping:
            self._stopping = True
            self.held.wake_all()
            for deadline in self._reading:
                deadline.reschedule(asyncio.get_running_loop().time() + LAST_MOMENT)

    async def _live(self, receive: Receive, send: Send) -> None:
        await receive()
        # Granian sends `lifespan.shutdown` only once every request is answered, which is too late.
        for name in ("SIGINT", "SIGTERM", "SIGBREAK"):
            if number := getattr(signal, name, None):
                self._stop_waiting_at(number)
        # A crowd can fill the pipe that signals share. Granian then signals again, and at last kills.
        signal.set_wakeup_fd(signal.set_wakeup_fd(-1), warn_on_full_buffer=False)
        await send({"type": "lifespan.startup.complete"})
        await receive()
        await send({"type": "lifespan.shutdown.complete"})

    def _stop_waiting_at(self, number: signal.Signals) -> None:
        loop, servers_own = asyncio.get_running_loop(), signal.getsignal(number)

        def handle(number: int, frame: FrameType | None) -> None:
            loop.call_soon_threadsafe(self.stop_waiting)
            if callable(servers_own):
                servers_own(number, frame)

        signal.signal(number, handle)


async def _leaving(receive: Receive) -> None:
    while (await receive())["type"] != "http.disconnect":
        pass
