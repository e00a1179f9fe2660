"""All that the database holds."""

from .keys import new_id, new_key
from .table import Adjustment, Change, Deal, DealEntry, FormerName, Group, Match, Person, Player
from .work import HeavyTurn, RateCount, Upload, UploadContents, UploadPart

__all__ = [
    "Adjustment",
    "Change",
    "Deal",
    "DealEntry",
    "FormerName",
    "Group",
    "HeavyTurn",
    "Match",
    "Person",
    "Player",
    "RateCount",
    "Upload",
    "UploadContents",
    "UploadPart",
    "new_id",
    "new_key",
]
