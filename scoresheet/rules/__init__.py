"""The rules of scoring, as pure functions over frozen facts. Nothing here imports Django."""

from .adjustments import Adjustment, AdjustmentKind, AdjustmentRow, Uncounted
from .checks import check_adjustment, check_deal, check_entry, check_sheet
from .deals import MERCY, Deal, Entry, Flag
from .editions import EDITIONS, Card, Edition
from .errors import Refused
from .house_rules import HouseRules
from .list_settings import LIST_SETTINGS, ListSetting
from .ranks import Standing
from .replay import Ending, Outcome, Row, replay
from .settings import ExactTarget, Format, Method, Setting, Value
from .sheet import MAX_DEALS, MAX_PLAYERS, Seat, Sheet

__all__ = [
    "EDITIONS",
    "LIST_SETTINGS",
    "MAX_DEALS",
    "MAX_PLAYERS",
    "MERCY",
    "Adjustment",
    "AdjustmentKind",
    "AdjustmentRow",
    "Card",
    "Deal",
    "Edition",
    "Ending",
    "Entry",
    "ExactTarget",
    "Flag",
    "Format",
    "HouseRules",
    "ListSetting",
    "Method",
    "Outcome",
    "Refused",
    "Row",
    "Seat",
    "Setting",
    "Sheet",
    "Standing",
    "Uncounted",
    "Value",
    "check_adjustment",
    "check_deal",
    "check_entry",
    "check_sheet",
    "replay",
]
