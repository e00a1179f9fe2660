"""A command that waited on a phone, as docs/waiting-deals.md describes it."""

import re
from collections.abc import Callable
from dataclasses import replace
from typing import Any

from django.http import QueryDict

from ..rules import MERCY, Deal, Entry, HouseRules, Refused, Seat, Sheet
from ..rules.names import check_distinct, clean_name, team_name
from ..rules.settings import find_setting
from ..rules.words import quoted
from ..services.adjustments import Adjust, RemoveAdjustment
from ..services.catching_up import Waiting
from ..services.corrections import CorrectDeal, RemoveDeal
from ..services.ending import Abandon, EndNow
from ..services.house_rules import ChangeRules, PlayOn
from ..services.late_starts import StartMatch
from ..services.own_rules import SetOwnCard, SetOwnLine
from ..services.players import ChangePlayer, Join, MoveSeat, SetDealer, SetLeft, SetSittingOut
from ..services.questions import Answers
from ..services.switch_back import SwitchBack
from ..services.undo import LateUndo
from ..services.writing import Command
from ..text.catching_up import UNREADABLE
from ..transfer.record import LONGEST_TEAM_NAME
from .json_parts import Part, read_json
from .new_match import MAX_PEOPLE
from .numbers import row_id
from .pad import read_method
from .played import PlayedForm
from .sent import SentForm, ticked
from .tokens import checked_token
from .told import ToldForm

_UID = re.compile("[0-9a-f]{16}")


def _names(part: Part) -> list[str]:
    return part.each(lambda name: clean_name(name.text()), 1, MAX_PEOPLE)


def _column(part: Part) -> tuple[Seat, list[str]]:
    names = _names(part["names"])
    called = part["name"].maybe(lambda name: clean_name(name.text(), LONGEST_TEAM_NAME))
    return Seat(part["seat_id"].id(), called or team_name(names)), names


def _entry(part: Part) -> Entry:
    if isinstance(part.value, list):
        return tuple(part.each(Part.text))
    return MERCY if part.value == MERCY else part.number()


def _deal(part: Part) -> Deal:
    held = part["held"].by_seat(lambda each: each.maybe(_entry))
    entries = {seat: entry for seat, entry in held.items() if entry is not None}
    method, out = read_method(part["method"].text()), part["out"].maybe(Part.id)
    return Deal(method, out, frozenset(held), entries, key=part["key"].key())


def _hands(part: Part) -> dict[str, int] | None:
    return part.maybe(lambda hands: hands.by_name(Part.number))


def _answers(part: Part) -> Answers | None:
    return part.maybe(lambda it: Answers(it["starts"].by_seat(Part.number), it["returns"].by_seat(_hands)))


def _as_sent(part: Part) -> dict[str, Any]:
    """For values that the rules check, since what is allowed depends on the edition."""
    return part.by_name(lambda each: each.value)


def _asked(part: Part) -> dict[str, Any]:
    asked = _as_sent(part)
    for key in asked:
        find_setting(key)
    return asked


_COMMANDS: dict[str, Callable[[str, Part], Command]] = {
    "CorrectDeal": lambda token, it: CorrectDeal(
        token, _deal(it["deal"]), sat_out=it["sat_out"].maybe(lambda ids: ids.each(Part.id)) or ()
    ),
    "RemoveDeal": lambda token, it: RemoveDeal(token, it["key"].key()),
    "EndNow": lambda token, it: EndNow(token),
    "Abandon": lambda token, it: Abandon(token),
    "SwitchBack": lambda token, it: SwitchBack(token),
    "ChangeRules": lambda token, it: ChangeRules(token, _asked(it["asked"]), _answers(it["answers"])),
    "PlayOn": lambda token, it: PlayOn(token, _answers(it["answers"])),
    "Join": lambda token, it: Join(token, _names(it["names"]), it["starting_score"].number()),
    "ChangePlayer": lambda token, it: ChangePlayer(
        token, it["seat_id"].id(), it["names"].maybe(_names), it["starting_score"].maybe(Part.number)
    ),
    "SetLeft": lambda token, it: SetLeft(token, it["seat_id"].id(), it["left"].switch(), _hands(it["hands"])),
    "SetSittingOut": lambda token, it: SetSittingOut(token, it["seat_id"].id(), it["sitting_out"].switch()),
    "SetDealer": lambda token, it: SetDealer(token, it["seat_id"].id()),
    "MoveSeat": lambda token, it: MoveSeat(token, it["seat_id"].id(), it["step"].number(-1, 1)),
    "Adjust": lambda token, it: Adjust(
        token,
        it["key"].key(),
        it["seat_id"].id(),
        it["kind"].text(),
        it["points"].number(),
        it["note"].text(),
    ),
    "RemoveAdjustment": lambda token, it: RemoveAdjustment(token, it["key"].key()),
    "SetOwnCard": lambda token, it: SetOwnCard(
        token, it["key"].text(), it["card"].maybe(_as_sent), _answers(it["answers"])
    ),
    "SetOwnLine": lambda token, it: SetOwnLine(token, it["old"].text(), it["new"].text()),
    "Undo": lambda token, it: LateUndo(
        token, it["change_id"].maybe(Part.id) or 0, it["key"].maybe(Part.text) or ""
    ),
}


class WaitingForm(SentForm):
    readers = {
        "phone": str,
        "since": lambda text: row_id(text or "0"),
        "replaces": lambda text: read_json(text).number(),
        **dict.fromkeys(["fairly", "apart"], ticked),
    }

    def __init__(self, data: QueryDict) -> None:
        super().__init__(data)
        self.token, self.command = checked_token(data.get("token", "")), read_json(data.get("command", ""))
        self.played_at, self.told = PlayedForm(data).played_at(), ToldForm(data).told()

    @property
    def starts_a_match(self) -> bool:
        return self.command["do"].text() == "StartMatch"

    def waiting(self, as_owner: bool) -> Waiting:
        command = self.command["do"].one_of(_COMMANDS)(self.token, self.command)
        if isinstance(command, LateUndo):
            command = replace(command, as_owner=as_owner)
        known = {name: value for name, value in self.checked().items() if name != "apart"}
        return Waiting(command, self.played_at, told=self.told, **known)

    def provisional_seat(self) -> int | None:
        """Of whoever joins."""
        return self.command["seat_id"].maybe(Part.id)

    def start(self) -> StartMatch:
        it = self.command
        columns = it["columns"].each(_column)
        members = {seat.id: names for seat, names in columns}
        if len(members) < len(columns) or sum(map(len, members.values())) > MAX_PEOPLE:
            raise Refused(UNREADABLE(part=quoted("columns")))
        if not it["rematch_of"].value:  # a rematch may bring along namesakes from release 1.0
            check_distinct(name for names in members.values() for name in names)
        seats = tuple(seat for seat, _ in columns)
        rules = HouseRules.checked(_as_sent(it["settings"]))
        return StartMatch(
            self.token,
            it["uid"].text(_UID),
            Sheet(rules, seats, dealer=it["dealer"].maybe(Part.id)),
            members,
            self.played_at,
            it["household"].maybe(Part.id),
            it["rematch_of"].maybe(Part.text) or "",
            bool(it["afresh"].maybe(Part.switch)),
            "apart" in self.checked(),
        )
