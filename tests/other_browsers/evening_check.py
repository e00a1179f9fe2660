"""An evening in Firefox and WebKit, over plain http. pytest runs it only when given this file."""

import pytest

from tests.hosting.databases import query
from tests.servers import Server

from . import browsers
from .scorer import Scorer


@pytest.fixture(scope="module")
def server():
    with Server() as server:
        yield server


@pytest.fixture(scope="module", params=[browsers.firefox, browsers.webkit])
def driver(request, server):
    with request.param(server.port) as driver:
        driver.set_window_size(500, 800)  # neither goes as narrow as a phone
        yield driver


@pytest.fixture
def table(driver, server):
    """A first visit, and a match of three."""
    table = Scorer(driver, f"http://{browsers.HOST}:{server.port}/")
    driver.get(f"{table.site}healthz")
    driver.delete_all_cookies()
    driver.execute_script("localStorage.clear(); sessionStorage.clear()")
    assert driver.execute_script("return isSecureContext") is False
    table.start("Anna Ben Cara")
    return table


def stored_deals(server):
    newest = "SELECT max(id) FROM scoresheet_match"
    return query(server, f"SELECT count(*) FROM scoresheet_deal WHERE match_id = ({newest})")[0][0]


def test_a_match_is_played_to_its_end_and_again(table):
    table.deal("Cara", 132)
    table.expect_standings("Cara 132, Anna 0, Ben 0")
    table.went_out("Ben")
    for key in ("Cards$", "Wild Draw Four", "7"):
        table.press(key)
    table.save()
    table.expect_standings("Cara 132, Ben 57, Anna 0")
    table.wait_for_the_twin()
    table.deal("Anna", 500)
    table.find("heading", "\u2068?Anna\u2069? wins")
    table.press("Rematch")
    table.expect_standings("Anna 0, Ben 0, Cara 0")


def test_a_panel_switches_the_method(table):
    table.deal("Cara", 132)
    table.expect_standings("Cara 132, Anna 0, Ben 0")
    table.press("Highest wins")
    table.press("Keep the numbers as written")
    table.expect_standings("Anna 0, Ben 0, Cara 132")


def test_a_half_entered_deal_outlasts_a_reload(table):
    table.went_out("Ben")
    table.type(8)
    table.driver.refresh()
    table.press("7$")
    table.save()
    table.expect_standings("Ben 87, Anna 0, Cara 0")


def test_back_closes_the_pad_and_never_shows_old_totals(table):
    address = table.driver.current_url
    table.went_out("Ben")
    table.type(87)
    table.driver.back()
    table.expect_pad_closed()
    assert table.driver.current_url == address
    table.went_out("Ben")
    table.save()
    table.expect_standings("Ben 87, Anna 0, Cara 0")
    table.driver.get(table.site)
    table.find("link", "Leaderboard")
    table.driver.back()
    table.expect_standings("Ben 87, Anna 0, Cara 0")
    table.deal("Anna", 5)
    table.expect_standings("Ben 87, Anna 5, Cara 0")


def test_a_deal_waits_while_the_server_is_gone_and_is_stored_once(table, server):
    table.wait_for_the_twin()
    server.kill()
    try:
        table.deal("Cara", 132)
        table.expect_standings("Cara 132, Anna 0, Ben 0")
        assert stored_deals(server) == 0
    finally:
        server.start()
    table.expect_standings("Cara 132, Anna 0, Ben 0")
    table.driver.refresh()
    table.expect_standings("Cara 132, Anna 0, Ben 0")
    assert stored_deals(server) == 1
