"""What the pad and the queue tell the table, in its language."""

import json
import re

from playwright.sync_api import expect

from scoresheet.models import new_key
from scoresheet.services import house_rules
from scoresheet.services.marks import rules_mark

from ..evenings import FOUR, STANDARD, scored, seat, stored, totals
from ..language.made_up import untranslated
from .checks import assert_sound
from .table import Table
from .test_no_signal import DEALS, offline


def test_the_tip_about_single_hands_comes_once_after_a_typed_total(phone, group):
    table = Table(phone, stored(group))
    tip = table.pad.get_by_role("note")
    table.went_out("Anna")
    table.enter(5)
    expect(tip).to_have_count(0)
    table.save()

    table.went_out("Ben")
    expect(tip).to_contain_text("redo the scores if you switch")
    table.enter(6)
    phone.reload()
    phone.evaluate("document.documentElement.style.fontSize = '200%'")
    expect(tip).to_be_in_viewport(ratio=1)
    phone.set_viewport_size({"width": 320, "height": 480})
    phone.keyboard.type("0")
    expect(tip).to_have_count(0)  # it would be cut off
    phone.set_viewport_size({"width": 360, "height": 640})
    table.save()

    for match in (None, stored(group, FOUR, STANDARD[:1])):
        Table(phone, match).went_out("Cara")
        table.enter(7)
        expect(tip).to_have_count(0)
        table.save()


def test_a_high_total_does_not_hide_the_news_of_another_phone(new_phone, group):
    match = stored(group, FOUR, STANDARD[:4])
    first = Table(new_phone(group), match)
    first.deal("Anna", 175)
    first.expect_all_sent()
    table = Table(new_phone(group, 375, 550), match)
    table.went_out("Anna")
    table.enter(450)
    remarks = table.pad.get_by_role("alert").locator("p")
    expect(remarks).to_contain_text(["Another phone has just saved deal 5", "450 is far above the usual"])
    expect(remarks.last).to_be_in_viewport(ratio=1)
    expect(table.pad.locator("output")).to_have_text("450 Anna 416 → 866, and wins")


def test_any_card_of_the_fan_can_be_taken_back_on_the_dark_side(phone, group):
    table = Table(phone, stored(group, edition="flip"))
    table.went_out("Anna")
    table.key("Cards")
    table.press("Dark side")
    table.enter(["Flip", "Skip Everyone", "7", "7"])
    assert_sound(phone)
    table.press("Take back Skip Everyone")
    expect(table.button("7", table.pad)).to_have_attribute("data-count", "2")
    expect(table.button("Save")).to_have_text("Save Anna +34")


def test_a_deal_is_kept_and_sent_though_nothing_behind_the_first_load_came(phone, group):
    match = stored(group)
    behind = "**/{card-symbols,pad-remarks,pad-questions,waiting-rows,refusals,twin-later}.js*"
    phone.route(behind, lambda route: route.abort())
    table = Table(phone, match)
    phone.context.set_offline(True)
    table.went_out("Anna")
    table.key("Cards")
    expect(table.button("Skip")).to_have_text("Skip20")
    table.enter(["Skip"])
    table.save()
    expect(table.waiting).to_have_text("1 deal waiting, not in the totals yet: Anna +20")

    house_rules.change_rules(match, new_key(), {"actionCardValue": 10})
    phone.unroute(behind)
    offline(table, False)
    table.press("Save it at the new prices")
    table.expect_standings("Anna 10, Ben 0, Cara 0, Dan 0")


def leave_a_refused_deal_of_release_1_0(page, match):
    """A Wild worth 50, which the table then priced at 20. Never change this record."""
    url, anna, ben = match.get_absolute_url(), seat(match, "Anna"), seat(match, "Ben")
    message = "The rules changed after this deal was entered: the edition, the format or a card price."
    record = {
        "edits": 0,
        "order": 1,
        "key": "5f0c9a1e7b3d2c485f0c9a1e",
        "method": "winnerCollects",
        "out": anna,
        "dealtIn": [anna, ben],
        "entries": {anna: ["wild"]},
        "match": url,
        "after": "",
        "rules": rules_mark(scored(match).sheet.rules),
        "words": "Anna +50",
        "tried": True,
        "refusal": {"message": message, "kind": "rules", "seat": None, "last": ""},
    }
    house_rules.change_rules(match, new_key(), {"wildValue": 20})
    page.goto("/healthz")
    stored_as = [f"cardzo:waiting:{url}:{record['key']}", json.dumps(record)]
    page.evaluate("(item) => localStorage.setItem(...item)", stored_as)
    page.route(DEALS, lambda route: route.abort())


def test_a_question_left_by_release_1_0_still_shows_and_its_deal_is_sent(phone, group):
    match = stored(group, "Anna Ben")
    leave_a_refused_deal_of_release_1_0(phone, match)
    phone.goto("/")
    expect(phone.locator("#stranded")).to_contain_text("Anna +50")
    table = Table(phone, match)
    expect(table.waiting).to_contain_text(
        "a card price. Yours is not saved: Anna +50, which is now Anna +20."
    )
    phone.unroute_all()
    table.press("Save it at the new prices")
    table.expect_all_sent()
    assert totals(match)[0] == ("Anna", 20)


def test_the_pad_and_the_queue_speak_the_readers_language(new_phone, group, made_up_language):
    match, page = stored(group, "Anna Ben"), new_phone(group, locale=made_up_language)

    def assert_translated(part, shown):
        expect(page.locator(shown).first).to_be_visible()
        # A tooltip's keyboard letter is the same in every language.
        html = re.sub(r' \(\w\)"', '"', page.locator(part).inner_html())
        assert untranslated(html, "Anna Ben") == []

    leave_a_refused_deal_of_release_1_0(page, match)
    page.goto("/")
    assert_translated("#stranded", "#stranded p")
    Table(page, match)
    assert_translated("#waiting", "#refused")
    assert_translated("#waiting-deals", "#waiting-deals tr")
    page.locator("[data-way=forward]").click()
    assert_translated("#signal", "#signal p")

    page.locator("#who button").first.click()
    page.keyboard.type("\n")
    assert_translated("#pad", "#remark .error")
    page.keyboard.type("999c")
    assert_translated("#pad", "#remark .note")
    page.keyboard.type("w")
    assert_translated("#pad", "#chips")
    page.locator("#pad-head .grow").click()
    assert_translated("#pad", "#question")
