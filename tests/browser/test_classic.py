"""Classic matches from the first name to the winner, within their tap counts."""

from playwright.sync_api import expect

from ..evenings import FOUR, OWN_HAND, OWN_HANDS, STANDARD, scored, stored
from .table import Table

NAMES = FOUR.split()


def test_anna_wins_on_534(new_phone):
    table = Table(new_phone())
    table.start(FOUR)
    assert table.count() <= 20
    assert table.page.evaluate("isSecureContext") is False
    table.needs_no_server()
    for row in STANDARD:
        table.deal(NAMES[row.index(max(row))], max(row))
        assert table.count() <= 5
    table.expect_standings("Anna 534, Cara 132, Ben 96, Dan 0")
    expect(table.result).to_contain_text("Anna wins")
    expect(table.result).to_contain_text("Anna reached 500 on deal 6")

    table.press("Rematch")
    table.expect_standings("Anna 0, Ben 0, Cara 0, Dan 0")
    assert table.count() == 1
    table.follow("All matches")
    table.page.get_by_role("region", name="Past matches").get_by_role("link").tap()
    expect(table.page.locator("#deals tr")).to_have_count(6)


def test_anna_wins_on_85_then_ben_on_532_then_anna_on_685(phone):
    table = Table(phone)
    table.start(FOUR)
    table.switch("Keep the numbers as written")
    expect(table.button("Lowest wins")).to_be_visible()
    table.needs_no_server()
    for row in OWN_HANDS:
        table.count()
        table.deal(NAMES[row.index(0)], *filter(None, row))
        assert table.count() <= 10
    table.expect_standings("Anna 85, Cara 190, Dan 321, Ben 532")
    expect(table.result).to_contain_text("Anna wins")

    table.switch("Keep the numbers as written")
    assert table.count() == 2
    table.expect_standings("Ben 532, Dan 321, Cara 190, Anna 85")
    expect(table.result).to_contain_text("Ben wins")
    table.switch("Only recount the older deals")
    table.expect_standings("Anna 685, Cara 296, Dan 147, Ben 0")
    table.switch("Rescore from the hands")
    table.expect_standings("Anna 85, Cara 190, Dan 321, Ben 532")
    table.switch("Rescore from the hands")
    table.expect_standings("Anna 685, Cara 296, Dan 147, Ben 0")


def test_known_people_start_in_six_taps(phone, group):
    stored(group)
    table = Table(phone)
    phone.goto("/")
    table.follow("New match")
    for name in ("Dan", "Anna", "Cara", "Ben"):
        table.press(name)
    table.press("Start match")
    table.expect_standings("Dan 0, Anna 0, Cara 0, Ben 0")
    assert table.count() <= 6


def test_a_deal_of_one_total_is_filled_in_after_a_switch(phone, group):
    table = Table(phone, stored(group, FOUR, STANDARD))
    table.press("Highest wins")
    expect(table.button("Rescore from the hands")).to_contain_text("6 deals have all hands added together")
    table.press("Rescore from the hands")
    table.follow("Fill in deal 1")
    expect(table.pad).to_contain_text("was 87 in all")
    table.hands(40, 30, 17)
    table.save()
    table.expect_standings("Anna 0, Dan 17, Cara 30, Ben 40")
    table.press("Start again")
    expect(phone.locator("#deals tr")).to_have_count(0)
    expect(table.button("Lowest wins")).to_be_visible()


def test_a_new_price_reaches_tapped_cards_with_no_page_load(phone, group):
    table = Table(phone, stored(group, FOUR, [(0, 150, 0, 0)]))
    table.went_out("Anna")
    table.key("Cards")
    table.key("Close")
    table.count()
    table.went_out("Anna")
    table.enter(["7", "9", "Skip", "Wild", "3", "Wild Draw Four", "Draw Two", "5"])
    expect(table.button("Save")).to_have_text("Save Anna +164")
    table.save()
    assert table.count() <= 10

    phone.evaluate("window.sameLoad = true")
    table.menu("Rules")
    table.set_rule("Wild value", "30")
    table.expect_standings("Ben 150, Anna 144, Cara 0, Dan 0")
    expect(table.standings.get_by_role("listitem").last).to_be_in_viewport(ratio=1)
    expect(table.notice).to_contain_text(
        "Ben takes the lead. 1 deal was typed as a number, so it stays as it was."
    )
    table.press("Undo rule change")
    expect(table.panel.get_by_label("Wild value", exact=True)).to_have_value("50")
    assert phone.evaluate("window.sameLoad")


