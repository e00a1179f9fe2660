"""In the made-up language, nothing that a script ever puts on the page is outside the catalogue."""

import re

import pytest
from playwright.sync_api import expect

from scoresheet.models import new_key
from scoresheet.rules import Deal, Method
from scoresheet.services import deals, house_rules

from ..evenings import FOUR, OWN_HAND, STANDARD, scored, seat, stored
from ..language.made_up import SPOKEN_ATTRIBUTES, in_plain_letters, made_up
from .table import Table

pytestmark = pytest.mark.drill

# Notes each text as it appears, however briefly, and what a canvas is given. The browser words the times.
WATCH = """(spoken) => {
  const shown = (window.shown = new Set());
  const note = (node) => {
    if (node.parentElement?.closest("script, noscript, textarea, time, [translate=no]")) return;
    if (node.nodeType === Node.TEXT_NODE && node.data.trim()) shown.add(node.data.trim());
    for (const name of spoken) if (node.getAttribute?.(name)) shown.add(node.getAttribute(name));
    node.childNodes.forEach(note);
  };
  new MutationObserver((changes) => {
    for (const { type, target, addedNodes } of changes) {
      (type === "childList" ? addedNodes : [target]).forEach(note);
    }
  }).observe(document, { subtree: true, childList: true, characterData: true, attributeFilter: spoken });
  const { fillText } = CanvasRenderingContext2D.prototype;
  CanvasRenderingContext2D.prototype.fillText = function (text, ...place) {
    if (text.length > 1) shown.add(text); // a single letter is someone's initial
    fillText.call(this, text, ...place);
  };
}"""
# A card's key on the keyboard, and a month as a browser writes it in a language that it does not know.
NOT_WORDS = re.compile(r"\([a-z]\)$|\bM\d\d\b")


def either(text):
    """Matches the start of a name in both languages, so that a leak does not stop the walk."""
    return re.compile("^" + "".join(f"[{each}{made_up(each)}]" if each.isalpha() else each for each in text))


class Guest:
    def __init__(self, page):
        self.page, self.seen = page, set()
        self.pad = page.locator("#pad")
        page.add_init_script(f"({WATCH})({sorted(SPOKEN_ATTRIBUTES)})")

    def goto(self, path):
        self.missed()
        self.page.goto(path)

    def press(self, *names):
        for name in names:
            self.page.get_by_role("button", name=either(name)).last.tap()

    def enter(self, out, *keys):
        self.page.get_by_role("group", name=either("Who went out")).get_by_role("button", name=out).tap()
        for key in keys:
            self.pad.get_by_role("button", name=either(key)).first.tap()

    def deal(self, out, points):
        self.enter(out, "Total$", *(f"{digit}$" for digit in str(points)), "Save")
        expect(self.pad).to_be_hidden()

    def missed(self):
        self.seen |= set(self.page.evaluate("[...(window.shown ?? [])]"))
        return in_plain_letters((NOT_WORDS.sub("", text) for text in self.seen), FOUR)


@pytest.fixture
def guest(new_phone, group, made_up_language):
    guest = Guest(new_phone(group, locale=made_up_language))
    yield guest
    assert not guest.missed(), "\n".join(guest.missed())
    assert guest.seen


def test_the_pad_in_each_edition_and_a_correction(guest, group):
    for settings, keys in [
        ({}, ["Cards$", *["Wild Draw Four"] * 5, "Total$", "9$", "9$", "9$"]),
        ({"scoringMode": OWN_HAND}, ["Total$", "3$", "Next hand", "Cards$", "Skip", "Next hand", "7"]),
        ({"edition": "flip"}, ["Cards$", "Dark", "Skip Everyone"]),
        ({"edition": "noMercyBoxed"}, ["Cards$", "9"]),
    ]:
        guest.goto(stored(group, FOUR, STANDARD[:1], **settings).get_absolute_url())
        guest.enter("Cara", *keys)
    guest.press("Save")
    expect(guest.pad).to_be_hidden()
    guest.page.locator("#deals td").first.tap()
    expect(guest.pad).to_be_visible()


def test_the_win_and_its_picture(guest, group):
    guest.goto(stored(group, FOUR, STANDARD[:5]).get_absolute_url())
    Table(guest.page).needs_no_server()
    guest.deal("Anna", 118)
    guest.press("Share")
    expect(guest.page.locator("img[src^=blob]")).to_be_visible()


def another_phones_deal(match, out, points):
    everyone, out = frozenset(scored(match).sheet.names), seat(match, out)
    deals.add_deal(match, Deal(Method.WINNER_COLLECTS, out, everyone, {out: points}, key=new_key()))


@pytest.mark.parametrize(
    "meanwhile",
    [
        lambda match: another_phones_deal(match, "Ben", 40),
        lambda match: another_phones_deal(match, "Cara", 32),
        lambda match: another_phones_deal(match, "Ben", 500),
        lambda match: house_rules.change_rules(match, new_key(), {"scoringMode": OWN_HAND}),
    ],
    ids=["another deal", "the same deal", "the end", "other rules"],
)
def test_waiting_deals_and_the_questions_about_them(guest, group, meanwhile):
    match = stored(group, FOUR)
    guest.goto(match.get_absolute_url())
    expect(guest.page.locator("body.self-reliant")).to_be_attached()
    guest.page.context.set_offline(True)
    guest.deal("Cara", 32)
    guest.deal("Dan", 500)
    expect(guest.page.locator("#signal")).not_to_be_empty()
    meanwhile(match)
    with guest.page.expect_response(lambda reply: reply.url.endswith("/deals") and reply.status == 409):
        guest.page.context.set_offline(False)
    expect(guest.page.locator("#waiting button").first).to_be_visible()
    guest.page.route("**/deals", lambda route: route.abort())
    guest.goto("/")


def test_seating_people_and_copying_a_link(guest, group):
    guest.goto("/start")
    guest.page.get_by_role("textbox", name=either("Player name")).tap()
    guest.page.keyboard.type("Anna\nBen\nAnna\n")
    guest.goto(f"{stored(group).get_absolute_url()}share")
    guest.page.locator("[data-copy]:visible").first.tap()


def test_the_watcher_catches_a_word_that_was_shown_only_for_a_moment(new_phone, made_up_language):
    guest = Guest(new_phone(locale=made_up_language))
    guest.goto("/paste")
    guest.page.evaluate("document.querySelector('h1').append('Saving')")
    guest.page.evaluate("document.querySelector('h1').replaceChildren(); document.body.title = 'Saved'")
    assert guest.missed() == ["Saved", "Saving"]
