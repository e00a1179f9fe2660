"""Pages that hold their polls at the front door of a real server."""

import signal

import pytest
from playwright.sync_api import expect

from ..hosting.phones import Evening
from ..servers import Server
from .table import Table
from .test_live import set_hidden

pytestmark = pytest.mark.drill

AFTER_ONE = "Anna 9, Ben 0, Cara 0, Dan 0"


@pytest.fixture(scope="module")
def server():
    with Server() as server:
        yield server


@pytest.fixture
def evening(server):
    return Evening(server, at_home=False)


class Watched(Table):
    """A page, and the polls that it has made."""

    def __init__(self, page, evening):
        self.polls, self.holding = [], set()
        page.on("request", self._began)
        for ended in ("requestfinished", "requestfailed"):
            page.on(ended, lambda request: self.holding.discard(request))
        with page.expect_request("**/poll?*wait=*"):
            page.goto(f"/join/{evening.column('score_key')}")
        super().__init__(page)

    def _began(self, request):
        if "/poll?" in request.url:
            self.polls.append("held" if "wait=" in request.url else "plain")
            self.holding |= {request} if "wait=" in request.url else set()


@pytest.fixture
def table(new_phone, evening):
    return Watched(new_phone(base_url=f"http://table.test:{evening.server.port}"), evening)


def test_one_held_poll_brings_the_news_and_a_hidden_page_holds_none(table, evening):
    table.page.wait_for_timeout(1300)
    assert (table.polls.count("held"), len(table.holding)) == (1, 1)
    table.polls.clear()
    with table.page.expect_request("**/poll?*wait=*"):
        evening.save(0)
    table.expect_standings(AFTER_ONE)
    with table.page.expect_event("requestfailed"):
        set_hidden(table.page, True)
    evening.save(1)
    assert (table.polls, table.holding) == (["held"], set())
    expect(table.page.locator("#signal")).to_be_empty()
    set_hidden(table.page, False)
    table.expect_standings("Anna 19, Ben 0, Cara 0, Dan 0")


def test_a_touch_finds_out_that_the_signal_has_gone_in_silence(table):
    table.page.route("**/poll?*", lambda route: route.abort())  # the poll that is held hears nothing
    table.page.clock.set_fixed_time(table.page.evaluate("Date.now() / 1000 + 5"))
    table.page.keyboard.press("Shift")
    expect(table.page.locator("#signal")).not_to_be_empty()
    table.page.unroute_all()
    expect(table.page.locator("#signal")).to_be_empty()


def test_seven_windows_of_one_browser_leave_connections_for_a_save(table, evening):
    windows = [table, *(Watched(table.page.context.new_page(), evening) for _ in range(6))]
    windows[-1].deal("Anna", 9)
    for window in windows:
        window.expect_standings(AFTER_ONE)
    assert [bool(window.holding) for window in windows[:4]] == [False] * 4


def test_a_page_says_when_cardzo_has_stopped_and_holds_again_when_it_is_back(table, evening):
    evening.server.stop(signal.SIGINT)
    expect(table.page.locator("#signal")).not_to_be_empty()
    with table.page.expect_request("**/poll?*wait=*", timeout=60_000):
        evening.server.start()
    evening.save(0)
    table.expect_standings(AFTER_ONE)
    expect(table.page.locator("#signal")).to_be_empty()
