"""Home: the match in play, the same people again, and recent evenings."""

from collections.abc import Iterable
from dataclasses import dataclass
from datetime import tzinfo
from itertools import groupby
from typing import Any

from django.urls import reverse
from django.utils import timezone

from .. import scoring
from ..forms.new_match import Table
from ..models import Group, Match
from ..review import recent
from ..review.evenings import evening_of, start_of, wins_in
from ..rules import Format, seating
from ..services.chains import EVENING
from ..services.members import members_by_seat
from ..text import home as words
from .faces import Face, seat_faces
from .match_cards import leavers, match_cards

LEADERS_SHOWN = 4
SHORT_NAME = 9


@dataclass(frozen=True)
class InPlay:
    match: Match
    is_tonight: bool
    deal: int
    leaders: list[tuple[Face, str, int | None, str]]  # with their name, any total, and whether they left
    others: int

    @property
    def has_long_names(self) -> bool:
        """Then two fit side by side on a phone, and not four."""
        return any(len(name) > SHORT_NAME for _, name, _, _ in self.leaders)


@dataclass(frozen=True)
class SameAgain:
    label: str
    action: str
    fields: list[tuple[str, str]]


def home_context(sources: recent.Sources, household: Group | None, zone: tzinfo) -> dict[str, Any] | None:
    """None while there is no match to show."""
    playing, past = recent.in_play(sources), recent.past(sources)
    matches = [*(match for _, match in playing), *past]
    if not matches:
        return None
    cards = dict(zip(matches, match_cards(matches), strict=True))
    since, last = timezone.now() - EVENING, latest_of_ours(matches, household)
    return {
        "in_play": _in_play(playing[0][1], playing[0][0] >= since) if playing else None,
        "other_tables": [cards[match] for touched, match in playing[1:] if touched >= since],
        "unfinished": [cards[match] for touched, match in playing[1:] if touched < since],
        "same_again": _same_again(last) if last else None,
        "evenings": _evenings(sources, {match: cards[match] for match in past}, zone),
    }


def _in_play(match: Match, is_tonight: bool) -> InPlay:
    faces, gone, lines = seat_faces(match), leavers([match]), match.summary["standings"]
    has_points = match.summary["format"] != Format.ONE_AND_DONE
    # "And 1 more" would take the room of the one.
    shown = lines if len(lines) <= LEADERS_SHOWN + 1 else lines[:LEADERS_SHOWN]
    leaders = [
        (
            faces[line["player"]],
            line["name"],
            line["total"] if has_points else None,
            gone.get(line["player"], ""),
        )
        for line in shown
        if faces  # a match that is deleted while it is being listed has no seats left
    ]
    return InPlay(match, is_tonight, match.summary["deals"] + 1, leaders, len(lines) - len(shown))


def latest_of_ours(matches: Iterable[Match], household: Group | None) -> Match | None:
    """A match stored by release 1.0 may be dated in the future."""
    now = timezone.now()
    ours = (
        each for each in matches if household and each.group_id == household.pk and each.started_at <= now
    )
    return max(ours, key=recent.newest_first, default=None)


def columns_again(last: Match) -> list[list[str]]:
    """The names in each column of those who would play again."""
    seats, members = scoring.score(last).sheet.seats, members_by_seat([last])
    here = [seat for seat in seats if seating.is_here(seat)]
    return [members.get(seat.id) or [seat.name] for seat in (here if here[1:] else seats)]


def _same_again(last: Match) -> SameAgain:
    columns = columns_again(last)
    in_teams = any(names[1:] for names in columns)
    label = words.same_again(len(columns), in_teams)
    # After a match played here it is a rematch, which passes the deal on and which other phones can join.
    if last.state != Match.State.PLAYING and not last.imported:
        return SameAgain(label, reverse("rematch", args=[last.uid]), [])
    seated = [(name, str(team)) for team, names in enumerate(columns) for name in names]
    return SameAgain(label, reverse("start"), Table(seated, "", in_teams).as_fields())


def _evenings(sources: recent.Sources, cards: dict[Match, Any], zone: tzinfo) -> list[dict[str, Any]]:
    """A tally covers its whole evening, though the list may stop in the middle of it."""
    days = {
        day: [cards[match] for match in matches]
        for day, matches in groupby(cards, lambda match: evening_of(match.started_at, zone))
    }
    tonight = evening_of(timezone.now(), zone)
    results = (
        recent.results_since(sources, start_of(min(days), zone), start_of(tonight, zone)) if days else []
    )
    evenings = []
    for day, listed in days.items():
        summaries = [summary for started, summary in results if evening_of(started, zone) == day]
        tally = wins_in(summaries) if summaries[1:] else []
        evenings.append({"name": words.evening_name(day, tonight), "tally": tally, "cards": listed})
    return evenings
