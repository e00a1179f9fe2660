"""A restarted Firefox and WebKit with no server, on plain http. pytest runs it only if given this file."""

import json
from contextlib import contextmanager, suppress

import pytest
from selenium.common.exceptions import WebDriverException
from websocket import WebSocketException

from tests.browser.away import standings_stored
from tests.servers import Server, wait_until

from . import browsers
from .lasting_webkit import lasting_webkit

_TAP = """
    const shown = [...document.querySelectorAll("a, button")]
        .filter((each) => each.offsetHeight && !each.disabled);
    const target = shown.findLast((each) => new RegExp(%s).test(each.ariaLabel ?? each.textContent.trim()));
    target?.click();
    return Boolean(target);
"""


@contextmanager
def lasting_firefox(port, profile, address):
    with browsers.firefox(port, profile) as driver:
        driver.get(address)
        yield driver


class Phone:
    """Works by script alone, which is all that WebKit allows with a profile."""

    def __init__(self, page):
        self.page = page

    def until(self, script, what):
        def holds():
            with suppress(WebDriverException, WebSocketException):  # the page is changing
                return self.page.execute_script(script)

        try:
            wait_until(holds, what, 40)
        except TimeoutError as error:
            pytest.fail(f"{error}:\n{self.page.execute_script('return document.body.innerText')}")

    def sees(self, text):
        self.until(f"return document.body?.innerText.includes({json.dumps(text)})", text)

    def tap(self, *names):
        for name in names:
            self.until(_TAP % json.dumps(f"^{name}"), name)

    def start(self, *names):
        self.until("return document.querySelector('#keeping:not([hidden])') !== null", "the form's scripts")
        for name in names:
            self.page.execute_script(f"document.getElementById('name').value = {json.dumps(name)}")
            self.tap("Add$")
        self.tap("Start match")

    def deal(self, name, points):
        self.until("return document.body?.matches('.match.self-reliant')", "the match")
        self.tap(f"{name}$", "Total$", *(f"{digit}$" for digit in str(points)), "Save")


@pytest.mark.parametrize("browser", [lasting_firefox, lasting_webkit])
def test_a_restarted_browser_plays_with_no_server_and_sends_it_later(browser, tmp_path):
    with Server() as server:
        site = f"http://{browsers.HOST}:{server.port}"
        with browser(server.port, tmp_path, f"{site}/") as page:
            Phone(page).sees("Ready to play with no signal")
            assert page.execute_script("return isSecureContext") is False
        server.stop()

        with browser(server.port, tmp_path, f"{site}/offline") as page:
            phone = Phone(page)
            phone.start("Anna", "Ben")
            phone.deal("Ben", 500)
            phone.tap("Rematch")
            phone.sees("Who went out")
            phone.deal("Anna", 7)
            phone.tap("All matches")
            phone.sees("2 matches are kept on this phone")
            page.execute_script("history.back()")
            phone.sees("Who went out")

        assert standings_stored(server) == []
        server.start()
        with browser(server.port, tmp_path, f"{site}/offline"):
            wait_until(
                lambda: standings_stored(server) == ["Ben 500, Anna 0", "Anna 7, Ben 0"], "both matches"
            )


def test_a_webkit_that_keeps_nothing_does_not_say_that_it_is_ready():
    with Server() as server, browsers.webkit(server.port) as driver:
        driver.get(f"http://{browsers.HOST}:{server.port}/")
        Phone(driver).sees("Not ready yet")
