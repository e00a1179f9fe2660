"""The front door by itself, with short deadlines and a small disk."""

import asyncio
import errno
from concurrent.futures import ThreadPoolExecutor
from functools import wraps
from tempfile import SpooledTemporaryFile

import pytest
from django.core.handlers.wsgi import WSGIHandler

from cardzo.door import bodies, holding
from cardzo.door.front import THREADS, FrontDoor

POLL, FORM, UPLOAD = "/m/abc/poll", "/start", "/import/files/"


def with_event_loop(test):
    """In a thread, since Playwright may be running a loop in this one."""

    @wraps(test)
    def run(**fixtures):
        with ThreadPoolExecutor(1) as thread:
            thread.submit(asyncio.run, asyncio.wait_for(test(**fixtures), 30)).result()

    return run


async def until(condition):
    while not condition():
        await asyncio.sleep(0.005)


class Request:
    """With a `length` it is a post, and with "chunked" one that does not say how long it is."""

    def __init__(self, door, path, length=None, query=b"", reading=True):
        headers = {"host": "testserver", "hx-request": "true"}
        if length:
            headers["transfer-encoding" if length == "chunked" else "content-length"] = str(length)
        scope = {
            "type": "http",
            "http_version": "1.1",
            "method": "POST" if length else "GET",
            "path": path,
            "query_string": query,
            "headers": [(name.encode(), value.encode()) for name, value in headers.items()],
        }
        self.incoming, self.outgoing = asyncio.Queue(), asyncio.Queue(0 if reading else 2)
        self.task = asyncio.create_task(door(scope, self.incoming.get, self.outgoing.put))

    def send(self, piece, more=True):
        self.incoming.put_nowait({"type": "http.request", "body": piece, "more_body": more})
        return self

    def leave(self):
        self.incoming.put_nowait({"type": "http.disconnect"})

    async def reply(self):
        start, body, more = await self.outgoing.get(), b"", True
        while more:
            message = await self.outgoing.get()
            body, more = body + message["body"], message.get("more_body")
        await self.task
        return start["status"], body.decode()


def echo(environ, start_response):
    start_response("200 OK", [])
    return [
        environ["wsgi.input"].read(int(environ.get("CONTENT_LENGTH", 0))) or environ["QUERY_STRING"].encode()
    ]


@pytest.fixture
def door(monkeypatch):
    monkeypatch.setattr(bodies, "PATIENCE", 0.3)
    return FrontDoor(WSGIHandler())


@with_event_loop
async def test_a_post_that_stalls_is_told_that_it_was_cut_off(door):
    status, text = await Request(door, FORM, 100).send(b"player=An").reply()
    assert (status, "cut off" in text) == (400, True)


@with_event_loop
async def test_a_slow_upload_outlasts_the_patience_and_a_dripping_one_does_not(door):
    slow, dripping = Request(FrontDoor(echo), UPLOAD, 100_000), Request(door, UPLOAD, 100_000)
    for number in range(10):
        slow.send(str(number).encode() * 10_000, more=number < 9)
        dripping.send(b"x")
        await asyncio.sleep(0.07)
    assert dripping.task.done()
    assert (await dripping.reply())[0] == 400
    assert await slow.reply() == (200, "".join(str(number) * 10_000 for number in range(10)))


@with_event_loop
async def test_a_body_over_its_routes_limit_is_refused_without_waiting_for_the_rest(door):
    declared = Request(door, FORM, bodies.MAX_BODY + 1)
    undeclared = Request(door, FORM, "chunked").send(b"x" * (bodies.MAX_BODY + 1))
    for request in (declared, undeclared):
        assert await request.reply() == (413, "That is too large. This page takes up to 256 kB.")
    upload = Request(FrontDoor(echo), UPLOAD, "chunked").send(b"x" * (bodies.MAX_BODY + 1), more=False)
    assert len((await upload.reply())[1]) == bodies.MAX_BODY + 1


@with_event_loop
async def test_uploads_share_a_limit_on_the_disk_and_give_their_part_back(door, monkeypatch):
    monkeypatch.setattr(bodies, "PATIENCE", 20)
    monkeypatch.setattr(bodies, "ON_DISK", 150_000)
    first = Request(door, UPLOAD, 200_000).send(b"x" * 100_000)
    await until(lambda: door.bodies.on_disk)
    status, text = await Request(door, UPLOAD, 200_000).send(b"x" * 100_000).reply()
    assert (status, "no room" in text) == (503, True)
    first.leave()
    await first.reply()
    assert door.bodies.on_disk == 0


