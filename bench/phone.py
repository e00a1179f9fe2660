"""A phone reduced to its requests, on one kept-alive connection."""

import gzip
import re
from dataclasses import dataclass, replace
from http.client import HTTPConnection
from time import perf_counter, sleep
from urllib.parse import urlencode

from scoresheet.access import HOUSEHOLDS_COOKIE
from scoresheet.models import new_key

from .servers import HOST

_CSRF = "b" * 32


@dataclass(frozen=True)
class Reply:
    seconds: float
    sent: bytes
    header_bytes: int
    status: int
    location: str

    @property
    def text(self) -> str:
        return (gzip.decompress(self.sent) if self.sent.startswith(b"\x1f\x8b") else self.sent).decode()

    def state(self, name: str) -> str:
        """A value of the table's state, which comes with every board."""
        return str(re.findall(rf'"{name}": ?"([\w-]*)"', self.text)[-1])


class Phone:
    def __init__(self, port: int, household_key: str = "") -> None:
        self.connection = HTTPConnection(HOST, port, timeout=30)
        cookie = f"{HOUSEHOLDS_COOKIE}={household_key}; csrftoken={_CSRF}"
        # Over plain http, browsers offer no better compression.
        self.headers = {"Cookie": cookie, "Accept-Encoding": "gzip"}

    def visit(self, path: str) -> Reply:
        return self._ask("GET", path, None, {}, (200,))

    def poll(self, url: str, seen: str) -> Reply:
        return self._ask("GET", f"{url}poll?seen={seen}", None, {"HX-Request": "true"}, (204,))

    def wait_for_news(self, url: str, seen: str) -> Reply:
        return self._ask("GET", f"{url}poll?seen={seen}&wait=25", None, {"HX-Request": "true"}, (200,))

    def post(self, path: str, fields: dict[str, object]) -> Reply:
        headers = {
            "HX-Request": "true",
            "X-CSRFToken": _CSRF,
            "Content-Type": "application/x-www-form-urlencoded",
        }
        return self._ask("POST", path, urlencode({"token": new_key(), **fields}).encode(), headers, (200,))

    def submit(self, path: str, fields: dict[str, object], file: bytes | None = None) -> Reply:
        """A plain form. Returns the page that it leads to, once that has stopped reloading itself."""
        boundary, values = new_key(), {"token": new_key(), **fields}
        parts = [f'name="{name}"\r\n\r\n{value}'.encode() for name, value in values.items()]
        parts += [b'name="file"; filename="scores"\r\n\r\n' + file] if file else []
        start = f"--{boundary}\r\nContent-Disposition: form-data; ".encode()
        body = b"".join([*(start + part + b"\r\n" for part in parts), f"--{boundary}--".encode()])
        headers = {"X-CSRFToken": _CSRF, "Content-Type": f"multipart/form-data; boundary={boundary}"}
        page = self._ask("POST", path, body, headers, (302,)).location
        while (reply := self._ask("GET", page, None, {}, (200, 202))).status == 202:
            sleep(1)
        return replace(reply, location=page)

    def _ask(
        self, method: str, path: str, body: bytes | None, headers: dict[str, str], statuses: tuple[int, ...]
    ) -> Reply:
        headers = self.headers | headers
        began = perf_counter()
        self.connection.request(method, path, body, headers)
        response = self.connection.getresponse()
        sent = response.read()
        seconds = perf_counter() - began
        if response.status not in statuses:
            raise RuntimeError(f"{method} {path} gave {response.status}")
        return Reply(
            seconds, sent, len(str(response.headers)), response.status, response.getheader("Location", "")
        )
