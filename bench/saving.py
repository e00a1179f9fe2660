"""How soon a save shows its standings in Chromium, with a slow processor and a slower reply."""

import shutil
from statistics import median

from playwright.sync_api import Page, Route, sync_playwright

from scoresheet.access import HOUSEHOLDS_COOKIE
from scoresheet.models import Group

from .evenings import open_match
from .figures import Figure
from .servers import CARDZO, HOST, running

SAVES, DEALS, SLOWDOWN, HELD_MS, GOAL_MS = 12, 30, 4, 3000, 100
BROWSERS = ("chromium-headless-shell", "chromium", "chromium-browser", "google-chrome")

# From the tap on Save until the end of the first frame that has the pad closed and the new totals.
_STOPWATCH = """() => {
  const totals = () => [...document.querySelectorAll("#standings .total")].map((total) => total.textContent);
  const before = `${totals()}`;
  window.shown = new Promise((resolve) => {
    addEventListener("click", ({ timeStamp }) => requestAnimationFrame(function look() {
      if (document.getElementById("pad").open || `${totals()}` === before) return requestAnimationFrame(look);
      const afterPaint = new MessageChannel();
      afterPaint.port1.onmessage = () => resolve(performance.now() - timeStamp);
      afterPaint.port2.postMessage(0);
    }), { capture: true, once: true });
  });
}"""
_MIDDLE_OF_SAVE = """() => {
  const { x, y, width, height } = document.getElementById("save").getBoundingClientRect();
  return [x + width / 2, y + height / 2];
}"""


def _save(page: Page, held: list[Route], turn: int) -> float:
    page.locator("#who button").nth(turn % 6).tap()
    page.keyboard.type(str(40 + turn), delay=150)
    page.evaluate(_STOPWATCH)
    # A bare touch, since a locator's tap runs checks of its own in the page that is being timed.
    x, y = page.evaluate(_MIDDLE_OF_SAVE)
    page.wait_for_timeout(300)
    page.touchscreen.tap(x, y)
    taken = float(page.evaluate("shown"))
    page.wait_for_timeout(HELD_MS)
    with page.expect_response("**/deals") as reply:
        held.pop().continue_()
    if not reply.value.ok:
        raise RuntimeError(f"The save gave {reply.value.status}.")
    page.wait_for_timeout(1000)
    return taken


def measure() -> list[Figure]:
    match = open_match(Group.objects.create(), DEALS)
    key, path = match.group.key, match.get_absolute_url()
    installed = next(filter(None, map(shutil.which, BROWSERS)), None)
    with running(CARDZO) as server, sync_playwright() as playwright:
        site = f"http://{HOST}:{server.port}"
        browser = playwright.chromium.launch(executable_path=installed, args=["--no-proxy-server"])
        # Over plain http there is no service worker either.
        context = browser.new_context(
            viewport={"width": 360, "height": 640}, has_touch=True, service_workers="block"
        )
        context.add_cookies([{"name": HOUSEHOLDS_COOKIE, "value": key, "url": site}])
        page = context.new_page()
        page.goto(site + path)
        page.locator("body.self-reliant").wait_for()
        held: list[Route] = []
        page.route("**/deals", lambda route: held.append(route))
        context.new_cdp_session(page).send("Emulation.setCPUThrottlingRate", {"rate": SLOWDOWN})
        times = [_save(page, held, turn) for turn in range(SAVES)]
        browser.close()
    note = f"{SAVES} saves; the first took {times[0]:.0f} ms, and the slowest {max(times):.0f} ms"
    return [Figure("save_shown_ms", median(times), GOAL_MS, note)]
