"""What the table meant and was told, against which each change on the server is checked."""

import re
import time
from dataclasses import dataclass, field

from scoresheet import scoring
from scoresheet.models import Match
from scoresheet.rules import Format, HouseRules, replay
from scoresheet.rules.deals import points, worths
from scoresheet.transfer.match_file import read_json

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
    out: int | str | None = None  # or REMOVED
    hands: dict = field(default_factory=dict)
    label: str = ""  # of the Save button
    told: str = ""  # all that the pad and the questions have said of it
    answered: bool = False
    held: bool = False  # by a question that nobody has answered
    twin: str = ""  # the key of the deal for which it was dropped as the same

    def is_met_by(self, deal):
        if self.out == REMOVED or deal is None:
            return self.out == REMOVED and deal is None
        return deal.out == self.out and all(deal.entries.get(seat) == self.hands[seat] for seat in self.hands)


class Ledger:
    def __init__(self, group):
        self.group = group
        self.wishes = []  # not yet stored, and not given up
        self.given_up = []  # one of these may have got through before
        self.sheets, self.rules_at = {}, {}
        self.arrivals = {}  # by key: when the deal was stored, and from which phone
        self.versions = {}  # by key: each content that the deal has had
        self.counts = {"stored": 0, "corrected": 0, "removed": 0, "crowned": 0}
        self._read()

    def _read(self):
        matches = list(Match.objects.filter(group=self.group))
        sheets = scoring.load_sheets(matches)
        self.rules_at |= {match.revision: sheets[match.pk].rules for match in matches}
        before, self.sheets = self.sheets, {match.get_absolute_url(): sheets[match.pk] for match in matches}
        return before

    def deal(self, key):
        return next((deal for sheet in self.sheets.values() for deal in sheet.deals if deal.key == key), None)

    def wish(self, wish):
        """It replaces its phone's earlier wish for that deal, which may still have got through."""
        earlier = self.wishes_for(wish.phone, wish.key)
        for old in earlier:
            wish.knew, wish.seen, wish.began = [*wish.knew, *old.knew], old.seen, old.began
            wish.answered |= old.answered
            self.give_up(old)
        self.wishes.append(wish)

    def wishes_for(self, phone, key):
        return [wish for wish in self.wishes if (wish.phone, wish.key) == (phone, key)]

    def give_up(self, wish):
        if wish in self.wishes:
            self.wishes.remove(wish)
            self.given_up.append(wish)

    def check(self, told="", may_undo=False, may_fill_in=False):
        """After a step. `told` is what the button or the question said that was tapped in it."""
        for path, old in self._read().items():
            new = self.sheets[path]
            was, now = ({deal.key: deal for deal in sheet.deals} for sheet in (old, new))
            for key in [key for key in {**was, **now} if was.get(key) != now.get(key)]:
                before, after = was.get(key), now.get(key)
                undone = may_undo and after in self.versions.get(key, [])
                filled = may_fill_in and before and after and before.entries.items() < after.entries.items()
                if not undone and not filled:
                    told += self._account_for(key, before, after, new)
                self.versions.setdefault(key, [before]).append(after)
            self._check_winners(old, new, told)
        self._check_nothing_lost()

    def _account_for(self, key, before, after, sheet):
        met = [
            wish
            for wish in (*self.wishes, *reversed(self.given_up))
            if wish.key == key and wish.is_met_by(after)
        ]
        assert met, f"Nobody entered this: {before} became {after}"
        wish = met[0]
        assert not (wish.held and after), f"{after} was stored while its question was open"
        own = any(
            old.key == key and old.phone is wish.phone and old.is_met_by(before) for old in self.given_up
        )
        assert before in wish.knew or own or wish.answered, f"{before} was overwritten unasked by {after}"
        self.give_up(wish)
        self.counts["removed" if not after else "corrected" if before else "stored"] += 1
        if after:
            _check_stated(wish, after)
        if key not in self.arrivals:
            self._check_not_doubled(wish, after, sheet)
            self.arrivals[key] = (time.monotonic(), wish.phone)
        return wish.told

    def _check_not_doubled(self, wish, deal, sheet):
        for other in sheet.deals:
            stored_at, phone = self.arrivals.get(other.key, (0, wish.phone))
            equal = (other.out, worths(other, sheet.rules)) == (deal.out, worths(deal, sheet.rules))
            if (
                equal
                and phone is not wish.phone
                and (other.key not in wish.seen or wish.began - stored_at < 45)
            ):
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
            waiting = [deal for deal in queues[wish.phone] if deal["key"] == wish.key]
            asked = [deal["refusal"]["kind"] for deal in waiting if deal.get("refusal")]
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
        return any(wish.is_met_by(deal) for deal in self.versions.get(wish.key, []))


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


def check_in_touch(phone, client):
    """A phone that has just heard from the server shows the replay of the export, and holds nothing back."""
    assert phone.signal == GOOD
    outcome = replay(read_json(client.get(f"{phone.path}export.json").text).sheet)
    shown = phone.page.locator("#standings li").evaluate_all(
        "(all, parts) => all.map(line => parts.map(part => line.querySelector(part)?.textContent ?? '0'))",
        [".rank", "bdi", ".total"],
    )
    assert [line[:2] for line in shown] == [
        [str(line.rank or "–"), line.seat.name] for line in outcome.standings
    ]
    if phone.queue:
        assert phone.text("#refused"), f"Deals wait with no question: {phone.queue}"
    else:
        assert [int(line[2]) for line in shown] == [line.total for line in outcome.standings]
    assert all(seat.name in phone.text("#finish h2") for seat in outcome.winners)
    assert bool(phone.text("#finish h2")) or not outcome.finished
