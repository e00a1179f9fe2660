"""A phone reduced to its requests, for tests that need many or a real server."""

import http.client
import json
import secrets
import select
from contextlib import closing
from dataclasses import dataclass
from http.cookies import SimpleCookie
from urllib.parse import urlencode

from .databases import query

NAMES = ("Anna", "Ben", "Cara", "Dan")
NO_ANSWER = (OSError, http.client.HTTPException)


@dataclass
class Reply:
    status: int
    headers: http.client.HTTPMessage
    body: bytes

    @property
    def text(self):
        return self.body.decode()


class Phone:
    def __init__(self, server, cookies=None):
        self.server = server
        self.cookies = dict(cookies or {})

    def connect(self):
        return http.client.HTTPConnection("127.0.0.1", self.server.port, timeout=60)

    def begin(self, method, path, body=None, headers=None):
        """Gives the connection, on which the answer is yet to come."""
        cookies = "; ".join(f"{name}={value}" for name, value in self.cookies.copy().items())
        connection = self.connect()
        connection.request(method, path, body, {"Cookie": cookies, **(headers or {})})
        return connection

    def send(self, method, path, body=None, headers=None):
        return self.finish(self.begin(method, path, body, headers))

    def finish(self, connection):
        with closing(connection):
            response = connection.getresponse()
            for header in response.headers.get_all("Set-Cookie", []):
                self.cookies.update({name: cookie.value for name, cookie in SimpleCookie(header).items()})
            return Reply(response.status, response.headers, response.read())

    def get(self, path, headers=None):
        return self.send("GET", path, headers=headers)

    def post(self, path, fields, headers=None):
        form = {"token": secrets.token_hex(8), "csrfmiddlewaretoken": self.cookies["csrftoken"], **fields}
        kind = {"Content-Type": "application/x-www-form-urlencoded"}
        return self.send("POST", path, urlencode(form, doseq=True), kind | (headers or {}))


class HeldPoll:
    """A poll that asks to wait, and has been seen to."""

    def __init__(self, phone, path, seen, wait=25):
        self.phone = phone
        self.connection = phone.begin("GET", f"{path}?seen={seen}&wait={wait}", None, {"HX-Request": "true"})
        assert self.is_waiting()

    def is_waiting(self):
        return not select.select([self.connection.sock], [], [], 0.25)[0]

    def reply(self):
        """Long before the poll would end by itself."""
        self.connection.sock.settimeout(15)
        return self.phone.finish(self.connection)


class Evening:
    """An open-ended match of four in the install's own household. Anna goes out in every deal."""

    def __init__(self, server, phone=None, at_home=True):
        self.server = server
        self.phone = phone or Phone(server)
        if at_home:
            assert self.phone.get(f"/join/{server.household_key()}").status == 302
        assert self.phone.get("/").status == 200
        started = self.phone.post("/start", {"player": NAMES, "format": "openEnded"})
        assert started.status == 302, started.text
        self.path = started.headers["Location"]
        self._match = f"(SELECT id FROM scoresheet_match WHERE uid = '{self.path.split('/')[2]}')"
        seats = query(
            server, f"SELECT id FROM scoresheet_player WHERE match_id = {self._match} ORDER BY seat"
        )
        self.seats = [seat for (seat,) in seats]

    @staticmethod
    def hands(number):
        """What Ben, Cara and Dan held in that deal."""
        return [number % 50 + 1, number // 50 + 1, 7]

    def save(self, number, server=None, **fields):
        """Saving a number twice is a resend of one deal."""
        phone = Phone(server, self.phone.cookies) if server else self.phone
        anna, *others = self.seats
        entries = {f"entry-{seat}": held for seat, held in zip(others, self.hands(number), strict=True)}
        deal = {"token": f"deal-{number:05}", "out": anna, **entries, **fields}
        return phone.post(f"{self.path}deals", deal, {"HX-Request": "true"})

    def column(self, name):
        return query(self.server, f"SELECT {name} FROM scoresheet_match WHERE id = {self._match}")[0][0]

    def guest(self, link="watch"):
        phone = Phone(self.server)
        assert phone.get(f"/join/{self.column(f'{link}_key')}").status == 302
        return phone

    def hold(self, phone=None, route="poll", wait=25):
        return HeldPoll(phone or self.phone, self.path + route, self.column("revision"), wait)

    def stored(self):
        """The numbers of the stored deals, in order, each checked to be whole and in the log."""
        rows = query(
            self.server,
            "SELECT deal.key, entry.held FROM scoresheet_deal deal "
            "LEFT JOIN scoresheet_dealentry entry ON entry.deal_id = deal.id "
            f"WHERE deal.match_id = {self._match} ORDER BY deal.id, entry.player_id",
        )
        numbers = [int(key.removeprefix("deal-")) for key, _ in rows[:: len(NAMES)]]
        whole = [(f"deal-{number:05}", held) for number in numbers for held in [None, *self.hands(number)]]
        assert [(key, held and int(held)) for key, held in rows] == whole
        logged = query(
            self.server,
            f"SELECT CAST(event AS text) FROM scoresheet_change WHERE match_id = {self._match} ORDER BY id",
        )
        events = [json.loads(event) for (event,) in logged]
        assert [(event["kind"], event["number"]) for event in events] == [
            ("deal_added", count + 1) for count in range(len(numbers))
        ]
        return numbers

    def shows_total_of(self, numbers, server=None):
        phone = Phone(server, self.phone.cookies) if server else self.phone
        return f">{sum(sum(self.hands(number)) for number in numbers)}<" in phone.get(self.path).text
