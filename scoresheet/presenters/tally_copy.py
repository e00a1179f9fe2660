"""What a phone needs to count tonight's wins by itself. People go by their names, which a guest may see."""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from datetime import timedelta
from typing import Any

from django.db.models import Q
from django.http import HttpRequest
from django.utils import timezone

from .. import access
from ..models import Match
from ..services.members import members_by_seat
from .copied_changes import milliseconds
from .faces import seat_faces_of
from .tally import first_members

# Wherever the phone is, this takes in its whole evening and the one before.
_COVERED = timedelta(hours=48)
MOST_GAMES = 100


def recent_evenings(request: HttpRequest) -> dict[str, Any]:
    """Every match that the device may open and that started after `since`, newest first."""
    since, held = timezone.now() - _COVERED, [group.pk for group in access.households(request)]
    recent = Match.objects.filter(
        Q(group__in=held) | Q(pk__in=access.linked_matches(request)),
        # A file without dates is dated at its import, and counts only once it has had a rematch.
        Q(imported=False) | Q(pk__in=Match.objects.filter(started_at__gt=since).values("rematch_of")),
        started_at__gt=since,
    )
    games = list(recent.order_by("-started_at", "-pk")[:MOST_GAMES])
    if len(games) == MOST_GAMES:
        since = games[-1].started_at
    chains, columns = _chains(games), _columns(games)
    return {
        "since": milliseconds(since),
        "games": [
            {
                "uid": game.uid,
                "version": game.version,
                "household": game.group_id if game.group_id in held else None,
                "chain": chains[game.pk],
                "startedAt": milliseconds(game.started_at),
                "imported": game.imported,
                "columns": columns[game.pk],
            }
            for game in games
        ],
    }


def _chains(games: Sequence[Match]) -> dict[int, int]:
    """By match id: a number that is the same for matches that rematches join, and tells nothing else."""
    rematches = Match.objects.filter(group__in={game.group_id for game in games}, rematch_of__isnull=False)
    before: Mapping[int, Any] = dict(rematches.values_list("pk", "rematch_of"))
    numbers: dict[int, int] = {}
    chains = {}
    for game in games:
        passed = [game.pk]
        while (earlier := before.get(passed[-1])) and earlier not in passed:
            passed.append(earlier)
        chains[game.pk] = numbers.setdefault(passed[-1], len(numbers))
    return chains


def _columns(games: Sequence[Match]) -> dict[int, list[dict[str, Any]]]:
    """By match id, in rank order. A match that gives no win has none."""
    finished = [game for game in games if game.state == Match.State.FINISHED and not game.binned_at]
    faces, members, began_with = seat_faces_of(finished), members_by_seat(finished), first_members(finished)
    columns = defaultdict(list)
    for game in finished:
        for line in game.summary["standings"]:
            seat, face = line["player"], faces[game.pk][line["player"]]
            columns[game.pk].append(
                {
                    "name": line["name"],
                    "won": line["won"],
                    "face": [face.colour, face.mark, face.is_pair],
                    "people": members.get(seat, []),
                    "beganWith": [member["written"] for member in began_with.get(seat, ())],
                }
            )
    return columns
