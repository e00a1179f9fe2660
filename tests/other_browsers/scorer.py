"""A scorer who finds everything by the role and the name that the browser itself computes."""

import re
from contextlib import suppress

from selenium.common import exceptions
from selenium.webdriver import Keys
from selenium.webdriver.common.by import By
from selenium.webdriver.support.wait import WebDriverWait

_TAGS = {
    "button": "button, [role=button], summary",
    "link": "a[href]",
    "textbox": "input",
    "heading": "h1, h2, h3",
    "group": "fieldset, [role=group]",
    "region": "section, [role=region]",
}
_SHOWN = """
    const [tags, within] = arguments;
    return [...(within ?? document).querySelectorAll(tags)].filter((each) => each.offsetHeight);
"""
_PAGE_IS_CHANGING = (
    exceptions.StaleElementReferenceException,
    exceptions.NoSuchElementException,
    exceptions.NoSuchFrameException,
    exceptions.ElementClickInterceptedException,
    exceptions.ElementNotInteractableException,
)


def _name_of(element):
    """WebKit answers with a bare error for an element that has just left the accessibility tree."""
    with suppress(exceptions.WebDriverException):
        return element.accessible_name
    return ""


class Scorer:
    def __init__(self, driver, site):
        self.driver, self.site = driver, site

    def until(self, condition, what):
        wait = WebDriverWait(self.driver, 30, 0.1, _PAGE_IS_CHANGING)
        with suppress(exceptions.TimeoutException):
            return wait.until(lambda _: condition())
        raise AssertionError(
            f"Gave up waiting for {what}:\n{self.driver.find_element(By.TAG_NAME, 'body').text}"
        )

    def shown(self, role, name, within=None):
        """`name` is a pattern that the accessible name starts with."""
        candidates = self.driver.execute_script(_SHOWN, _TAGS[role], within)
        return next((each for each in candidates if re.match(name, _name_of(each))), None)

    def find(self, role, name):
        return self.until(lambda: self.shown(role, name), f"the {role} {name}")

    def press(self, name, role="button", group=None):
        def pressed():
            within = group and self.shown("group", group)
            if (
                (group and not within)
                or not (target := self.shown(role, name, within))
                or not target.is_enabled()
            ):
                return False
            target.click()
            return True

        self.until(pressed, f"the {role} {name}")

    def start(self, names):
        self.driver.get(self.site)
        for name in names.split():
            self.find("textbox", "Player name").send_keys(name + Keys.ENTER)
        self.press("Start match")
        self.expect_standings(", ".join(f"{name} 0" for name in names.split()))
        self.wait_until_loaded()

    def wait_until_loaded(self):
        self.until(lambda: self.driver.execute_script("return document.readyState") == "complete", "the page")

    def wait_for_the_twin(self):
        self.until(lambda: self.driver.find_elements(By.CSS_SELECTOR, "body.self-reliant"), "the twin")

    def went_out(self, name):
        self.press(f"{name}$", group="Who went out")

    def type(self, points):
        self.press("Total$")
        for digit in str(points):
            self.press(f"{digit}$")

    def save(self):
        self.press("Save")
        self.expect_pad_closed()

    def expect_pad_closed(self):
        self.until(lambda: not self.shown("button", "Total$"), "the pad to close")

    def deal(self, name, points):
        self.went_out(name)
        self.type(points)
        self.save()

    def standings(self):
        region = self.find("region", "Standings")
        names, totals = (region.find_elements(By.CSS_SELECTOR, part) for part in ("bdi", ".total"))
        lines = zip(names, totals, strict=True)
        return ", ".join(" ".join(part.get_property("textContent") for part in line) for line in lines)

    def expect_standings(self, text):
        self.until(lambda: self.standings() == text, f"the standings {text}")
