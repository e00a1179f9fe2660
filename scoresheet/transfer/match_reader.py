"""Reading one match from its JSON."""

from dataclasses import replace
from datetime import datetime
from functools import partial

from ..rules import (
    MERCY,
    Adjustment,
    AdjustmentKind,
    Deal,
    Entry,
    HouseRules,
    Method,
    Seat,
    Sheet,
    Value,
    check_sheet,
)
from ..rules.changing import for_next_match
from ..rules.checks import check_adjustment, check_seats, clean_note
from ..rules.messages import any_of, grouped
from ..rules.names import MAX_NAME, check_spelled_apart, clean_name, fold, spelling
from ..rules.refusals import TABLE_SIZE, TOO_MANY_DEALS
from ..rules.settings import find_setting
from ..rules.sheet import MAX_DEALS, MAX_PLAYERS
from ..rules.words import quoted
from ..text.transfer.match_files import (
    EXPECTED_ENTRY,
    EXPECTED_MOMENT,
    NEEDS_VERSION,
    NOT_A_PLAYER,
    TEXT_TOO_LONG,
    TWO_ENTRIES,
)
from ..text.transfer.places import ENTRY_OF
from .dates import moment
from .json_export import match_json
from .record import LONGEST_TEAM_NAME, MAX_TITLE, Record, as_origin, fingerprint
from .strict_json import Node
from .versions import FIRST, LATEST, beyond_first


def read_match(node: Node, version: int = LATEST) -> Record:
    """`version` is the one that the file says."""
    later = () if version == FIRST else ("adjustments",)
    node.fields("settings", "players", "deals", "endedEarly", "abandoned", *later)
    settings = node.get("settings", {})
    blob = settings.fields()
    with settings.blamed():
        rules = HouseRules.checked(blob)
    sheet, members = _table(node, rules)
    deals = node.numbered("deals", "deal")
    if len(deals) > MAX_DEALS:
        node.get("deals").refuse(TOO_MANY_DEALS(most=grouped(MAX_DEALS), deals=grouped(len(deals))))
    seats = _Seats(sheet)
    sheet = replace(
        sheet,
        deals=tuple(_deal(deal, seats) for deal in deals),
        ended_early=node.get("endedEarly", False).switch(),
        abandoned=node.get("abandoned", False).switch(),
        dealer=seats.optional(node.get("dealer", None)),
    )
    if node.get("adjustments", None).value is not None:
        listed = node.numbered("adjustments", "adjustment")
        sheet = replace(sheet, adjustments=tuple(_adjustment(each, seats, sheet) for each in listed))
    with node.blamed():
        check_sheet(sheet)
    record = Record(
        sheet,
        _origin(node.get("id", None)),
        members,
        title=_words(node.get("title", None), MAX_TITLE),
        note=_words(node.get("note", None)),
        started_at=_moment(node.get("startedAt", None)),
        binned_at=_moment(node.get("binnedAt", None)),
        lifted=_lifted(node.get("lifted", {}), rules),
        rematch_of=_origin(node.get("rematchOf", None)),
        final_scores=node.get("finalScores", False).switch(),
    )
    if version == FIRST and (keys := beyond_first(record)):
        node.refuse(NEEDS_VERSION(keys=list(map(quoted, keys)), version=LATEST))
    return record if record.origin else replace(record, origin=fingerprint(match_json(record)))


def _table(match: Node, rules: HouseRules) -> tuple[Sheet, dict[int, list[str]]]:
    """The sheet before its first deal, and the people behind its teams."""
    players, everyone = match.numbered("players", "player"), match.get("players")
    if len(players) > MAX_PLAYERS:
        everyone.refuse(TABLE_SIZE(most=MAX_PLAYERS, seats=len(players)))
    seats, members = [], {}
    for index, player in enumerate(players):
        player.fields("name", "startingScore", "left")
        if team := [read_name(member) for member in player.get("members", []).items()]:
            members[index] = team
        name = read_name(player.get("name"), LONGEST_TEAM_NAME if team else MAX_NAME)
        seats.append(
            Seat(
                index,
                name,
                starting_score=player.get("startingScore", 0).whole(),
                left=player.get("left", False).switch(),
                sitting_out=player.get("sittingOut", False).switch(),
                stayed_out=player.get("stayedOut", False).switch(),
                plays_next=None if (told := player.get("playsNext", None)).value is None else told.switch(),
            )
        )
    sheet = Sheet(rules, tuple(seats))
    with everyone.blamed():
        check_seats(sheet)
        check_spelled_apart(name for seat in seats for name in members.get(seat.id, [seat.name]))
    return sheet, members


