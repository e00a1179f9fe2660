"""A moment as a page shows it until a script has put it into the phone's time zone."""

from datetime import datetime

from django.utils.formats import date_format
from django.utils.translation import gettext


def in_utc(moment: datetime, style: str) -> str:
    shown = date_format(moment, f"{style.upper()}_FORMAT")
    return shown if style == "date" else gettext("%(time)s UTC") % {"time": shown}
