"""What the table meant and was told, against which each change on the server is checked."""

import re
import time
from dataclasses import dataclass, field

from scoresheet import scoring
from scoresheet.models import Change, Match, Player
from scoresheet.rules import Format, HouseRules, replay
from scoresheet.rules.deals import points, worths
from scoresheet.transfer.match_file import read_json

from .commands import Commands
from .facts import by_name, standings_of, story_of
from .phone import GOOD, Phone

REMOVED = "removed"


@dataclass(eq=False)
class Wish:
    """A deal, a correction or a removal, as someone entered it on a pad."""

    phone: Phone
    key: str
    rules: HouseRules  # as the phone knew them
    knew: list  # the versions of this deal that it may replace unasked; None is "not on the sheet"
    seen: set = field(default_factory=set)  # the keys on the sheet when it was begun
    began: float = field(default_factory=time.monotonic)
    out: str | None = None  # a name, or REMOVED
    hands: dict = field(default_factory=dict)  # by name
    record: str = ""  # the key under which it waits
    label: str = ""  # of the Save button
    told: str = ""  # all that the pad and the questions have said of it
    answered: bool = False
    held: bool = False  # by a question that nobody has answered
    twin: str = ""  # the key of the deal for which it was dropped as the same

    def is_met_by(self, deal):
        if self.out == REMOVED or deal is None:
            return self.out == REMOVED and deal is None
        out, held = deal
        return out == self.out and all(held.get(name) == entry for name, entry in self.hands.items())


class Ledger:
    def __init__(self, group):
        self.group = group
        self.wishes = []  # not yet stored, and not given up
        self.given_up = []  # one of these may have got through before
        self.sheets, self.commands = {}, Commands()
        self.read_up_to = 0  # the id of a change
        self.arrivals = {}  # by key: when the deal was stored, and from which phone
        self.versions = {}  # by key: each content that the deal has had
        self.told = ""  # by buttons and questions, since the last time that nothing waited
        self.counts = {"stored": 0, "corrected": 0, "removed": 0, "crowned": 0, "caught up": 0}
        self._read()

    def _read(self):
        matches = list(Match.objects.filter(group=self.group))
        sheets = scoring.load_sheets(matches)
        before, self.sheets = self.sheets, {match.get_absolute_url(): sheets[match.pk] for match in matches}
        return before

    def deal(self, key):
        return self.versions.get(key, [None])[-1]

    def wish(self, wish):
        """It replaces its phone's earlier wish for that deal, which may still have got through."""
        for old in self.wishes_for(wish.phone, wish.key):
            wish.knew, wish.seen, wish.began = [*wish.knew, *old.knew], old.seen, old.began
            wish.answered |= old.answered
            wish.told += old.told
            self.give_up(old)
        self.wishes.append(wish)

    def all_wishes(self, phone, key):
        return [wish for wish in (*self.wishes, *self.given_up) if (wish.phone, wish.key) == (phone, key)]

    def wishes_for(self, phone, key):
        return [wish for wish in self.wishes if (wish.phone, wish.key) == (phone, key)]

    def give_up(self, wish):
        if wish in self.wishes:
            self.wishes.remove(wish)
            self.given_up.append(wish)

    def _note(self, phone, record):
        """What the phone has stored to be sent."""
        command = record.get("command")
        if command:
            self.commands.note(phone, record)
        undone = command and command["do"] == "Undo" and command.get("key")
        for wish in list(self.wishes):
            if undone and undone in (wish.key, wish.record):
                self.give_up(wish)
            elif wish.phone is phone and wish.key == deal_key_of(record) and not wish.record:
                wish.record = record["key"]

    def check(self, phones):
        for phone in phones:
            while phone.written:
                self._note(phone, phone.written.pop(0))
        before, told = self._read(), self.told
        names = dict(Player.objects.values_list("pk", "name"))
        for change in Change.objects.filter(pk__gt=self.read_up_to).order_by("pk"):
            self.read_up_to = change.pk
            for key in change.after.get("deals", ()):
                told += self._follow(change, key, names)
        for path, old in before.items():
            self._check_winners(old, self.sheets[path], told)
        self._check_nothing_lost()
        self.commands.check()
        if not any(phone.kept("waiting:") for phone in phones):
            self.told = ""

    def _follow(self, change, key, names):
        """Returns what the table was told of this change to a deal."""
        patch = change.after["deals"][key]
        deal = patch and scoring.deal_of(
            key,
            patch["method"],
            patch["out"],
            None,
            {int(seat): held for seat, held in patch["held"].items()},
        )
        versions = self.versions.setdefault(key, [None])
        before, after = versions[-1], by_name(deal, names)
        versions.append(after)
        if change.event["kind"] == "undone":
            assert after in versions[:-1], f"Undo made {after} of {before}"
        elif not change.event["kind"].startswith("deal_"):
            assert before[1].items() < after[1].items(), f"Filling in made {after} of {before}"
        else:
            wish = self._account_for(change, key, before, after)
            if deal:
                _check_stated(wish, deal)
            if key not in self.arrivals:
                self._check_not_doubled(wish, deal, self.sheets[change.match.get_absolute_url()])
                self.arrivals[key] = (time.monotonic(), wish.phone)
            return wish.told
        return ""

    def _account_for(self, change, key, before, after):
        mine = [
            wish
            for wish in (*self.wishes, *reversed(self.given_up))
            if wish.key == key and change.token.startswith(wish.phone.id)
        ]
        met = [wish for wish in mine if wish.is_met_by(after)]
        assert met, f"Nobody entered this: {before} became {after}"
        wish = next((wish for wish in met if wish.record == change.token), met[0])
        assert not (wish.held and after), f"{after} was stored while its question was open"
        own = any(old.is_met_by(before) for old in mine)
        assert before in wish.knew or own or wish.answered, f"{before} was overwritten unasked by {after}"
        self.give_up(wish)
        self.counts["removed" if not after else "corrected" if before else "stored"] += 1
        return wish

    def _check_not_doubled(self, wish, deal, sheet):
        for other in sheet.deals:
            stored_at, phone = self.arrivals.get(other.key, (0, wish.phone))
            equal = (other.out, worths(other, sheet.rules)) == (deal.out, worths(deal, sheet.rules))
            unseen = other.key not in wish.seen or wish.began - stored_at < 45
            if equal and phone is not wish.phone and unseen and len(self.versions[other.key]) == 2:
                assert wish.answered or other.key in self.settled(wish), f"{deal} was doubled unasked"

    def settled(self, wish):
        """The other phone's deals for which this one has already dropped a copy of its own."""
        return {old.twin for old in (*self.wishes, *self.given_up) if old.twin and old.phone is wish.phone}

    def _check_winners(self, old, new, told):
        before, after = ({seat.id for seat in replay(sheet).winners} for sheet in (old, new))
        if after and after != before:
            self.counts["crowned"] += 1
            names = [re.escape(seat.name) for seat in new.seats if seat.id in after]
            sentence = "(, | and )".join(names) + (" wins?" if len(names) == 1 else " share the win")
            assert re.search(sentence, told), f"{names} won, and the table was only told: {told!r}"

    def _check_nothing_lost(self):
        queues = {phone: phone.kept("waiting:") for phone in {wish.phone for wish in self.wishes}}
        for wish in list(self.wishes):
            waiting = [deal for deal in queues[wish.phone] if deal_key_of(deal) == wish.key]
            own = [deal for deal in waiting if deal["key"] in (wish.key, wish.record)]
            asked = [deal["refusal"]["kind"] for deal in own if deal.get("refusal")]
            wish.held = bool(asked) and asked != ["input"]
            if wish.phone.on_pad is wish or waiting:
                continue
            if wish.twin:
                assert self.deal(wish.twin) or self.deal(wish.key), f"{wish.label} was dropped for nothing"
            else:
                stored = self.deal(wish.key)
                assert wish.is_met_by(stored) or self._was_met(wish), f"{wish.label} was lost: {stored}"
            self.give_up(wish)

    def _was_met(self, wish):
        return any(wish.is_met_by(deal) for deal in self.versions.get(wish.key, [])[1:])


