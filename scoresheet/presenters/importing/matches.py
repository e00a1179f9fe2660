"""The matches that an import would add."""

from collections import Counter
from dataclasses import dataclass, replace
from datetime import date, tzinfo
from typing import Any

from ...faces import Face
from ...forms.importing import field_name
from ...rules import AdjustmentKind, Flag, Outcome
from ...rules.messages import joined
from ...text import results
from ...text import rules as rule_words
from ...text.dates import day_in_words
from ...text.names import isolated
from ...text.transfer import preview as words
from ...text.transfer.places import MOST_LISTED
from ...transfer import report
from ...transfer.dates import days_in, first_day
from ...transfer.known import StoredMatch
from ...transfer.preview import Arrival, Preview
from ...transfer.questions import ADD, Question, Topic
from ...transfer.record import Record
from .controls import Control, Controls, Option
from .people import ComingFaces, who_they_are

_MATCHES_ON_A_PAGE = 10


@dataclass(frozen=True)
class MatchCard:
    arrival: Arrival
    number: int
    verdict: str
    winners: list[Face]
    about: str  # its title and day
    status: str  # if it is stored already
    rule: str
    standings: list[dict[str, Any]]
    flags: list[tuple[str, str]]  # which deals, and what that means
    title: Control | None
    day: Control | None
    edited: bool  # its title or day was typed


def match_cards(shown: Preview, controls: Controls) -> tuple[list[MatchCard], Control | None]:
    numbered = list(enumerate(shown.arrivals, 1))
    numbers = range(1, len(numbered) + 1)
    page, pager = controls.paged(
        "match_page", words.MATCHES, numbered, numbers, shown.choices.match_page, _MATCHES_ON_A_PAGE
    )
    faces = ComingFaces(shown)
    return [
        _card(number, arrival, faces.by_seat(arrival.record), shown, controls) for number, arrival in page
    ], pager


def twin_questions(shown: Preview, controls: Controls) -> list[Control]:
    """A few at a time, with the open ones first in line."""
    asked = [(number, each, each.question) for number, each in enumerate(shown.arrivals, 1) if each.question]
    first = sorted(asked, key=lambda entry: bool(entry[2].answer))[:_MATCHES_ON_A_PAGE]
    return [
        controls.add(_twin_question(*entry, shown)) for entry in sorted(first, key=lambda entry: entry[0])
    ]


def _card(
    number: int, arrival: Arrival, faces: dict[int, Face], shown: Preview, controls: Controls
) -> MatchCard:
    record, outcome, key, choices = arrival.record, arrival.outcome, arrival.draft.key, shown.choices
    unsure = any(question.topic is Topic.DATES and not question.answer for question in shown.questions)
    day = record.started_at.astimezone(choices.zone).date() if record.started_at and not unsure else None
    when = "" if unsure or arrival.here else words.TODAY
    title = played_on = None
    if shown.weighing and not arrival.here:
        title = controls.prefilled(field_name("title", key), words.TITLE, record.title)
        played_on = controls.prefilled(
            field_name("day", key), words.PLAYED_ON, day.isoformat() if day else ""
        )
        played_on = replace(played_on, hint="" if day or unsure else words.TODAY_UNLESS_GIVEN)
    return MatchCard(
        arrival,
        number,
        _verdict(record, outcome),
        [faces[seat.id] for seat in outcome.winners],
        _about(record.title, day) if day else joined([record.title, when], " · "),
        (words.IN_THE_BIN if arrival.here.binned else words.ALREADY_HERE) if arrival.here else "",
        _rule(record, outcome),
        [
            {
                "line": line,
                "face": faces[line.seat.id],
                "note": who_they_are(record.people(line.seat), shown.known),
            }
            for line in outcome.standings
        ],
        _flags(arrival, shown),
        title,
        played_on,
        key in choices.titles or key in choices.days,
    )


def _verdict(record: Record, outcome: Outcome) -> str:
    if record.sheet.abandoned:
        return results.MATCH_ABANDONED()
    return results.who_wins(outcome.winners) if outcome.finished else results.STATES["playing"]


def _rule(record: Record, outcome: Outcome) -> str:
    rules = record.sheet.rules
    if record.final_scores:
        return joined([rule_words.DIRECTIONS[rules.method], words.FINAL_SCORES_ONLY], " · ")
    given = Counter(each.kind for each in record.sheet.adjustments)
    kinds = {AdjustmentKind.PENALTY: words.PENALTIES, AdjustmentKind.BONUS: words.BONUSES}
    adjustments = [sentence(count=given[kind]) for kind, sentence in kinds.items() if given[kind]]
    deals = rule_words.DEALS(count=outcome.counted_deals)
    return joined([deals, *adjustments, rule_words.rule_in_force(rules)], " · ")


def _flags(arrival: Arrival, shown: Preview) -> list[tuple[str, str]]:
    flags = {} if arrival.record.final_scores else report.flagged_deals(arrival.outcome)
    if shown.weighing and "scoringMode" in arrival.draft.proposed:
        flags.pop(Flag.OTHER_METHOD, None)  # nobody entered these, and the sheet has its own warning
    return [
        (words.FLAGGED(deals=deals, count=count, flag=rule_words.FLAGS[flag][0]), rule_words.FLAGS[flag][1])
        for flag, (deals, count) in flags.items()
    ]


def _about(title: str, day: date) -> str:
    """The day is left out where the title has it."""
    in_title = first_day(days_in(title)) == [day]
    return title if in_title else joined([title, day_in_words(day)], " · ")


def _twin_question(number: int, arrival: Arrival, question: Question, shown: Preview) -> Control:
    several = len(shown.arrivals) > 1
    options = [
        Option(
            origin,
            words.REPLACE_IT(),
            origin == question.answer,
            _twin(shown.known.by_origin[origin], shown.choices.zone),
        )
        for origin in question.options[:-1]
    ]
    options.append(Option(ADD, words.ADD_IT(), question.answer == ADD, words.BOTH_COUNT()))
    hint = words.OTHER_VERSION() if arrival.edited else words.SAME_PEOPLE()
    label = words.MATCH_REPLACES_ONE(number=number) if several else words.REPLACES_ONE()
    return Control(question.key, label, options, hint=hint)


def _twin(match: StoredMatch, zone: tzinfo) -> str:
    about = _about(match.title, match.started_at.astimezone(zone).date())
    totals = [f"{isolated(name)} {total}" for name, total in match.standings[:MOST_LISTED]]
    more = ["…"] if match.standings[MOST_LISTED:] else []
    return words.GOES_TO_BIN(match=about, totals=", ".join(totals + more))
