"""The policy of an import: what a file would store in a household, and what must be asked first."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from datetime import UTC, date, datetime

from ..rules import Outcome, Refused, replay
from ..rules.messages import grouped
from ..rules.words import quoted
from ..text.review import LONG_TITLE
from ..text.transfer.details import DATES_UNANSWERED, NOT_A_DAY
from .bounds import within_bounds
from .choices import Choices
from .dates import check_played, noon
from .grid import Grid
from .json_export import match_json
from .known import Known, StoredMatch
from .questions import ADD, Question, Topic
from .reading import Reading
from .record import MAX_TITLE, Household, Record, fingerprint
from .weighing import Draft, Weighing, weigh

_MOST_TWINS = 4  # stored matches that one question offers to replace


@dataclass(frozen=True)
class Arrival:
    """One match of the file, as it would be stored."""

    draft: Draft
    record: Record
    outcome: Outcome
    here: StoredMatch | None = None  # it is stored already
    edited: StoredMatch | None = None  # it has the origin of this one, with other scores
    question: Question | None = None  # whether it replaces a stored match

    @property
    def replaces(self) -> str:
        return self.question.answer if self.question and self.question.answer != ADD else ""

    @property
    def waits(self) -> bool:
        """With no answer, an edited export is added beside its match, as release 1.0 did for programs."""
        return bool(self.question and not self.question.answer and not self.edited)


@dataclass(frozen=True)
class Preview:
    reading: Reading
    choices: Choices
    known: Known
    weighing: Weighing | None = None  # for a sheet
    arrivals: tuple[Arrival, ...] = ()  # none while a question about the reading is open
    questions: tuple[
        Question, ...
    ] = ()  # about the reading; those about stored matches are with each arrival
    warnings: tuple[str, ...] = ()
    refusal: Refused | None = None
    ready: Household | None = None  # None while a question or a fault stands in the way, or nothing is new
    replaces: Mapping[str, str] = field(default_factory=dict)  # stored origins for the bin, by new origin

    @property
    def seen(self) -> str:
        """Changes with anything that the standings on the page depend on."""
        records = (Record(each.record.sheet, "", each.record.members) for each in self.arrivals)
        return fingerprint([match_json(record) for record in records])

    @property
    def accepted(self) -> bool:
        """Choices that were changed and never previewed are shown first."""
        return self.choices.confirmed and bool(self.ready) and self.choices.seen == self.seen


def preview(reading: Reading, choices: Choices, known: Known, now: datetime | None = None) -> Preview:
    """For a sheet or a match file, as `open_file` gives it."""
    now = now or datetime.now(UTC)
    choices = choices.for_source(fingerprint(reading.tab, choices.encoding or "cp1252"))
    shown = Preview(reading, choices, known, warnings=tuple(reading.warnings))
    if isinstance(reading.content, Record):
        return _arriving(shown, [Draft(0, reading.content)], now)
    if not isinstance(reading.content, Grid):
        raise TypeError("Only a sheet or a match file has this preview.")
    weighing = weigh(reading.content.lines, choices, now.astimezone(choices.zone).date())
    shown = replace(shown, weighing=weighing, questions=tuple(weighing.questions))
    if any(not question.answer and question.topic is not Topic.DATES for question in weighing.questions):
        return shown
    shown = replace(shown, warnings=(*shown.warnings, *weighing.warnings), refusal=weighing.refusal)
    drafts = [replace(draft, record=known.with_own_teams(draft.record)) for draft in weighing.drafts]
    return _arriving(shown, drafts, now)


def _arriving(shown: Preview, drafts: list[Draft], now: datetime) -> Preview:
    choices, known = shown.choices, shown.known
    refusal = shown.refusal or (Refused(choices.fault) if choices.fault else None)
    undated = any(not question.answer for question in shown.questions)
    arrivals, warnings = [], list(shown.warnings)
    for draft in drafts:
        record = draft.record
        try:
            record = _described(draft, choices, now) if shown.weighing else record
        except Refused as fault:
            refusal = refusal or fault
        record, limits = within_bounds(record, choices.zone, now)
        warnings += [*draft.warnings, *limits]
        arrivals.append(_placed(Arrival(draft, record, replay(record.sheet)), known))
    if not undated:
        arrivals = _with_twins(arrivals, shown, now.astimezone(choices.zone).date())
    new = [arrival for arrival in arrivals if not arrival.here]
    if undated and new and choices.confirmed:
        refusal = refusal or Refused(DATES_UNANSWERED())
    shown = replace(shown, arrivals=tuple(arrivals), warnings=tuple(dict.fromkeys(warnings)), refusal=refusal)
    if refusal or undated or not new or any(arrival.waits for arrival in new):
        return shown
    return replace(
        shown,
        ready=Household({}, tuple(arrival.record for arrival in new)),
        replaces={arrival.record.origin: arrival.replaces for arrival in new if arrival.replaces},
    )


def _described(draft: Draft, choices: Choices, now: datetime) -> Record:
    """With the title and the day that were typed, if any."""
    record = draft.record
    title = " ".join(choices.titles.get(draft.key, record.title).split())
    if len(title) > MAX_TITLE:
        raise Refused(LONG_TITLE(longest=MAX_TITLE, length=grouped(len(title))))
    started = record.started_at
    if typed := choices.days.get(draft.key):
        try:
            day = date.fromisoformat(typed)
        except ValueError:
            raise Refused(NOT_A_DAY(typed=quoted(typed))) from None
        # An export keeps its time of day, unless the day itself was changed.
        stated = within_bounds(record, choices.zone, now)[0].started_at
        if not stated or stated.astimezone(choices.zone).date() != day or stated == now:
            started = check_played(noon(day, choices.zone), now)
    return replace(record, title=title, started_at=started)


def _placed(arrival: Arrival, known: Known) -> Arrival:
    """An edited export keeps its id, and so needs a new one to come in."""
    if not (stored := known.by_origin.get(arrival.record.origin)):
        return arrival
    if stored.has_result_of(arrival.record, arrival.outcome):
        return replace(arrival, here=stored)
    origin = fingerprint(stored.origin, match_json(replace(arrival.draft.record, title="")))
    record = replace(arrival.record, origin=origin)
    return replace(arrival, record=record, here=known.by_origin.get(origin), edited=stored)


def _with_twins(arrivals: list[Arrival], shown: Preview, today: date) -> list[Arrival]:
    result = []
    for arrival, origins in zip(arrivals, _offers(arrivals, shown, today), strict=True):
        if origins:
            question = Question(Topic.SAME, (*origins[:_MOST_TWINS], ADD), about=str(arrival.draft.key or ""))
            answer = shown.choices.answers.get(question.key, "")
            arrival = replace(
                arrival, question=replace(question, answer=answer if answer in question.options else "")
            )
        result.append(arrival)
    return result


def _offers(arrivals: list[Arrival], shown: Preview, today: date) -> list[list[str]]:
    """The origins that each may replace. A stored match is offered once, to the match most like it."""
    choices, pairs = shown.choices, []
    for index, arrival in enumerate(arrivals):
        record, outcome, draft = arrival.record, arrival.outcome, arrival.draft
        if arrival.here or not (shown.weighing or arrival.edited):
            continue
        if arrival.edited and not arrival.edited.binned:
            pairs.append(((-1, 0), index, arrival.edited.origin))
        guessed = draft.day_guessed and draft.key not in choices.days
        twins = shown.known.twins(record, outcome, today, choices.zone, guessed)
        pairs += [(twin.distance(record, outcome), index, twin.origin) for twin in twins]
    pairs.sort()
    taken = {arrival.here.origin for arrival in arrivals if arrival.here}
    offers: list[list[str]] = [[] for _ in arrivals]
    for one_each in (True, False):
        for _, index, origin in pairs:
            if origin not in taken and not (one_each and offers[index]):
                offers[index].append(origin)
                taken.add(origin)
    return offers
