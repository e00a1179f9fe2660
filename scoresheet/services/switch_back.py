"""Putting a sheet back as it was before the table switched its method, whatever has been changed since."""

from dataclasses import replace

from ..events import event
from ..models import Change, Match
from ..rules import Flag, Sheet, changing, replay
from ..rules.changing import Changes
from ..scoring import Scored
from .patches import Patch
from .writing import Command, Edit

_METHOD = {"scoringMode", "rescoreHands"}


def before_the_switch(match: Match, sheet: Sheet) -> Sheet:
    """As it was counted when its last deal was entered, and with no deal left at 0."""
    settings: Changes = {}
    starts: dict[int, int] = {}
    for change in _switches(match):
        settings |= {
            key: old for key, old in change.before["settings"].items() if key in {*_METHOD, "format"}
        }
        for seat, fields in change.before.get("players", {}).items():
            starts |= {int(seat): fields["starting_score"]} if "starting_score" in fields else {}
    seats = tuple(
        replace(seat, starting_score=starts.get(seat.id, seat.starting_score)) for seat in sheet.seats
    )
    back = changing.under(replace(sheet, seats=seats), settings)
    return changing.under(back, {"rescoreHands": None}) if replay(back).flagged(Flag.CANNOT_RESCORE) else back


def _switches(match: Match) -> list[Change]:
    """Newest first: the changes of settings since the last deal, back to the first switch among them."""
    found: list[Change] = []
    for change in match.changes.filter(undoable=True).order_by("-id").iterator(20):
        if None in change.before.get("deals", {}).values():
            break
        if "settings" in change.before:
            found.append(change)
    while found and _METHOD.isdisjoint(found[-1].before["settings"]):
        found.pop()
    return found


class SwitchBack(Command):
    def decide(self, match: Match, scored: Scored) -> Edit | None:
        now, back = scored.sheet, before_the_switch(match, scored.sheet)
        if back == now:
            return None
        old, new = now.rules.chosen, back.rules.chosen
        patch: Patch = {
            "settings": {key: new.get(key) for key in {*old, *new} if old.get(key) != new.get(key)},
            "players": {
                str(seat.id): {"starting_score": seat.starting_score}
                for seat in back.seats
                if seat not in now.seats
            },
        }
        return Edit(patch, event=event("switched_back", method=back.rules.method.value))
