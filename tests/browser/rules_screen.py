"""Choosing on the rules screen, before a match or in its panel, whatever kind of control a setting has."""

from scoresheet.rules import EDITIONS
from scoresheet.rules.settings import settings_of

_BEHIND = {"edition": ".more-boxes"} | dict.fromkeys(["exactTarget", "finishOnAction"], "#own-rules summary")


def choose(within, key, value):
    """Open whatever hides the setting, then tap the value or pick it from the list."""
    within.locator(".rules, #target").first.wait_for()
    button = within.locator(f"button[name={key}][value='{value}']")
    control = button if button.count() else within.locator(f"select[name={key}]")
    if not control.is_visible():
        within.locator(_BEHIND.get(key, "#more-rules summary")).tap()
    if control is button:
        button.tap()
    else:
        control.select_option(value)


def set_rule(within, label, value):
    settings = (setting for edition in EDITIONS.values() for setting in settings_of(edition).values())
    choose(within, next(setting.key for setting in settings if setting.label == label), value)
