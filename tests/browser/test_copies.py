"""A phone's copies of matches never crowd out what waits, and go with the link."""

from playwright.sync_api import expect

from scoresheet.services.households import replace_household_key

from ..evenings import stored, totals
from .table import Table
from .test_no_signal import TWIN, offline

FILL = """() => {
  for (let size = 1 << 22, index = 0; size; ) {
    try { localStorage[`filler${index++}`] = "x".repeat(size); } catch { size >>= 1; }
  }
}"""


def copies(page):
    keys = page.evaluate("Object.keys(localStorage)")
    return {key.removeprefix("cardzo:copy:") for key in keys if key.startswith("cardzo:copy:/m/")}


def leave_old_copies(page, count):
    page.goto("/healthz")
    page.evaluate(
        """count => { for (let at = 0; at < count; at++) {
          localStorage[`cardzo:copy:/m/old${at}/`] = JSON.stringify({ at, size: 300, copy: "x".repeat(300) });
        } }""",
        count,
    )


def test_the_oldest_copy_goes_unless_something_waits_on_it(phone, group):
    leave_old_copies(phone, 12)
    waiting = {"key": "5f0c9a1e", "match": "/m/old0/", "order": 1, "refusal": {"kind": "input"}}
    phone.evaluate(
        "record => localStorage['cardzo:waiting:/m/old0/:5f0c9a1e'] = JSON.stringify(record)", waiting
    )
    Table(phone, stored(group)).needs_no_server()
    assert ("/m/old0/" in copies(phone), "/m/old1/" in copies(phone)) == (True, False)


def test_in_full_storage_copies_make_room_for_a_deal_and_then_the_page_warns(phone, group):
    match = stored(group)
    leave_old_copies(phone, 5)
    table = Table(phone, match)
    offline(table)
    phone.evaluate(FILL)
    table.deal("Ben", 5)
    assert "keep the page open" not in table.signal.text_content()
    for _ in range(4):
        table.deal("Ben", 5)
    assert "keep the page open" in table.signal.text_content()
    assert copies(phone) == {match.get_absolute_url()}
    offline(table, False)
    table.expect_all_sent()
    assert totals(match)[0] == ("Ben", 25)


def test_a_replaced_link_forgets_every_copy_and_keeps_what_was_not_sent(phone, group):
    Table(phone, stored(group)).needs_no_server()
    table = Table(phone, stored(group))
    offline(table)
    table.deal("Ben", 5)
    replace_household_key(group, "replaced")
    offline(table, False)
    phone.wait_for_function("() => !JSON.stringify({ ...localStorage }).includes('Cara')")
    table.expect_standings("Anna 0, Ben 0, Cara 0, Dan 0")
    assert [key.split(":")[1] for key in phone.evaluate("Object.keys(localStorage)") if "/m/" in key] == [
        "waiting"
    ]


def test_a_tap_that_gets_no_answer_waits_for_a_twin_that_is_on_its_way(phone, group):
    held = []
    phone.route("**/sync/match-page.js", lambda route: route.continue_() if held else held.append(route))
    phone.route("**/menu*", lambda route: route.abort())
    with phone.expect_request("**/sync/match-page.js"):
        table = Table(phone, stored(group))
    with phone.expect_event("requestfailed"):
        table.press("More")
    held[0].continue_()
    expect(table.panel).to_contain_text("How we play")


def test_a_signal_that_goes_while_the_twin_is_loading_leaves_a_copy(phone, group):
    held = []
    phone.route(TWIN, lambda route: held.append(route), times=1)
    with phone.expect_request_finished(lambda request: request.url.endswith("/copy")):
        table = Table(phone, stored(group))
    phone.route("**/m/**", lambda route: route.abort())
    while not held:
        phone.wait_for_timeout(50)
    held[0].continue_()
    table.needs_no_server().deal("Ben", 5)
    table.expect_standings("Ben 5, Anna 0, Cara 0, Dan 0")