def test_quick_changes_to_several_rules_all_hold(phone, group):
    match = stored(group)
    table = Table(phone, match)
    table.menu("Rules")
    for value in ("100", "200", "300"):
        table.set_rule("Play to", value)
    table.set_rule("Wild value", "5")
    table.press("Jump-in")
    expect(table.button("Highest wins · to 300")).to_be_visible()
    phone.wait_for_function("() => !document.querySelector('.htmx-request')")
    assert scored(match).sheet.rules.chosen == {"targetScore": 300, "wildValue": 5, "jumpIn": True}


def test_correcting_deal_three_to_54_reopens_the_match(phone, group):
    table = Table(phone, stored(group, FOUR, STANDARD))
    table.open_deal(3)
    table.enter(54)
    table.save()
    table.expect_standings("Anna 434, Cara 132, Ben 96, Dan 0")
    expect(table.notice).to_contain_text("The match has reopened.")
    table.count()
    table.open_deal(2)
    table.enter(123)
    table.save()
    assert table.count() <= 5
    table.expect_standings("Anna 434, Cara 123, Ben 96, Dan 0")


def test_who_went_out_is_corrected_and_a_deal_removed_and_both_undone(phone, group):
    table = Table(phone, stored(group, FOUR, STANDARD[:2]))
    table.open_deal(1)
    table.press("Anna went out")
    table.tap(table.button("Dan", table.pad.get_by_role("group", name="Went out")))
    table.save()
    table.open_deal(2)
    table.press("Remove deal 2")
    table.expect_standings("Dan 87, Anna 0, Ben 0, Cara 0")
    table.press("Undo removal of deal 2")
    table.press("Undo correction of deal 1")
    table.expect_standings("Cara 132, Anna 87, Ben 0, Dan 0")


def test_saving_a_deal_unchanged_changes_nothing(phone, group):
    match = stored(group, FOUR, [*OWN_HANDS[:1], (5, 6, 7, 8)], scoringMode=OWN_HAND)
    table = Table(phone, match)
    for number in (1, 2):
        table.open_deal(number)
        table.save()
    assert match.changes.count() == 0


def test_play_on_raises_the_target(phone, group):
    table = Table(phone, stored(group, FOUR, STANDARD))
    table.press("Play on")
    expect(table.button("Highest wins · to 750")).to_be_visible()
    table.deal("Dan", 9)
    table.expect_standings("Anna 534, Cara 132, Ben 96, Dan 9")


def test_a_match_is_played_with_no_script(new_phone):
    page = new_phone(java_script_enabled=False)
    table = Table(page)
    page.goto("/")
    for name in ("Anna", "Ben"):
        page.get_by_role("textbox", name="Player name").fill(name)
        page.keyboard.press("Enter")
        expect(table.button(f"Remove {name}")).to_be_visible()
    table.press("Start match")
    table.went_out("Ben")
    page.get_by_role("textbox", name="Ben").fill("120")
    table.press("Save deal 1")
    table.expect_standings("Ben 120, Anna 0")
    table.switch("Rescore from the hands")
    table.expect_standings("Ben 0, Anna 120")
    table.menu("Rules")
    table.set_rule("Play to", "100")
    table.tap(table.button("Set", page.locator("#rule-targetScore")))
    expect(table.panel).to_contain_text("This ends the match: Ben wins.")
    table.press("Make the change")
    table.close_panel()
    expect(table.result).to_contain_text("Ben wins")


def test_a_match_opened_from_history_leads_back_to_the_same_filter(phone, group, site):
    stored(group, FOUR, STANDARD)
    table = Table(phone)
    phone.goto("/history/?state=finished")
    phone.get_by_role("link", name="Anna").tap()
    table.follow("All matches")
    expect(phone).to_have_url(f"{site}/history/?state=finished")
