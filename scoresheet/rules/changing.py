"""What else must follow when a table changes its rules."""

from collections.abc import Mapping
from dataclasses import replace

from . import refusals
from .checks import check_sheet
from .editions import EDITIONS, Card
from .errors import Refused
from .house_rules import HouseRules
from .replay import Ending, replay
from .settings import Format, Method, Value, find_setting
from .sheet import Sheet

Changes = dict[str, Value | None]
PLAY_ON_STEP = 250


def reconciled(rules: HouseRules, asked: Mapping[str, Value | None]) -> Changes:
    """The asked changes, with format and method kept in step: Knockout needs own hands."""
    changes = dict(asked)
    if asked.get("format") == Format.KNOCKOUT:
        changes["scoringMode"] = Method.OWN_HAND.value
    elif asked.get("scoringMode") == Method.WINNER_COLLECTS and rules.format is Format.KNOCKOUT:
        changes.setdefault("format", Format.MATCH.value)
    return changes


def as_the_box(rules: HouseRules) -> Changes:
    """Unsets what is chosen but equals the edition's default, so that another edition brings its own."""
    return {
        key: None
        for key, value in rules.chosen.items()
        if key in rules.settings
        and value == rules.settings[key].default
        and any(find_setting(key, edition).default != value for edition in EDITIONS.values())
    }


def kept_target(sheet: Sheet, changes: Mapping[str, Value | None]) -> Changes:
    """A new edition in mid-match must not move the finishing line."""
    target = sheet.rules["targetScore"]
    moved = changes.get("targetScore") is None and sheet.rules.changed(changes)["targetScore"] != target
    return {"targetScore": target} if sheet.deals and moved else {}


def under(sheet: Sheet, changes: Mapping[str, Value | None]) -> Sheet:
    """The same deals under changed rules. Rules that lack a card in them are refused."""
    changed = replace(sheet, rules=sheet.rules.changed(changes))
    for card in sheet.rules.own_cards:
        if card.key not in changed.rules.cards:
            _check_unheld(card, sheet)
    if changed.rules.edition is not sheet.rules.edition:
        try:
            check_sheet(changed)
        except Refused as refusal:
            raise Refused(refusals.EDITION_KEPT(reason=refusal.message)) from None
    return changed


def _check_unheld(card: Card, sheet: Sheet) -> None:
    for number, deal in enumerate(sheet.deals, 1):
        if card.key in deal.cards:
            raise Refused(refusals.CARD_KEPT(card=card.name, number=number))


def lift(sheet: Sheet) -> Changes:
    """The settings that let a finished match go on, with every deal on its sheet counted."""
    changes: Changes = {}
    sheet = replace(sheet, ended_early=False)
    while (outcome := replay(lifted := under(sheet, changes))).finished:
        if outcome.ending is Ending.DEAL_LIMIT:
            changes["roundLimit"] = 0
        elif outcome.ending is Ending.WENT_OUT:
            changes["format"] = Format.MATCH.value
        else:
            higher = (max(outcome.totals.values()) // PLAY_ON_STEP + 1) * PLAY_ON_STEP
            if higher in lifted.rules.settings["targetScore"].allowed:
                changes["targetScore"] = higher
            else:
                changes.pop("targetScore", None)
                changes["format"] = Format.OPEN_ENDED.value
    return changes


def for_next_match(rules: HouseRules, lifted: Mapping[str, Value | None]) -> HouseRules:
    """The table's own rules: without what was lifted to play on, or chosen to read old deals."""
    changes = {**lifted, "rescoreHands": None}
    if changes.get("format") == Format.KNOCKOUT and not rules.lowest_wins:
        changes["format"] = None
    own = rules.changed(changes)
    return own.changed(as_the_box(own))
