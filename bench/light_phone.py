"""A phone that costs little, since thousands of them share the processor with the server."""

import asyncio
import re
import secrets

from scoresheet.access import HOUSEHOLDS_COOKIE

from .phone import Reply
from .servers import HOST

FAILURES = (OSError, EOFError, RuntimeError)
_LENGTH = re.compile(rb"content-length: (\d+)", re.IGNORECASE)


class LightPhone:
    """It keeps one connection alive, and asks as the page's scripts do."""

    def __init__(self, port: int, household_key: str) -> None:
        self._port, csrf = port, secrets.token_hex(16)
        self._streams: tuple[asyncio.StreamReader, asyncio.StreamWriter] | None = None
        self._headers = (
            f"Host: {HOST}:{port}\r\nAccept-Encoding: gzip\r\nAccept-Language: en-GB,en;q=0.9\r\n"
            f"Cookie: {HOUSEHOLDS_COOKIE}={household_key}; csrftoken={csrf}\r\n"
            f"HX-Request: true\r\nX-CSRFToken: {csrf}\r\n"
        )

    async def ask(self, path: str, form: str = "") -> Reply:
        """With a form it posts. Anything but 200 or 204 is a failure."""
        kind = f"Content-Type: application/x-www-form-urlencoded\r\nContent-Length: {len(form)}\r\n"
        request = f"{'POST' if form else 'GET'} {path} HTTP/1.1\r\n{self._headers}{form and kind}\r\n{form}"
        try:
            async with asyncio.timeout(8 if form else 29):
                return await self._exchange(request.encode())
        except FAILURES:
            self.hang_up()
            raise

    async def _exchange(self, request: bytes) -> Reply:
        reader, writer = self._streams = self._streams or await asyncio.open_connection(HOST, self._port)
        writer.write(request)
        head = await reader.readuntil(b"\r\n\r\n")
        if (status := int(head[9:12])) not in (200, 204):
            raise RuntimeError(f"The server gave {status}.")
        length = _LENGTH.search(head)
        return Reply(0, await reader.readexactly(int(length[1]) if length else 0), len(head), status, "")

    def hang_up(self) -> None:
        if self._streams:
            self._streams[1].close()
        self._streams = None
