"""An evening that a phone saved as a file. Its requests go in as if the phone had sent them, and so once.

A match that was begun in another household or on another computer is left to the ordinary import.
"""

import re
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass, field, replace

from django.db import transaction
from django.http import QueryDict
from django.utils import timezone

from .. import scoring
from ..access import Role, Visit
from ..forms.numbers import row_id
from ..forms.pad import PadForm, deal_commands
from ..forms.played import OLDEST
from ..forms.waiting import WaitingForm
from ..models import Group, Match
from ..rules import Refused
from ..rules.messages import joined
from ..services.catching_up import Clash
from ..services.conflicts import Conflict
from ..services.late_starts import StartMatch, played_rematch, real_ids, start_late
from ..services.starting import origin_of
from ..text import catching_up as words
from ..text.deals import deal_in_words
from ..text.results import result
from ..transfer.unsent import Unsent
from . import catching_up, deals
from .evening_report import Evening, Question, Standing

_WORD = re.compile(r"%[0-9A-Fa-f]{2}|[0-9A-Za-z]+")  # of an encoded request
# A deal that is sent without these is not asked about.
_WHAT_IT_SAW = ("after", "rules", "phone", "winners")
_NEVER_ASKED = ("saved", "binned", "corrected", "alone")
_MOST_ANSWERS = 3  # for one command: its new questions, a clash, and its winner


def sent_in(unsent: Sequence[Unsent], group: Group, answers: QueryDict) -> Evening:
    sending = _Sending(group, answers)
    for each in unsent:
        sending.send(each)
    return sending.evening


def tried_out(unsent: Sequence[Unsent], group: Group | None, answers: QueryDict) -> Evening:
    """What the file would do to the matches that are here already."""
    if not group:
        return Evening()
    sending = _Sending(group, answers, may_start=False)
    for each in unsent:
        with transaction.atomic():
            sending.send(each)
            transaction.set_rollback(True)
    return sending.evening


def _as_of_now(data: QueryDict, saved_at: int) -> None:
    data.pop("only_asking", None)
    in_the_file = min(max(0, int(timezone.now().timestamp()) - saved_at), OLDEST)
    for name in data.keys() & {"ago", "age"}:
        data[name] = str(row_id(data.get(name, "")) + in_the_file)


