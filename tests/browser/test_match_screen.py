"""The match page fits its screen with any number of players, and its standings move kindly."""

import pytest
from playwright.sync_api import expect

from ..evenings import FOUR, OWN_HAND, STANDARD, from_pad, send, stored
from .table import Table

NAMES = "Anna Ben Cara Dan Eve Finn Gus Hanna Ivy Jonas Kim Leo Mia Noah Olive Pia Quinn Rosa Sam Tom"
TWENTY = NAMES.split()
LONG = ["Christopher Senior", "Christopher Junior", "Maximiliana Josephine von Hohenberg", "Anna"]
PHONE, ON_ITS_SIDE, TABLET = (360, 640), (844, 390), (768, 1024)

# The text of whatever matches and is not whole in view: in the window, and in every box that could clip it.
_CUT_OFF = """selector => [...document.querySelectorAll(selector)].filter(element => {
    const box = element.getBoundingClientRect();
    for (let frame = element.parentElement; frame !== document.body; frame = frame.parentElement) {
        const { left, right, top, bottom } = frame.getBoundingClientRect();
        const outside = Math.max(left - box.left, box.right - right, top - box.top, box.bottom - bottom);
        if (outside > 1 && getComputedStyle(frame).overflow !== "visible") return true;
    }
    return !box.height || element.scrollWidth > element.clientWidth;
}).map(element => element.textContent)"""
_OVERPRINTED = """selector => {
    const boxes = [...document.querySelectorAll(selector)].map(each => [each, each.getBoundingClientRect()]);
    const overlap = (a, b) =>
        Math.min(a.right - b.left, b.right - a.left, a.bottom - b.top, b.bottom - a.top) > 1;
    return boxes.filter(([a, box]) => boxes.some(([b, other]) => a !== b && overlap(box, other)))
        .map(([each]) => each.textContent);
}"""
_PIECES = "#top > *, .who, .total, #standings progress, #notice > *, #sheet, #who p > *, .names button"


def resize(page, size):
    page.set_viewport_size({"width": size[0], "height": size[1]})
    page.evaluate("new Promise(drawn => requestAnimationFrame(() => requestAnimationFrame(drawn)))")


def won_by_the_last(owner, group, names):
    """Two deals, so that there is a notice with its Undo, and totals of three digits."""
    match = stored(group, names, [(240, *[0] * (len(names) - 1))])
    send(owner, match, "deals", from_pad(match, names[-1], **{names[-1]: 188}))
    return match


def test_from_two_to_twenty_every_name_total_and_the_last_score_are_whole(phone, group, owner):
    for count in range(2, 21):
        Table(phone, won_by_the_last(owner, group, TWENTY[:count]))
        wanted = "#standings li, .total, .names button, #deals tr:last-child .out, #notice button"
        for size in (ON_ITS_SIDE, PHONE):
            resize(phone, size)
            assert phone.evaluate(_CUT_OFF, wanted) == [], (count, size)
            assert phone.evaluate(_OVERPRINTED, _PIECES) == [], (count, size)
            assert "Anna" not in phone.evaluate(_CUT_OFF, "main bdi:not(#sheet *, #who p *)"), (count, size)


def test_short_of_room_the_standings_show_whole_rows(phone, group, owner):
    table = Table(phone, won_by_the_last(owner, group, TWENTY[:14]))
    for height in (560, 575, 590):
        resize(phone, (360, height))
        row = table.standings.get_by_role("listitem").first.bounding_box()["height"]
        rows = table.standings.bounding_box()["height"] / row
        assert 2 <= rows < 7
        assert rows == pytest.approx(round(rows), abs=0.05)
        assert phone.evaluate(_CUT_OFF, ".names button") == []
    table.press("More")
    expect(table.panel).to_be_visible()
    row = table.standings.get_by_role("listitem").first.bounding_box()["height"]
    assert table.standings.bounding_box()["height"] / row == pytest.approx(6, abs=0.05)

    resize(phone, PHONE)
    Table(phone, stored(group, TWENTY[:14]))
    expect(table.button("Use two decks")).to_be_visible()
    assert phone.evaluate(_CUT_OFF, "#standings li, .names button") == []