class _Seats:
    """Finds the seat that a deal names."""

    def __init__(self, sheet: Sheet) -> None:
        self.ids = {seat.name: seat.id for seat in sheet.seats}
        # A name may be typed another way, as long as only one player can be meant.
        self.loosely = [(same, [same(name) for name in self.ids]) for same in (spelling, fold)]

    def named(self, node: Node) -> int:
        if (name := node.text()) in self.ids:
            return self.ids[name]
        for same, keys in self.loosely:
            if keys.count(key := same(name[:LONGEST_TEAM_NAME])) == 1:
                return keys.index(key)
        node.refuse(NOT_A_PLAYER(name=quoted(name), players=list(self.ids)))

    def optional(self, node: Node) -> int | None:
        return None if node.value is None else self.named(node)


def _deal(node: Node, seats: _Seats) -> Deal:
    node.fields("method", "out", "absent", "entries")
    if (written := node.get("method")).value not in list(Method):
        written.expected(any_of(Method))
    method, out = Method(written.value), seats.optional(node.get("out", None))
    absent = {seats.named(name) for name in node.get("absent", []).items()}
    entries: dict[int, Entry] = {}
    held = node.get("entries", {})
    for name, entry in held.fields().items():
        seat = seats.named(held.here(name))
        if seat in entries:
            held.refuse(TWO_ENTRIES(name=quoted(name)))
        entries[seat] = _entry(node.within(partial(_entry_of, name), entry))
    if method is Method.OWN_HAND and out is not None and entries.get(out) == 0:
        del entries[out]
    dealt_in = frozenset(seats.ids.values()) - absent
    return Deal(method, out, dealt_in, entries, seats.optional(node.get("dealer", None)))


def _adjustment(node: Node, seats: _Seats, sheet: Sheet) -> Adjustment:
    node.fields("player", "kind", "points", "afterDeal", "note")
    seat, kind = seats.named(node.get("player")), node.get("kind")
    if kind.value not in list(AdjustmentKind):
        kind.expected(any_of(AdjustmentKind))
    points, after_deal = node.get("points").whole(), node.get("afterDeal").whole()
    note = _words(node.get("note", None))
    with node.blamed():
        adjustment = Adjustment(seat, AdjustmentKind(kind.value), points, after_deal, clean_note(note))
        check_adjustment(adjustment, sheet)
    return adjustment


def _entry_of(name: str) -> str:
    return ENTRY_OF(name=quoted(name))


def _entry(node: Node) -> Entry:
    if isinstance(node.value, list):
        return tuple(card.text() for card in node.items())
    if node.value == MERCY:
        return MERCY
    return node.value if type(node.value) is int else node.expected(EXPECTED_ENTRY)


def read_name(node: Node, longest: int = MAX_NAME) -> str:
    text = _words(node, 4 * LONGEST_TEAM_NAME)
    with node.blamed():
        return clean_name(text, longest)


def _words(node: Node, longest: int | None = None) -> str:
    text = "" if node.value is None else node.text()
    if longest and len(text) > longest:
        node.refuse(TEXT_TOO_LONG(text=quoted(text), length=grouped(len(text))))
    return text


def _origin(node: Node) -> str:
    return as_origin(str(node.value) if type(node.value) is int else _words(node))


def _moment(node: Node) -> datetime | None:
    if node.value is None:
        return None
    return moment(node.text()) or node.expected(EXPECTED_MOMENT)


def _lifted(node: Node, rules: HouseRules) -> dict[str, Value | None]:
    written = node.fields()
    with node.blamed():
        settings = {key: find_setting(key) for key in written}
        lifted = {
            key: None if value is None else settings[key].check(value) for key, value in written.items()
        }
        for_next_match(rules, lifted)
    return lifted