@dataclass
class _Sending:
    group: Group
    answers: QueryDict
    may_start: bool = True
    evening: Evening = field(default_factory=Evening)
    renamed: dict[str, str] = field(default_factory=dict)
    passed_over: dict[str, str] = field(default_factory=dict)  # by a deal's key, that of the one before it
    settled: list[str] = field(default_factory=list)  # keys of deals here that stand for one in the file

    def send(self, unsent: Unsent) -> None:
        if self._is_wanted(unsent):
            self._play(unsent)

    def _is_wanted(self, unsent: Unsent) -> bool:
        """Two phones may each have a rematch of one match. If they stand alike, they are probably one."""
        start = self._start_in(unsent)
        earlier = start and self.group.matches.filter(uid=start.rematch_of).first()
        if not (start and earlier) or start.stored_in(self.group) or not (other := played_rematch(earlier)):
            return True
        with transaction.atomic():
            trial = _Sending(self.group, self.answers, renamed=dict(self.renamed))
            trial._play(unsent)
            match = start.stored_in(self.group)
            mine, theirs = match and Standing.of(match), Standing.of(other)
            transaction.set_rollback(True)
        if not mine:
            return True
        players = list(start.sheet.names.values())
        question = Question(
            f"take-{start.token}", players, words.OTHER_REMATCH(), rematches=(mine, theirs), adds=True
        )
        if not (taken := self._is_taken(question, "", usually=mine != theirs)):
            self.evening.unwanted.append(origin_of(start.token))
        return taken

    def _start_in(self, unsent: Unsent) -> StartMatch | None:
        data = self._fields(unsent.requests[0] if unsent.requests else "")
        with suppress(Refused):  # it is told when the match is played
            if "command" in data and (form := WaitingForm(data)).starts_a_match:
                return form.start()
        return None

    def _fields(self, request: str) -> QueryDict:
        return QueryDict(_WORD.sub(self._real_id, request), mutable=True)

    def _play(self, unsent: Unsent) -> None:
        match = self.group.matches.filter(uid=unsent.uid).first()
        version = match and match.version
        for request in unsent.requests:
            data = self._fields(request)
            try:
                _as_of_now(data, unsent.saved_at)
                if "command" in data and (form := WaitingForm(data)).starts_a_match:
                    start = replace(form.start(), apart=True)
                    match = start.stored_in(self.group)
                    version = match and match.version
                    match = self._start(start) if match or self.may_start else None
                elif match:
                    (self._command if "command" in data else self._deal)(match, data)
            except Refused as refusal:
                self.evening.questions.append(self._question(match, data, refusal))
        if match and match.version != version:
            self.evening.standings.append(Standing.of(match))

    def _real_id(self, word: re.Match[str]) -> str:
        return self.renamed.get(word[0], word[0])

    def _start(self, start: StartMatch) -> Match:
        match = start_late(self.group, start, self.group.matches.filter(uid=start.rematch_of).first())
        self.renamed |= real_ids(start, match)
        return match

    def _command(self, match: Match, data: QueryDict) -> None:
        for answered in range(_MOST_ANSWERS + 1):
            try:
                self.renamed |= catching_up.carry_out(Visit(match, Role.OWNER), WaitingForm(data))
                return
            except Clash as clash:
                self.renamed |= clash.renamed
                # Nothing that is here is overwritten unasked.
                if not answered and not self._is_taken(self._question(match, data, clash), clash.mine, False):
                    return
                data.update({name: str(value) for name, value in clash.again.items()})

    def _deal(self, match: Match, data: QueryDict) -> None:
        key = data.get("token", "")
        if "after" in data:
            data["after"] = self.passed_over.get(data.get("after", ""), data.get("after", ""))
        data["settled"] = ",".join(filter(None, [data.get("settled", ""), *self.settled]))
        try:
            deals.carry_out(match, data, deal_commands(data, scoring.score(match)))
        except Conflict as conflict:
            if conflict.kind in _NEVER_ASKED:
                raise
            scored = scoring.score(match)
            mine = deal_in_words(PadForm(data, scored).deal(key), scored.sheet)
            reasons = [
                conflict.message,
                words.SAME_DEAL() if conflict.kind == "arrived" and conflict.same else "",
                words.TAKES_BACK(result=result(scored)) if scored.over else "",
            ]
            question = replace(self._question(match, data, conflict), reason=joined(reasons), adds=True)
            if not self._is_taken(question, mine, usually=not (conflict.same or scored.over)):
                # The next deal follows the one that stands for this.
                stand_in = conflict.same if conflict.kind == "arrived" else ""
                self.passed_over[key] = stand_in or data.get("after", "")
                self.settled += filter(None, [conflict.same])
                return
            for name in _WHAT_IT_SAW:
                data.pop(name, None)
            data["play_on"] = "1"
            deals.carry_out(match, data, deal_commands(data, scored))

    def _question(self, match: Match | None, data: QueryDict, refusal: Refused) -> Question:
        players = list(scoring.score(match).sheet.names.values()) if match else []
        name = f"take-{data.get('token', '')}"
        return Question(name, players, refusal.message, theirs=getattr(refusal, "theirs", ""))

    def _is_taken(self, question: Question, mine: str, usually: bool) -> bool:
        answer = self.answers.get(question.name)
        taken = answer == "yes" if answer else usually
        asked = replace(question, mine=mine, can_go_in=True, taken=taken, answered=bool(answer))
        self.evening.questions.append(asked)
        return taken