def test_four_long_names_clip_no_total_and_enlarged_text_is_whole(phone, group, owner):
    table = Table(phone, won_by_the_last(owner, group, LONG))
    assert phone.evaluate(_CUT_OFF, ".total, #deals td, #sheet thead th") == []
    assert "Anna" not in phone.evaluate(_CUT_OFF, "main bdi")
    assert phone.evaluate(_CUT_OFF, ".names bdi") == []
    phone.evaluate("document.documentElement.style.fontSize = '200%'")
    for size in (TABLET, PHONE):
        resize(phone, size)
        assert phone.evaluate(_OVERPRINTED, _PIECES) == [], size
    too_small = "all => all.filter(each => each.scrollWidth > each.clientWidth).map(each => each.textContent)"
    assert phone.locator("main, .who, .who bdi, .names bdi, #notice p").evaluate_all(too_small) == []
    table.press("More")
    expect(table.panel).to_be_visible()
    assert phone.locator(".panel .scroll, .panel a").evaluate_all(too_small) == []


def test_the_standings_stay_in_view_above_a_panel_and_beside_it_on_a_tablet(phone, group, owner):
    table = Table(phone, won_by_the_last(owner, group, TWENTY[:14]))
    table.menu("Players")
    expect(table.panel).to_contain_text("Someone joins")
    assert phone.evaluate(_CUT_OFF, "#standings li") == []
    resize(phone, TABLET)
    left = table.standings.bounding_box()
    assert left["x"] + left["width"] <= table.panel.bounding_box()["x"]
    table.close_panel()
    assert left["x"] + left["width"] <= phone.locator("#sheet").bounding_box()["x"]
    assert phone.evaluate(_CUT_OFF, "#standings li, .names button, #deals tr:last-child .out") == []


def test_deals_that_wait_count_towards_the_end_and_its_danger(phone, group):
    table = Table(phone, stored(group, "Anna Ben", [(0, 60)], scoringMode=OWN_HAND, targetScore=100))
    ben = table.standings.get_by_role("listitem").filter(has_text="Ben")
    table.needs_no_server().page.context.set_offline(True)
    table.deal("Anna", 25)
    expect(ben).to_contain_text("15 more ends it")
    expect(ben).to_contain_class("near")
    expect(phone.locator("#next-deal")).to_have_text("Deal 3")
    table.open_deal(2)
    table.press("Remove deal 2")
    expect(ben).to_contain_text("40 more ends it")
    expect(ben).not_to_contain_class("near")


@pytest.mark.parametrize("motion", ["no-preference", "reduce"])
def test_rows_wait_for_a_finger_to_lift_and_totals_count_unless_motion_is_reduced(
    new_phone, group, owner, motion
):
    match = stored(group, FOUR, STANDARD[:1])
    table = Table(new_phone(group, reduced_motion=motion), match)
    page, dan = table.page, table.standings.get_by_role("listitem").filter(has_text="Dan")
    page.evaluate(
        """new MutationObserver(() => (window.counted = true))
            .observe(document.body, { subtree: true, attributeFilter: ["data-counting"] })"""
    )
    top, bottom = table.standings.bounding_box()["y"], dan.bounding_box()["y"]
    dan.hover()
    page.mouse.down()
    send(owner, match, "deals", from_pad(match, "Dan", Dan=200))
    table.expect_standings("Dan 200, Anna 87, Ben 0, Cara 0")
    expect(page.locator("[data-counting]")).to_have_count(0)
    assert dan.bounding_box()["y"] == bottom
    page.mouse.up()
    dan.evaluate("line => Promise.all(line.getAnimations().map(glide => glide.finished))")
    assert dan.bounding_box()["y"] == top
    assert page.evaluate("window.counted ?? false") == (motion != "reduce")
