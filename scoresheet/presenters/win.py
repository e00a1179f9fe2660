"""The win: the winner's colour, the podium, and a few facts. Drawn once for each revision and language."""

from collections import defaultdict
from dataclasses import dataclass
from datetime import timedelta
from itertools import groupby
from math import ceil

from django.template.loader import render_to_string
from django.utils.safestring import SafeString

from .. import text
from ..memo import Memo
from ..models import Match
from ..rules import Format, Standing
from ..rules.highlights import Feat, highlights, margin
from ..scoring import Scored
from ..services.chains import EVENING
from ..summary import has_final_row
from ..text import results
from ..text import win as words
from .faces import seat_faces
from .picture import picture_data
from .podium import Step

MOST_FACTS = 3
MOST_STEPS = 4
STRIPES = 12
MOST_SHARING_A_FACT = 2
# A heading with more letters than these is set smaller.
LONG, LONGER = 13, 44


@dataclass(frozen=True)
class Win:
    """Holds nothing about the device."""

    hero: SafeString
    facts: list[tuple[str, str]]
    picture: SafeString


_wins: dict[str, Memo[Win]] = defaultdict(Memo)


def win_of(match: Match, scored: Scored) -> Win:
    wins = _wins[text.language()]
    return wins.get(match) or wins.put(
        match, Win(_hero(match, scored), facts(match, scored)[:MOST_FACTS], picture_data(match, scored))
    )


def _hero(match: Match, scored: Scored) -> SafeString:
    faces, winners = seat_faces(match), scored.outcome.winners
    heading = text.say(results.result(scored))
    why = results.why_it_ended(scored, has_final_row(match, scored.outcome))
    has_points = scored.sheet.rules.format is not Format.ONE_AND_DONE
    steps = [
        Step(line.rank or 0, faces[line.seat.id], line.seat.name, str(line.total) if has_points else "")
        for line in on_the_podium(scored)
    ]
    return render_to_string(
        "match/_win_hero.html",
        {
            "match": match,
            "colour": faces[winners[0].id].css if len(winners) == 1 else "",
            "winners": [seat.id for seat in winners],
            "heading": heading,
            "length": "longer" if len(heading) > LONGER else "long" if len(heading) > LONG else "",
            "why": why.values.get("parts", [why]),  # sentence by sentence, so that a line ends with one
            "steps": steps,
            "stripes": [faces[seat.id] for seat in winners] * ceil(STRIPES / len(winners))
            if winners[1:]
            else [],
            "crowd": [] if steps else [faces[seat.id] for seat in winners or scored.sheet.seats],
        },
    )


def on_the_podium(scored: Scored) -> list[Standing]:
    """The first three places. Those who share a place stand there together, or not at all."""
    placed: list[Standing] = []
    last_place = 1 if scored.sheet.rules.format is Format.ONE_AND_DONE else 3
    for rank, lines in groupby(scored.outcome.standings, lambda line: line.rank):
        sharing = list(lines)
        if not scored.outcome.winners or not rank or rank > last_place or len(placed + sharing) > MOST_STEPS:
            break
        placed += sharing
    return placed


def facts(match: Match, scored: Scored) -> list[tuple[str, str]]:
    """Labels and values, the most remarkable first. Final scores tell nothing of any deal."""
    sheet, outcome = scored.sheet, scored.outcome
    found = margin(outcome) if has_final_row(match, outcome) else highlights(sheet, outcome)
    told: list[tuple[str, str]] = [
        words.fact(each, sheet.names)
        for each in found
        if len(each.seats) <= MOST_SHARING_A_FACT and (each.feat, each.amount) != (Feat.DEALS_WON, 1)
    ]
    if len(told) < MOST_FACTS and (minutes := _minutes_played(match, scored)):
        told.append((words.PLAYING_TIME, words.MINUTES(count=minutes)))
    return told


def _minutes_played(match: Match, scored: Scored) -> int:
    """Until the last counted deal was saved. 0 if that is unknown, or was on another evening."""
    if match.imported or not scored.outcome.counted_deals:
        return 0
    last = scored.sheet.deals[scored.outcome.counted_deals - 1]
    written = match.changes.filter(after__deals__has_key=last.key)
    saved = written.order_by("id").values_list("made_at", flat=True).first()
    if not saved or not match.started_at < saved < match.started_at + EVENING:
        return 0
    return (saved - match.started_at) // timedelta(minutes=1)
