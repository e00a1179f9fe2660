"""Choosing the words for a sheet's questions, on the page and on the command line."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from datetime import date
from typing import Any

from ..rules import Refused, Sheet, replay
from ..rules.messages import any_of, joined
from ..rules.words import quoted
from ..text.dates import day_in_words
from ..text.rules import DIRECTIONS
from ..text.transfer import questions as words
from ..text.transfer.places import MATCH, MOST_LISTED, at, first_few
from .choices import Numbers
from .questions import DateOrder, Question, Result, Topic, YesNo

METHODS: Mapping[str, str] = {method.value: label for method, label in DIRECTIONS.items()}


@dataclass(frozen=True)
class Asking:
    title: str
    reason: str
    labels: Mapping[str, str]  # by option


def asking(question: Question) -> Asking:
    """For any topic but `Topic.SAME`, which only the page asks."""
    rows, facts = question.rows, question.facts
    match question.topic:
        case Topic.NAMES:
            reason: str = words.NO_KNOWN_NAME(text=quoted(facts[0]), row=rows[0])
            return Asking(words.NEW_PLAYERS(), reason, words.NEW_PLAYERS_ANSWERS)
        case Topic.PLAYER:
            title = words.IS_PLAYER(heading=quoted(facts[0]))
            return Asking(title, words.ALWAYS_SCORES(), words.IS_PLAYER_ANSWERS)
        case Topic.TOTALS:
            reason = words.LOOKS_LIKE_SUM(**_rows(rows))
            return Asking(words.IS_TOTAL(count=len(rows)), reason, words.IS_TOTAL_ANSWERS)
        case Topic.ODD_ROW:
            reason = words.HAS_A_WORD(word=quoted(facts[0]))
            return Asking(words.WHAT_IS_ROW(row=rows[0]), reason, words.WHAT_IS_ROW_ANSWERS)
        case Topic.NUMBERS:
            reason = words.SELDOM_FALL() if Numbers.RUNNING in question.options else words.MAY_BE_MATCHES()
            return Asking(words.WHAT_NUMBERS(), reason, words.NUMBERS)
        case Topic.SPLIT:
            repeats = [at(place, words.GAME_REPEATS()) for place in facts]
            reason = joined([*repeats, words.SIGNS[question.about](**_rows(rows))])
            return Asking(
                words.NEW_MATCH_HERE(), reason, words.SPLIT_ANSWERS if rows[1:] else words.ONE_SPLIT_ANSWERS
            )
        case Topic.BLANKS:
            return Asking(words.WHAT_IS_BLANK(), _who_was_away(facts), words.BLANKS)
        case Topic.METHOD:
            if rows:
                reason = words.OTHER_WINNER(row=rows[0], name=facts[1])
            else:
                reason = words.ONLY_FINAL_SCORES() if facts == (Numbers.FINAL,) else words.NO_ZEROS()
            return Asking(words.WHO_WINS(), reason, METHODS)
        case Topic.LATE:
            names, starts = list(dict.fromkeys(facts[::2])), facts[1::2]
            level = {} if starts[1:] else {YesNo.YES.value: words.LEVEL_ON(score=starts[0])}
            title = words.JOINED_LATE(names=first_few(names), count=len(names))
            return Asking(title, words.HEAD_START(), words.LATE_ANSWERS | level)
        case Topic.LEFT:
            title = words.LEFT_EARLY(names=first_few(facts), count=len(facts))
            return Asking(title, words.MISSED_LAST_DEAL(), words.LEFT_ANSWERS)
        case Topic.DATES:
            days = [date.fromisoformat(fact) for fact in facts]
            reason = words.EITHER_DAY(days=any_of(map(day_in_words, sorted(days))))
            return Asking(
                words.WHICH_DAY(), reason, dict(zip(DateOrder, map(day_in_words, days), strict=True))
            )
    raise ValueError(question.topic)


def summary(result: Result, rivals: Iterable[Result] = ()) -> str:
    """What an answer gives, in a line. Of several matches it shows the first that a rival reads otherwise."""
    if isinstance(result, Refused):
        return joined([words.NEEDS_CORRECTION(), result.message])
    if len(result) == 1:
        return _totals(result[0])
    alike = [rival for rival in rivals if not isinstance(rival, Refused) and len(rival) == len(result)]
    differing = (index for index, sheet in enumerate(result) if any(rival[index] != sheet for rival in alike))
    index = next(differing, 0)
    return joined(
        [words.SO_MANY_MATCHES(count=len(result)), at(MATCH(number=index + 1), _totals(result[index]))]
    )


def _who_was_away(facts: Sequence[str]) -> str:
    missed = list(zip(facts[::2], facts[1::2], strict=True))
    away = [words.MAY_BE_AWAY(name=name, **_rows(rows.split())) for name, rows in missed[:MOST_LISTED]]
    return joined([*away, words.OTHERS_TOO() if missed[MOST_LISTED:] else ""])


def _totals(sheet: Sheet) -> str:
    standings = replay(sheet).standings
    lines = [f"{line.seat.name} {line.total}" for line in standings[:MOST_LISTED]]
    return " · ".join(lines + ["…"] * (len(standings) > MOST_LISTED))


def _rows(rows: Sequence[object]) -> dict[str, Any]:
    return {"rows": first_few(rows), "count": len(rows)}
