"""A day as a value of a message."""

from collections.abc import Mapping
from datetime import date
from typing import Any

from django.utils.formats import date_format

from ..rules.messages import ENGLISH, Language, Message, Sentence


class _Day(Sentence):
    def worded(self, values: Mapping[str, Any], language: Language) -> str:
        day = date.fromisoformat(values["day"])
        return f"{day.day} {day:%b %Y}" if language is ENGLISH else date_format(day)


_DAY = _Day("day", "")


def day_in_words(day: date) -> Message:
    return _DAY(day=day.isoformat())
