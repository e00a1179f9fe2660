"""An evening played on the server, kept step by step for a phone to be compared with."""

import json
import re
from urllib.parse import parse_qs, urlencode

from django.db import transaction

from scoresheet.models import Match, Player
from scoresheet.presenters.household_people import household_people
from scoresheet.services.undo import next_to_undo
from tests.evenings import scored

from .taps import taps

HTMX = {"HX-Request": "true"}
PHONE = "phone001"
PROVISIONAL = 10**14  # what commands.js adds to the id of a seat that it makes


def copy_of(client, uid):
    return client.get(f"/m/{uid}/copy", headers=HTMX).json()


def state_of(client, uid):
    html = client.get(f"/m/{uid}/poll", headers=HTMX).text
    return json.loads(re.search('id="state"[^>]*>([^<]*)', html)[1])


def for_the_server(text, match):
    return text.replace("~undo~", str(getattr(next_to_undo(match), "pk", 0))).replace("~", "")


def play(random, client, match, length):
    """Gives what the phone is to do, and what the server had after each step. Then it is all rolled back."""
    first = {"household": household_people(match.group), "copy": copy_of(client, match.uid), "steps": []}
    expected = []
    with transaction.atomic():
        while len(expected) < length:
            for path, fields in taps(random, scored(match)):
                key = f"{PHONE}-{match.group_id}-{len(expected)}-key"
                step, after = _step(client, match, path, {"token": key} | fields, key)
                first["steps"].append(step)
                expected.append(after)
                match = Match.objects.get(uid=step["started"] or match.uid)
        transaction.set_rollback(True)
    return first, expected


def _step(client, match, path, fields, key):
    body, seats = urlencode(fields, doseq=True), list(Player.objects.values_list("pk", flat=True))
    reply = client.post(
        f"/m/{match.uid}/{for_the_server(path, match)}",
        for_the_server(body, match),
        "application/x-www-form-urlencoded",
        headers=HTMX | {"Cardzo-Key": key},
    )
    started = reply.url.split("/")[2] if reply.status_code == 302 else ""
    made = list(Player.objects.exclude(pk__in=seats).order_by("pk").values_list("pk", flat=True))
    is_json = reply.headers["Content-Type"] == "application/json"
    return {"uid": match.uid, "path": path, "fields": body, "key": key, "seats": made, "started": started}, {
        "status": reply.status_code,
        "refusal": reply.json()["message"] if is_json else None,
        "copies": {uid: copy_of(client, uid) for uid in {match.uid, started or match.uid}},
        "people": household_people(match.group)["people"],
        "state": state_of(client, match.uid),
    }


def with_real_ids(value, renamed):
    return json.loads(re.sub(r"10{8}\d{6}", lambda found: renamed.get(found[0], found[0]), json.dumps(value)))


def send_records(client, records):
    """As the phone would once the signal is back. Gives the real id for each provisional one."""
    renamed = {}
    for waiting in records:
        record = with_real_ids(waiting, renamed)
        fields, address = {"phone": PHONE, "ago": 0}, f"/m/{record['match']}/"
        if command := record.get("command"):
            winners = ",".join(map(str, record["winners"]))
            fields |= {"token": record["key"], "command": json.dumps(command), "winners": winners}
            address = "/commands" if command["do"] == "StartMatch" else f"{address}commands"
        else:
            fields |= {"after": record["after"], "since": record["since"]}
            fields, address = fields | parse_qs(record["fields"], keep_blank_values=True), f"{address}deals"
        reply = client.post(address, fields, headers=HTMX)
        assert reply.status_code == 200, (record, reply.text)
        renamed |= reply.json()["renamed"] if command else {}
    return renamed
