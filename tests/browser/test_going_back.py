"""Back, a reload and an older iPhone lose nothing and show nothing stale."""

import pytest
from playwright.sync_api import expect

from scoresheet.models import new_key
from scoresheet.services.ending import end_now

from ..evenings import FOUR, STANDARD, stored
from .table import Table


def test_a_long_notice_is_whole(phone, group):
    table = Table(phone, stored(group, FOUR, STANDARD[:2]))
    table.went_out("Ben")
    table.key("Cards")
    table.enter(["Wild", "Wild", "Skip", "Skip"])
    table.save()
    table.menu("Rules")
    table.set_rule("Skip, Reverse and Draw Two value", "5")
    expect(table.notice).to_contain_text(
        "Cara takes the lead. 2 deals were typed as numbers, so they stay as they were."
    )
    cut_off = "parts => parts.filter(part => part.scrollHeight > part.clientHeight + 1).length"
    assert table.notice.locator("p, p > *").evaluate_all(cut_off) == 0


@pytest.mark.parametrize("script", [True, False])
def test_back_to_a_refused_plain_form_shows_the_form(new_phone, group, script):
    page = new_phone(group, java_script_enabled=script)
    table = Table(page)
    page.goto(stored(group).get_absolute_url() + "form")
    for typed in ("8.7", "87"):
        page.get_by_role("textbox", name="Anna").fill(typed)
        with page.expect_navigation():
            table.press("Save deal 1")
    table.expect_standings("Anna 87, Ben 0, Cara 0, Dan 0")
    page.go_back()
    expect(page.get_by_role("heading", name="Deal")).to_be_visible()


def test_home_out_of_the_browsers_memory_is_brought_up_to_date(phone, group):
    match = stored(group, FOUR, STANDARD[:2])
    phone.goto("/")
    end_now(match, new_key())
    phone.evaluate("dispatchEvent(new PageTransitionEvent('pageshow', { persisted: true }))")
    expect(phone.get_by_role("region", name="Past matches")).to_contain_text("Cara")


def test_rematch_works_and_buttons_look_pressed_on_ios_15(phone, group):
    phone.add_init_script(
        """delete HTMLFormElement.prototype.requestSubmit;
        const listen = EventTarget.prototype.addEventListener;
        EventTarget.prototype.addEventListener = function (type, ...rest) {
            if (type === "touchstart" && this === document) window.listensForTouches = true;
            return listen.call(this, type, ...rest);
        };"""
    )
    table = Table(phone, stored(group, FOUR, STANDARD))
    assert phone.evaluate("window.listensForTouches")
    table.press("Rematch")
    table.expect_standings("Anna 0, Ben 0, Cara 0, Dan 0")
