"""A whole evening on one phone with no server, over plain http."""

from datetime import UTC, datetime, timedelta

import pytest
from playwright.sync_api import expect

from ..evenings import FOUR, stored
from ..servers import Server
from .away import keep, standings_stored, wait_until_sent
from .table import Table
from .test_no_signal import offline
from .test_on_the_phone import join

pytestmark = pytest.mark.drill
RESULTS = [
    "Anna 507, Cara 123, Ben 0, Dan 0",
    "Ben 320, Eve 60, Anna 0, Cara 0, Dan 0",
    "Finn 12, Cara 40, Anna 310",
]


def play_the_evening(table):
    """From Home's first visit. Gives the moments between which each match was started."""
    moments = []

    def start(button):
        before = datetime.now(UTC)
        table.press(button)
        expect(table.names).to_be_visible()
        moments.append((before, datetime.now(UTC)))
        table.needs_no_server()

    table.seat(FOUR)
    start("Start match")
    table.deal("Cara", 132)
    table.deal("Anna", 87)
    table.open_deal(1)
    table.enter(123)
    table.save()
    table.deal("Anna", 420)
    expect(table.result).to_contain_text("Anna wins")

    start("Rematch")
    table.deal("Ben", 200)
    table.menu("Players")
    table.follow("Someone joins")
    table.page.get_by_label("Name", exact=True).fill("Eve")
    table.press("Join the match")
    table.deal("Eve", 60)
    table.menu("Rules")
    table.set_rule("Play to", "300")
    table.close_panel()
    table.deal("Ben", 120)
    expect(table.result).to_contain_text("Ben wins")

    table.follow("All matches")
    expect(table.page.get_by_role("region", name="Past matches")).to_contain_text("Ben\xa01 · Anna\xa01")
    table.follow("New match")
    table.press("Anna")
    table.press("Cara")
    table.seat("Finn")
    start("Start match")
    table.deal("Cara", 40)
    table.switch("Keep the numbers as written")
    table.deal("Cara", 110, 12)
    table.deal("Finn", 200, 0)
    expect(table.result).to_contain_text("Finn wins")
    table.follow("All matches")
    expect(table.page.get_by_role("link", name="Finn won")).to_be_visible()
    return moments


def history_of(page):
    """History's results, and each match's file without what names or dates that one match."""
    page.goto("/history/")
    links = [card.get_attribute("href") for card in page.locator("a.match-card").all()]
    files = [page.evaluate("async (at) => (await fetch(`${at}export.json`)).json()", link) for link in links]
    matches = files[::-1]
    started = [datetime.fromisoformat(match.pop("startedAt")) for match in matches]
    ids = [match.pop("id") for match in matches]
    for match in matches:
        match["rematchOf"] = match.get("rematchOf") and ids.index(match["rematchOf"])
    return matches, started


def test_three_matches_with_no_server_arrive_as_if_they_had_been_played_online(restart_phone, new_phone):
    with Server() as server:
        site = f"http://table.test:{server.port}"
        assert keep(restart_phone(site)).evaluate("isSecureContext") is False
        server.stop()
        page = restart_phone(site)
        page.goto("/offline")
        moments = play_the_evening(Table(page))
        expect(page.get_by_text("3 matches are kept on this phone")).to_be_visible()
        assert standings_stored(server) == []

        page = restart_phone(site)
        server.start()
        page.goto("/offline")
        wait_until_sent(page)
        assert standings_stored(server) == RESULTS
        away, started = history_of(page)
        slack = timedelta(seconds=2)
        assert all(
            early - slack <= at <= late + slack for at, (early, late) in zip(started, moments, strict=True)
        )

        online = new_phone(base_url=site)
        online.goto("/")
        play_the_evening(Table(online))
        assert away == history_of(online)[0]


def test_new_people_reach_the_server_in_the_order_in_which_they_sat_down(phone, group):
    """That order decides their faces."""
    table = Table(phone, stored(group, "Anna Ben"))
    table.is_kept()
    offline(table)
    for points in range(1, 5):
        table.deal("Anna", points)
    join(table, "Dee")
    table.follow("All matches")
    table.follow("New match")
    table.seat("Eve Fay")
    table.press("Start match")
    table.follow("All matches")
    expect(phone.get_by_text("2 matches are kept on this phone")).to_be_visible()
    phone.context.set_offline(False)
    wait_until_sent(phone)
    names = group.people.order_by("id").values_list("name", flat=True)
    assert list(names) == ["Anna", "Ben", "Dee", "Eve", "Fay"]
