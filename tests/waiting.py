"""A phone that sends what has waited on it."""

import json
from datetime import timedelta
from itertools import count

from django.utils import timezone

from scoresheet.models import Match, new_key
from scoresheet.rules import Deal, Method

from .evenings import FOUR, STANDARD, from_pad, scored, seat, send, stored


class AwayPhone:
    """It last heard of `match` when it was made, or when it started it."""

    def __init__(self, client, match=None, name="phone001"):
        self.client, self.match, self.name, self.numbers = client, match, name, count(1)
        latest = match and match.changes.order_by("pk").last()
        self.since = latest.pk if latest else ""
        self.after = self.last_seen = scored(match).sheet.last_key if match else ""

    def key(self):
        return f"{self.name}k{next(self.numbers)}k"

    def command(self, do, extra=None, **fields):
        """The fields with which it is sent."""
        known = {"token": self.key(), "phone": self.name, "since": self.since, "ago": 0, "winners": ""}
        return known | {"command": json.dumps({"do": do, **fields})} | (extra or {})

    def start_command(self, names, extra=None, **fields):
        """Its seats' provisional ids count up from SEAT."""
        columns = [{"seat_id": SEAT + n, "names": name.split("&")} for n, name in enumerate(names.split())]
        given = {"uid": f"{next(self.numbers):016x}", "columns": columns, "settings": {}} | fields
        return self.command("StartMatch", extra, **given)

    def deal_fields(self, fields):
        known = {"token": self.key(), "phone": self.name, "after": self.after, "since": self.last_seen}
        self.after = known["token"]
        return known | {"ago": 0, "age": 0} | fields

    def deal(self, out, points, **extra):
        return self.deal_fields(from_pad(self.match, out, **{out: points}) | extra)

    def send(self, fields):
        if "StartMatch" in fields.get("command", ""):
            return self.client.post("/commands", fields, headers={"HX-Request": "true"})
        return send(self.client, self.match, "commands" if "command" in fields else "deals", fields)

    def do(self, do, extra=None, **fields):
        return self.send(self.command(do, extra, **fields))


SEAT = 10**14
HOUR = 3600


def begun_yesterday(group):
    match = stored(group, FOUR, STANDARD[:2])
    Match.objects.filter(pk=match.pk).update(started_at=timezone.now() - timedelta(days=1))
    return match


def pooled(match, out, points, key=None):
    everyone, winner = frozenset(scored(match).sheet.names), seat(match, out)
    return Deal(Method.WINNER_COLLECTS, winner, everyone, {winner: points}, key=key or new_key())


def hours_ago(moment):
    return round((timezone.now() - moment) / timedelta(hours=1), 1)
