"""Each command that waited on a phone is sent or given up, and overwrites no other's change unasked."""

from dataclasses import dataclass

from scoresheet.models import Change

from .phone import Phone


@dataclass
class Given:
    phone: Phone
    record: dict
    knew: dict  # the settings and adjustments as the phone showed them
    excused: bool = False  # the table dropped it, or what it was about


def _values(patch):
    return {
        (kind, key): value
        for kind in ("settings", "adjustments")
        for key, value in patch.get(kind, {}).items()
    }


class Commands:
    def __init__(self):
        self.open = {}  # by key
        self.count = 0

    def note(self, phone, record):
        if record["key"] not in self.open:
            copy = phone.copy_before
            adjustments = {each["key"]: each["content"] for each in copy["adjustments"]}
            knew = _values({"settings": copy["settings"], "adjustments": adjustments})
            self.open[record["key"]] = Given(phone, record, knew)
        given = self.open[record["key"]]
        given.record = record
        if record["command"]["do"] == "Undo" and (undone := self.open.get(record["command"].get("key"))):
            given.excused = undone.excused = True

    def excuse(self, is_dropped):
        for given in self.open.values():
            given.excused |= is_dropped(given.record)

    def check(self):
        waiting = {
            record["key"]
            for phone in {each.phone for each in self.open.values()}
            for record in phone.kept("waiting:")
        }
        for key in set(self.open) - waiting:
            given = self.open.pop(key)
            command = given.record["command"]
            # The ledger follows what is about a deal, since it may be taken into that deal's own record.
            about_a_deal = command["do"] in ("CorrectDeal", "RemoveDeal")
            excused = given.excused or about_a_deal or _undid_what_never_arrived(command)
            assert key in given.phone.taken or excused, f"{command} was lost"
            if change := Change.objects.filter(token=key).first():
                self.count += 1
                if command["do"] != "Undo" and key not in given.phone.sent_direct:
                    _check_not_overwritten(given, change)


def _undid_what_never_arrived(command):
    """A deal that is held up and its Undo cancel out on the phone."""
    undone = command["do"] == "Undo" and command.get("key")
    return bool(undone) and not Change.objects.filter(token=undone).exists()


def _check_not_overwritten(given, change):
    earlier = list(change.match.changes.filter(pk__lt=change.pk).order_by("-pk"))
    after = _values(change.after)
    for place, was in _values(change.before).items():
        if was in (given.knew.get(place), after.get(place)) or "since" in given.record.get("answer", {}):
            continue
        last = next((each for each in earlier if place in _values(each.after)), None)
        assert not last or last.token.startswith(given.phone.id), f"{place}: {was} was overwritten unasked"
