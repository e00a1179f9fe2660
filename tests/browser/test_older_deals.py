"""A long match shows its latest deals. Older ones come on demand, and then stay right and stay put."""

import pytest
from playwright.sync_api import expect

from ..evenings import from_pad, send, stored
from .table import Table


def row(table, number):
    link = table.page.get_by_role("link", name=f"Correct deal {number}", exact=True)
    return table.page.locator("#deals tr").filter(has=link)


def test_older_deals_follow_every_phone_and_do_not_jump(phone, group, owner):
    match = stored(group, "Anna Ben", [(10, 0)] * 30, format="openEnded")
    table = Table(phone, match)
    expect(phone.locator("#deals tr")).to_have_count(20)
    earlier = phone.get_by_role("link", name="Show earlier deals")
    earlier.scroll_into_view_if_needed()
    place = row(table, 11).bounding_box()
    earlier.tap()
    expect(phone.locator("#deals tr")).to_have_count(30)
    expect(phone.get_by_role("region", name="Sheet")).to_be_focused()
    assert row(table, 11).bounding_box() == pytest.approx(place, abs=1)

    table.open_deal(2)
    table.enter(25)
    table.save()
    expect(row(table, 3).locator("td").first).to_have_text("10 45")

    place, asked = row(table, 3).bounding_box(), []
    phone.on("request", lambda request: "/sheet?" in request.url and asked.append(request.url))
    send(owner, match, "deals", from_pad(match, "Ben", Ben=7))
    expect(phone.locator("#deals tr")).to_have_count(31)
    assert asked == []

    for _ in range(2):
        send(owner, match, "undo", {"change": match.changes.filter(undoable=True).latest("id").pk})
    expect(row(table, 3).locator("td").first).to_have_text("10 30")
    expect(phone.locator("#deals tr")).to_have_count(30)
    assert row(table, 3).bounding_box() == pytest.approx(place, abs=1)

    table.menu("Rules")
    table.close_panel()
    assert row(table, 3).bounding_box() == pytest.approx(place, abs=1)
    send(owner, match, "rules", {"roundLimit": 2})
    expect(phone.locator("#deals tr").nth(2)).to_contain_text("not counted")


def test_removing_an_older_deal_numbers_the_rest_again(phone, group):
    table = Table(phone, stored(group, "Anna Ben", [(points, 0) for points in range(1, 26)]))
    table.follow("Show earlier deals")
    expect(phone.locator("#deals tr")).to_have_count(25)
    table.open_deal(1)
    table.press("Remove deal 1")
    expect(phone.locator("#deals th")).to_have_text([str(number) for number in range(1, 25)])
    expect(phone.locator("#deals td b")).to_have_text([str(points) for points in range(2, 26)])
