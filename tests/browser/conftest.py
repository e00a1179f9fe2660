"""Phone-sized Chromium against a live server, over plain http as on home Wi-Fi."""

import os
import shutil
from pathlib import Path

import pytest
from django.core.handlers.wsgi import WSGIHandler
from django.test import override_settings
from playwright.sync_api import Error, sync_playwright

from cardzo import assets, datafolder, served
from scoresheet import access
from scoresheet.models import Group

from ..language.fixtures import made_up_language, made_up_locale  # noqa: F401

# The first has no windows to draw, and runs the tests about a third faster.
BROWSERS = ("chromium-headless-shell", "chromium", "chromium-browser", "google-chrome")


def pytest_collection_modifyitems(items):
    for item in items:
        if Path(__file__).parent in item.path.parents:
            item.add_marker(pytest.mark.browser)


@pytest.fixture(scope="session")
def browser():
    # Playwright keeps an event loop running, which Django takes for async code.
    os.environ["DJANGO_ALLOW_ASYNC_UNSAFE"] = "1"
    installed = next(filter(None, map(shutil.which, BROWSERS)), None)
    with sync_playwright() as playwright:
        try:
            # 127.0.0.1 is a secure context and home Wi-Fi is not, so the server goes by another name.
            rules = "--host-resolver-rules=MAP table.test 127.0.0.1"
            chromium = playwright.chromium.launch(
                executable_path=installed, args=[rules, "--no-proxy-server"]
            )
        except Error:
            if os.environ.get("CI"):
                raise
            pytest.skip("Chromium is not installed; scripts/test installs it")
        yield chromium
        chromium.close()


@pytest.fixture(scope="session")
def as_served(live_server, tmp_path_factory):
    """The settings with which `serve` sends its files. Workers share one collection: the first makes it."""
    base = tmp_path_factory.getbasetemp()
    shared = base.parent if "PYTEST_XDIST_WORKER" in os.environ else base
    chosen = {
        name: value for name, value in vars(served).items() if name.startswith(("STORAGES", "WHITENOISE"))
    }
    chosen["STATIC_ROOT"] = shared / "static"
    with override_settings(**chosen), datafolder.locked(shared):
        assets.collect()
        live_server.thread.httpd.set_app(WSGIHandler())  # the live server's own sends the sources
    return chosen


@pytest.fixture
def site(live_server, as_served):
    with override_settings(**as_served):
        yield f"http://table.test:{live_server.thread.port}"


@pytest.fixture
def group(transactional_db):
    return Group.objects.create()


@pytest.fixture
def new_phone(browser, site):
    """Opens a page in a browser of its own. A script error or a breach of the CSP fails the test."""
    contexts, faults = [], []

    def open_phone(household=None, width=360, height=640, base_url=site, **options):
        viewport = {"width": width, "height": height}
        context = browser.new_context(viewport=viewport, has_touch=True, base_url=base_url, **options)
        context.set_default_timeout(10_000)
        context.on("weberror", lambda error: faults.append(str(error.error)))
        context.on(
            "console", lambda line: "Content Security Policy" in line.text and faults.append(line.text)
        )
        if household:
            context.add_cookies([{"name": access.HOUSEHOLDS_COOKIE, "value": household.key, "url": base_url}])
        contexts.append(context)
        return context.new_page()

    yield open_phone
    for context in contexts:
        context.close()
    assert faults == []


@pytest.fixture
def phone(new_phone, group):
    return new_phone(group)