@with_event_loop
async def test_a_full_disk_is_named(door, monkeypatch):
    def refuse(_):
        raise OSError(errno.ENOSPC, "No space left on device")

    monkeypatch.setattr(SpooledTemporaryFile, "rollover", refuse)
    status, text = await Request(door, UPLOAD, 100_000).send(b"x" * 100_000, more=False).reply()
    assert (status, "is full" in text) == (503, True)


@with_event_loop
async def test_letters_that_were_not_escaped_in_an_address_arrive():
    assert await Request(FrontDoor(echo), "/", query="a=é&b=%20".encode()).reply() == (200, "a=%C3%A9&b=%20")


@with_event_loop
async def test_stalled_downloads_keep_no_thread_and_end_when_their_phones_leave():
    closed = []

    def endless(environ, start_response):
        start_response("200 OK", [])
        try:
            while environ["PATH_INFO"] == "/endless":
                yield b"x" * 10_000
        finally:
            closed.append(environ["PATH_INFO"])

    door = FrontDoor(endless)
    stalled = [Request(door, "/endless", reading=False) for _ in range(THREADS + 1)]
    await until(lambda: all(request.outgoing.full() for request in stalled))
    assert await Request(door, "/").reply() == (200, "")
    for request in stalled:
        request.leave()
        await request.reply()
    assert closed == ["/", *["/endless"] * len(stalled)]


class Match:
    """A stand-in for Django, with one match. A post changes it."""

    def __init__(self):
        self.revision, self.readable, self.polls, self.headers = 1, True, 0, []

    def hold(self, path, environ):
        return holding.Hold(25, "match", self.states, lambda revision: revision == 1, environ["QUERY_STRING"])

    def states(self, topics):
        if not self.readable:
            raise OSError("The database is down.")
        return dict.fromkeys(topics, self.revision)

    def __call__(self, environ, start_response):
        if environ["REQUEST_METHOD"] == "POST":
            self.revision += 1
            holding.tell_of(["match"])
        else:
            self.polls += 1
        start_response("200 OK", self.headers)
        return [str(self.revision).encode()]


@pytest.fixture
def match(monkeypatch):
    match = Match()
    monkeypatch.setattr(holding, "hold_at", match.hold)
    return match


@with_event_loop
async def test_a_phone_that_leaves_frees_its_place(match):
    door = FrontDoor(match)
    leaving, staying = (Request(door, POLL, query=b"wait=25") for _ in range(2))
    await until(lambda: len(door.held) == 2)
    leaving.leave()
    await asyncio.wait_for(leaving.task, 10)
    assert (len(door.held), staying.task.done()) == (1, False)


@with_event_loop
async def test_a_save_in_this_process_wakes_phones_without_a_look_at_the_database(match, monkeypatch):
    monkeypatch.setattr(holding, "LOOK_EVERY", 60)
    door = FrontDoor(match)
    poll = Request(door, POLL, query=b"wait=25")
    await until(lambda: len(door.held))
    await Request(door, FORM, 1).send(b"x", more=False).reply()
    assert await poll.reply() == (200, "2")


@with_event_loop
async def test_when_the_database_fails_the_view_is_asked(match):
    door = FrontDoor(match)
    poll = Request(door, POLL, query=b"wait=25")
    await until(lambda: len(door.held))
    match.readable = False
    await asyncio.wait_for(poll.task, 10)
    assert len(door.held) == 0


@pytest.mark.parametrize(("headers", "drawn"), [([], 2), ([("Set-Cookie", "csrftoken=one-phones")], 4)])
@with_event_loop
async def test_phones_that_ask_alike_share_an_answer_unless_it_sets_a_cookie(match, headers, drawn):
    door, match.headers = FrontDoor(match), headers
    polls = [Request(door, POLL, query=query) for query in (*[b"wait=25"] * 3, b"wait=20")]
    await until(lambda: len(door.held) == 4)
    match.revision = 2
    assert ([await poll.reply() for poll in polls], match.polls) == ([(200, "2")] * 4, drawn)
