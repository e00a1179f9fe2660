"""Panels load behind the first deal, and work as if they had always been there."""

import pytest
from playwright.sync_api import expect

from scoresheet.models import new_key
from scoresheet.services.ending import abandon

from ..evenings import FOUR, OWN_HAND, STANDARD, scored, send, stored
from .table import Table
from .test_no_signal import TWIN

HTMX = "**/htmx-2.min*"


@pytest.fixture
def match(group):
    return stored(group, FOUR, STANDARD[:1])


def without_htmx(phone, match):
    """Returns the table, and a function that lets htmx through."""
    held = []
    phone.route(HTMX, lambda route: held.append(route))
    phone.route(TWIN, lambda route: route.abort())  # htmx would queue behind its files
    with phone.expect_request(HTMX):
        phone.goto(match.get_absolute_url(), wait_until="domcontentloaded")
    return Table(phone), lambda: held.pop().continue_()


def test_taps_before_htmx_has_come_wait_for_it_and_count_once(phone, match):
    table, let_through = without_htmx(phone, match)
    table.deal("Ben", 5)
    table.deal("Cara", 7)
    posts = []
    phone.on("request", lambda request: request.method == "POST" and posts.append(request.url))
    table.press("Undo deal 3")
    table.press("Undo deal 3")
    let_through()
    table.expect_standings("Anna 87, Ben 5, Cara 0, Dan 0")
    assert [url.rpartition("/")[2] for url in posts] == ["undo"]


def test_an_undo_that_waited_is_for_the_change_that_it_named(phone, match):
    table, let_through = without_htmx(phone, match)
    table.deal("Ben", 5)
    table.press("Undo deal 2")
    match.refresh_from_db()
    abandon(match, new_key())
    expect(table.button("Undo deal 2")).to_have_count(0)
    let_through()
    expect(table.notice).to_contain_text("Nothing was undone")
    assert scored(match).sheet.abandoned


def test_the_rule_button_opens_its_panel_once_htmx_has_come(phone, match):
    table, let_through = without_htmx(phone, match)
    table.press("Highest wins")
    let_through()
    expect(table.panel).to_be_focused()
    assert phone.url.endswith(match.get_absolute_url())
    phone.go_back()
    expect(table.button("Highest wins")).to_be_focused()


def test_files_that_did_not_come_are_asked_for_again(phone, match):
    for lost in (HTMX, "**/panels.*"):
        phone.route(lost, lambda route: route.abort())
    table = Table(phone, match)
    table.press("More")
    expect(phone.locator("#signal")).to_contain_text("That needs")
    phone.unroute_all()
    table.menu("Players")
    table.close_panel()
    expect(table.names).to_be_visible()


def test_a_late_answer_updates_the_standings_and_leaves_its_panel_closed(phone, match):
    table, held = Table(phone, match), []
    table.menu("Players")
    phone.route("**/poll?*", lambda route: None)
    phone.route("**/players/*", lambda route: held.append(route))
    with phone.expect_request("**/players/*"):
        table.press("Move Dan up")
    table.close_panel()
    held.pop().continue_()
    expect(table.names.get_by_role("button")).to_have_text(["Anna", "Ben", "Dan", "Cara"])
    phone.wait_for_function("() => !document.querySelector('.htmx-request')")
    expect(table.panel).to_have_count(0)


def test_undo_works_after_the_csrf_cookie_has_gone(phone, match):
    table = Table(phone, match)
    table.deal("Ben", 5)
    phone.route("**/poll?*", lambda route: None)
    phone.context.clear_cookies(name="csrftoken")
    with phone.expect_response(lambda response: response.status == 403):
        table.press("Undo deal 2")
    table.expect_standings("Anna 87, Ben 0, Cara 0, Dan 0")


def test_a_form_that_came_with_no_csrf_token_can_be_sent(phone, match, owner):
    table = Table(phone, match)
    send(owner, match, "rules", {"scoringMode": OWN_HAND, "rescoreHands": "on"})
    phone.locator("#unsplit [name=csrfmiddlewaretoken]").evaluate("field => (field.value = '')")
    table.press("Start again")
    expect(phone.locator("#deals tr")).to_have_count(0)
    expect(table.button("Lowest wins")).to_be_visible()
