"""From Home to the first deal, and leaving a household, with a thumb."""

from datetime import UTC, datetime

from django.urls import reverse
from playwright.sync_api import expect

from scoresheet.models import Match
from tests.evenings import FOUR, STANDARD, stored, totals

from .rules_screen import choose
from .table import Table


def faces(within):
    return within.locator(".face").evaluate_all(
        "faces => faces.map(face => [face.classList[1], face.dataset.mark])"
    )


def own_faces(group, names):
    return [
        [f"c{each.colour}", each.emoji] for each in (group.people.get(name=name) for name in names.split())
    ]


def test_from_home_four_new_people_start_in_twenty_taps_with_the_faces_on_their_chips(phone, group):
    stored(group, "Eve Finn", [(500, 0)])
    table = Table(phone)
    phone.goto("/")
    table.follow("New match")
    table.seat("Anna Ben Cara")
    promised = faces(phone.locator("#seated"))
    phone.keyboard.type("Dan")
    table.press("Start match")
    table.expect_standings("Anna 0, Ben 0, Cara 0, Dan 0")
    assert table.count() + len("Dan") <= 20
    assert own_faces(group, "Anna Ben Cara") == promised

    stored(group, [f"Guest{number}" for number in range(14)])
    phone.goto(reverse("start"))
    table.seat("Sam")
    phone.get_by_label("More people").check()
    for name in ("Eve", "Finn"):
        phone.locator("#people").get_by_role("button", name=name).tap()
    expect(phone.locator("#seated")).to_be_in_viewport(ratio=1)
    promised = faces(phone.locator("#seated"))
    table.press("Start match")
    table.expect_standings("Sam 0, Eve 0, Finn 0")
    assert own_faces(group, "Sam Eve Finn") == promised


def test_quick_taps_on_the_rules_all_hold_through_back_and_a_reload(phone):
    table = Table(phone)
    phone.goto("/")
    table.seat("Eve Finn Gus")
    phone.get_by_label("Play in teams").check()
    phone.get_by_label("Team of Gus").select_option("B")
    table.press("Change rules")
    for key, value in {"edition": "flip", "targetScore": "300", "jumpIn": "on", "wildValue": "25"}.items():
        choose(phone, key, value)
    expect(phone.locator("#brief")).to_contain_text("Wild value: 25")
    expect(phone.get_by_label("Wild value", exact=True)).to_be_visible()
    phone.go_back()
    phone.reload()
    expect(phone.locator("#brief")).to_contain_text("Flip · to 300")
    table.press("Start match")
    table.expect_standings("Eve 0, Finn & Gus 0")
    assert Match.objects.get().settings == {
        "edition": "flip",
        "targetScore": 300,
        "jumpIn": True,
        "wildValue": 25,
    }


def test_the_first_visit_of_a_phone_has_its_own_evenings(new_phone, group):
    stored(group, FOUR, STANDARD)
    Match.objects.update(started_at=datetime(2020, 3, 1, 23, 30, tzinfo=UTC))
    page = new_phone(group, timezone_id="Pacific/Auckland", locale="en-US")
    page.goto("/")
    expect(page.get_by_role("heading", name="2 Mar 2020")).to_be_visible()
    expect(page.locator("time")).to_have_text("12:30")
    page.goto("/import/")
    expect(page.locator("time")).to_have_text("2 Mar 2020")


def test_a_waiting_deal_outlasts_leaving_and_is_sent_with_the_link(phone, group, site):
    match = stored(group)
    table = Table(phone, match)
    phone.route("**/deals", lambda route: route.abort())
    table.deal("Anna", 42)
    phone.goto(f"/households/{group.pk}/leave")
    expect(phone.locator("#stranded")).to_contain_text("Anna +42")
    table.press("Leave on this device")
    expect(phone.get_by_role("heading", name="Who is playing?")).to_be_visible()
    phone.unroute("**/deals")
    phone.reload()
    phone.get_by_label("Paste a link").fill(f"{site}/join/{group.key}")
    phone.keyboard.press("Enter")
    expect(phone.locator("#stranded")).to_contain_text("have been sent")
    assert totals(match)[0] == ("Anna", 42)