def deal_key_of(record):
    """The deal that a waiting record adds, corrects or removes."""
    command = record.get("command")
    if not command:
        return record["key"]
    return command["key"] if command["do"] == "RemoveDeal" else command.get("deal", {}).get("key")


def _check_stated(wish, deal):
    """The numbers on the Save button are the deal's row, at the prices that the pad had."""
    rules = wish.rules
    if rules.format is Format.ONE_AND_DONE:
        return
    if rules.rescore and deal.pooled and points(deal, rules, rules.method) is None:
        assert "scores 0" in wish.label, wish.label
        return
    row = (points(deal, rules, rules.method) if rules.rescore else None) or points(deal, rules, deal.method)
    if summed := re.search(r"(\d+) hands, (\d+) in all", wish.label):
        assert (len(row), sum(row.values())) == (int(summed[1]), int(summed[2])), (wish.label, row)
    else:
        assert sorted(map(int, re.findall(r"\+(\d+)", wish.label))) == sorted(row.values()), (wish.label, row)


def check_shown(phone, sheet):
    outcome = replay(sheet)
    assert phone.shown_standings == standings_of(sheet)
    assert all(seat.name in phone.text("#finish h2") for seat in outcome.winners)
    assert bool(phone.text("#finish h2")) == (outcome.finished or sheet.abandoned)


def check_in_touch(phone, client):
    """A phone that has just heard from the server shows the replay of the export, and holds nothing back."""
    assert phone.signal == GOOD
    if phone.queue:
        assert phone.has("#refused, #waiting a"), f"These wait with no question: {phone.queue}"
    if all(record.get("refusal") for record in phone.queue) and Match.objects.filter(uid=phone.uid):
        check_shown(phone, read_json(client.get(f"{phone.path}export.json").text).sheet)


def is_alone(phone):
    """Whether no other phone has changed the match since this one's copy."""
    copies = [kept["copy"] for kept in phone.kept(f"copy:{phone.path}")]
    changes = Change.objects.filter(match__uid=phone.uid).order_by("pk")[
        copies[0]["version"] if copies else 0 :
    ]
    return all(change.token.startswith(phone.id) for change in changes)


def check_caught_up(ledger, phone, shown):
    """With nobody else at it and nothing asked, the server ends up with just what the phone had shown."""
    if not phone.queue and phone.path in ledger.sheets:
        assert story_of(ledger.sheets[phone.path]) == story_of(shown)
        ledger.counts["caught up"] += 1
