"""Axe finds nothing, light or dark, and nothing scrolls sideways at 320 px."""

import pytest
from playwright.sync_api import expect

from scoresheet.models import new_key
from scoresheet.services import house_rules

from ..evenings import FOUR, OWN_HAND, STANDARD, stored
from .checks import assert_sound
from .table import Table
from .test_no_signal import offline
from .test_pad import TEN_LONG

pytestmark = pytest.mark.drill


@pytest.mark.parametrize("names", [FOUR.split(), TEN_LONG], ids=["four", "ten long"])
def test_the_match_page_its_pad_and_its_panels(phone, group, names):
    rows = [(*row, *[0] * (len(names) - 4)) for row in STANDARD[:5]]
    table = Table(phone, stored(group, names, rows)).needs_no_server()
    assert_sound(phone)
    table.went_out(names[0])
    table.enter(450)
    assert_sound(phone)
    table.key("Cards")
    table.enter(["Wild", "Wild Draw Four"])
    assert_sound(phone)
    table.press(f"{names[0]} went out")
    assert_sound(phone)
    table.save()
    assert_sound(phone)
    for open_panel, title in [
        (lambda: table.press("Highest wins"), "How to win"),
        (lambda: table.follow("All house rules"), "House rules"),
        (lambda: table.press("More"), "This match"),
        (lambda: table.follow("Stop here"), "Stop here"),
        (lambda: table.menu("Players"), "Players"),
        (lambda: table.follow(names[1]), names[1]),
        (lambda: (table.menu("Players"), table.follow("Someone joins")), "Someone joins"),
    ]:
        open_panel()
        expect(table.panel.get_by_role("heading", level=2)).to_contain_text(title)
        assert_sound(phone)
    table.switch("Rescore from the hands")
    expect(phone.locator("#unsplit")).to_be_visible()
    assert_sound(phone)


def test_questions_waiting_deals_and_a_refusal(phone, group):
    rows = [(0, 60, 30), (20, 40, 0), (0, None, 50)]
    match = stored(group, "Anna Ben Cara", rows, scoringMode=OWN_HAND, format="knockout", targetScore=100)
    table = Table(phone, match)
    table.menu("Rules")
    table.set_rule("Play to", "200")
    table.panel.get_by_label("Ben comes back").check()
    assert_sound(phone)
    table.close_panel()
    offline(table)
    table.deal("Anna", 5)
    assert_sound(phone)
    house_rules.change_rules(match, new_key(), {"wildValue": 20})
    offline(table, False)
    expect(table.button("Save it as entered")).to_be_visible()
    assert_sound(phone)


def test_the_plain_pages(phone, group):
    stored(group, FOUR, STANDARD)
    url = stored(group, TEN_LONG, [(9, *[0] * 9)]).get_absolute_url()
    for path in (
        "/",
        "/household",
        "/households/new",
        f"/households/{group.pk}/leave",
        "/paste",
        "/nowhere",
        *(url + page for page in ("form", "log", "share", "screen")),
    ):
        phone.goto(path)
        assert_sound(phone)
    phone.goto("/start")
    table = Table(phone)
    table.press(TEN_LONG[0])
    table.seat("Eve Finn Gus")
    phone.get_by_label("Play in teams").check()
    assert_sound(phone)
    table.press("Change rules")
    expect(phone.get_by_role("heading", level=1)).to_have_text("House rules")
    assert_sound(phone)


def test_an_expired_form_is_sent_again_with_what_was_typed(phone):
    table = Table(phone)
    phone.goto("/")
    table.seat("Anna Ben")
    phone.context.clear_cookies(name="csrftoken")
    table.press("Start match")
    expect(phone.get_by_role("heading", name="This form has expired")).to_be_visible()
    assert_sound(phone)
    table.press("Send it again")
    table.expect_standings("Anna 0, Ben 0")


def test_coming_back_and_who_would_win(phone, group):
    table = Table(phone, stored(group, "Anna Ben Cara", [(0, 30, 12)], scoringMode=OWN_HAND))
    table.player("Cara", "Leave the match")
    table.deal("Anna", 80)
    table.menu("Players")
    table.follow("Cara")
    expect(table.panel.get_by_label("Cara's hand in deal 2")).to_have_value("80")
    assert_sound(phone)
    table.press("Come back")
    expect(table.panel).to_be_hidden()
    table.menu("Rules")
    table.set_rule("Play to", "100")
    expect(table.panel).to_contain_text("This ends the match: Anna wins.")
    assert_sound(phone)
