"""What a secure context adds: the home screen, and a reload with no network."""

import shutil
import sys

import pytest
from playwright.sync_api import expect

from ..evenings import FOUR
from ..hosting.phones import Evening
from ..language.made_up import made_up
from ..servers import ROOT, Server
from .table import Table


@pytest.fixture
def release(tmp_path):
    """A copy of the app that a test may upgrade."""
    for folder in ("cardzo", "scoresheet", "static", "templates"):
        shutil.copytree(ROOT / folder, tmp_path / folder)
    shutil.copy(ROOT / "manage.py", tmp_path)
    return tmp_path


def wait_until_kept(page):
    script = "async () => Boolean(await caches.match(location.pathname, { ignoreVary: true }))"
    for _ in range(200):
        if page.evaluate(script):
            return
        page.wait_for_timeout(100)
    pytest.fail("The service worker never kept the page")


def test_a_match_opened_before_reloads_and_is_scored_with_no_network(new_phone):
    with Server() as server:
        table = Table(new_phone(base_url=server.url))
        page = table.page
        table.start(FOUR)
        wait_until_kept(page)
        devtools = page.context.new_cdp_session(page)
        manifest = devtools.send("Page.getAppManifest")
        assert (manifest["errors"], manifest["manifest"]["display"]) == ([], "kStandalone")
        assert all(page.request.get(icon["url"]).ok for icon in manifest["manifest"]["icons"])
        table.deal("Anna", 87)

        server.kill()
        devtools.send("Network.clearBrowserCache")
        page.goto("/history/")
        expect(page.get_by_role("heading")).to_have_text("This page needs a connection")
        table.follow("Go to your matches")
        page.get_by_role("link", name="Anna").tap()
        table.expect_standings("Anna 87, Ben 0, Cara 0, Dan 0")
        table.deal("Cara", 132)
        page.reload()
        table.expect_standings("Anna 87, Ben 0, Cara 132*, Dan 0")
        expect(page.locator("body")).to_contain_class("complete")  # with all that loads behind the first deal
        server.start()
        table.expect_standings("Cara 132, Anna 87, Ben 0, Dan 0")


def test_the_scripts_of_a_kept_match_still_speak_its_language(new_phone):
    env = {"DJANGO_SETTINGS_MODULE": "tests.language.settings"}
    with Server(env=env) as server:
        evening = Evening(server)
        page = new_phone(base_url=server.url)
        page.goto(server.household_link())
        page.goto(evening.path)
        wait_until_kept(page)
        server.kill()
        page.context.new_cdp_session(page).send("Network.clearBrowserCache")
        page.reload()
        page.get_by_role("button", name="Anna", exact=True).tap()
        expect(page.get_by_role("button", name=made_up("Total"), exact=True)).to_be_visible()


@pytest.mark.parametrize("host", ["127.0.0.1", "table.test"])
def test_a_new_release_reaches_an_open_phone_and_its_half_entered_deal_stays(new_phone, release, host):
    with Server(command=(sys.executable, str(release / "manage.py"))) as server:
        table = Table(new_phone(base_url=f"http://{host}:{server.port}"))
        table.start(FOUR)
        table.went_out("Anna")
        table.enter(87)
        with (release / "static/js/sums.js").open("a") as script:
            script.write('document.body.dataset.upgraded = "yes";\n')
        server.restart()
        body = table.page.locator("body")
        expect(body).to_have_attribute("data-upgraded", "yes", timeout=20_000)
        table.save()
        table.expect_standings("Anna 87, Ben 0, Cara 0, Dan 0")
