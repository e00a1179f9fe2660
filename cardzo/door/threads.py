"""Calling Django, which blocks, from the event loop.

a2wsgi's own middleware would keep a thread for as long as a download stalls, and visits the event loop three
times for the smallest answer. Here a thread makes a piece of the answer, hands it over, and is free.
"""

import string
from collections.abc import Callable, Hashable, Iterable, Iterator
from typing import IO, Any
from urllib.parse import quote_from_bytes

from a2wsgi.asgi_typing import HTTPScope
from a2wsgi.wsgi import build_environ

from . import holding

PIECE = 64 * 1024
Environ = dict[str, Any]
Application = Callable[[Environ, Any], Iterable[bytes]]


def environ_of(scope: HTTPScope, body: IO[bytes]) -> Environ:
    if not scope["query_string"].isascii():  # as curl sends it; a2wsgi would raise
        scope = {
            **scope,
            "query_string": quote_from_bytes(scope["query_string"], string.punctuation).encode(),
        }
    return {**build_environ(scope, body), holding.CAN_HOLD: True}  # type: ignore[arg-type]


class Answer:
    """Make it, and call its methods, in a thread. `piece` is the part of its body to send next."""

    def __init__(self, application: Application, environ: Environ) -> None:
        self.changed: list[Hashable] = holding.listen_in_this_thread()
        self._response = application(environ, self._start)
        self._chunks: Iterator[bytes] = iter(self._response)
        self.piece, self.has_more = b"", True
        self.go_on()
        # Django sets its cookie whenever a page has been given that browser's CSRF token.
        self.suits_many = not self.has_more and all(name != b"set-cookie" for name, _ in self.headers)

    def _start(self, status: str, headers: list[tuple[str, str]], error: object = None) -> None:
        self.status = int(status[:3])
        self.headers = [
            (name.lower().encode("latin1"), text.strip().encode("latin1")) for name, text in headers
        ]

    def go_on(self) -> None:
        piece = bytearray()
        try:
            for chunk in self._chunks:
                piece += chunk
                if len(piece) >= PIECE:
                    break
            else:
                self.close()
        except BaseException:
            self.close()
            raise
        self.piece = bytes(piece)

    def close(self) -> None:
        if self.has_more:
            self.has_more = False
            getattr(self._response, "close", lambda: None)()
