"""A scorer's thumb. It finds everything by accessible name, and counts its taps and keys."""

import re

from playwright.sync_api import expect

from . import rules_screen

_WAITS = "Object.keys(localStorage).some(key => /^cardzo:(waiting|sent):/.test(key))"


def starting(text):
    return re.compile(rf"^{re.escape(text)}")


class Table:
    def __init__(self, page, match=None):
        self.page = page
        self.taps = 0
        self.pad = page.get_by_role("dialog", name="Score pad")
        self.standings = page.get_by_role("region", name="Standings")
        self.names = page.get_by_role("group", name="Who went out?")
        self.notice = page.locator("#notice")
        self.result = page.get_by_role("region", name="Result")
        self.panel = page.locator(".panel")
        self.signal = page.locator("#signal")
        self.waiting = page.locator("#waiting")
        if match:
            page.goto(match.get_absolute_url())  # it waits for what loads behind the first deal too

    def needs_no_server(self):
        """Waits for the twin and its copy of the match. A deal that wins before then is asked about."""
        expect(self.page.locator("body.self-reliant")).to_be_attached()
        return self

    def is_kept(self):
        """Waits until the browser can open Cardzo with no server."""
        kept = "fetch('/offline', { cache: 'only-if-cached', mode: 'same-origin' }).then(() => 1, () => 0)"
        for _ in range(200):
            if self.page.evaluate(kept):
                return
            self.page.wait_for_timeout(100)
        raise TimeoutError("The browser has not kept /offline.")

    def expect_all_sent(self):
        self.page.wait_for_function(f"() => !{_WAITS}")
        expect(self.page.locator("#state")).not_to_contain_text('"local"')

    def tap(self, target):
        self.taps += 1
        target.tap()

    def button(self, name, within=None):
        return (within or self.page).get_by_role("button", name=starting(name))

    def press(self, name):
        self.tap(self.button(name))

    def follow(self, name):
        self.tap(self.page.get_by_role("link", name=starting(name)))

    def count(self):
        """The taps since the last count."""
        taps, self.taps = self.taps, 0
        return taps

    def seat(self, names):
        self.tap(self.page.get_by_role("textbox", name="Player name"))
        for name in names.split():
            self.page.keyboard.type(name + "\n")
            self.taps += len(name) + 1

    def start(self, names, **choices):
        self.page.goto("/start")
        self.seat(names)
        if choices:
            self.press("Change rules")
        for key, value in choices.items():
            rules_screen.choose(self.page, key, value)
        self.press("Start match")
        expect(self.names).to_be_visible()

    def went_out(self, name):
        self.tap(self.names.get_by_role("button", name=name, exact=True))

    def key(self, name):
        self.tap(self.pad.get_by_role("button", name=re.compile(rf"^{re.escape(name)}(, \d+ points)?$")))

    def enter(self, entry):
        """A number is typed, and a list of cards is tapped."""
        for key in entry if isinstance(entry, list) else str(entry):
            self.key(key)

    def hands(self, *entries):
        for index, entry in enumerate(entries):
            if index:
                self.key("Next hand")
            self.enter(entry)

    def save(self):
        """Returns once the server has answered, or the page has said why it has not."""
        self.tap(self.button("Save", self.pad))
        expect(self.pad).to_be_hidden()
        self.page.wait_for_function(f"() => !{_WAITS} || document.querySelector('#signal *, #waiting *')")

    def deal(self, out, *entries):
        self.went_out(out)
        self.hands(*entries)
        self.save()

    def open_deal(self, number):
        first = int(self.page.locator("#deals").get_attribute("data-from"))
        self.tap(
            self.page.locator("#sheet tbody tr:not(#starts, .line)").nth(number - first).locator("td").first
        )
        expect(self.pad).to_be_visible()

    def switch(self, reading):
        self.tap(self.page.get_by_role("button", name=re.compile("^(Highest|Lowest) wins")))
        self.press(reading)

    def menu(self, item):
        stops = item in ("End with a winner", "End with no winner")
        self.press("More")
        self.tap(
            self.page.locator("#panel-menu").get_by_role(
                "link", name=starting("Stop here" if stops else item)
            )
        )
        if stops:
            self.tap(self.button(item, self.panel))

    def set_rule(self, label, value):
        rules_screen.set_rule(self.panel, label, value)

    def close_panel(self):
        self.follow("Close")

    def player(self, name, action):
        self.menu("Players")
        self.follow(name)
        self.press(action)
        expect(self.panel).to_be_hidden()

    def expect_standings(self, text, **options):
        """Such as "Anna 87, Ben 0", in rank order."""
        names, totals = zip(*(line.rsplit(" ", 1) for line in text.split(", ")), strict=True)
        expect(self.standings.locator(".total")).to_have_text(list(totals), **options)
        expect(self.standings.locator("bdi")).to_have_text(list(names), **options)
