"""Tonight's wins of the people at this table, whoever they played against."""

from collections import Counter, defaultdict
from dataclasses import dataclass
from datetime import date, timedelta, tzinfo

from django.db.models import Q
from django.http import HttpRequest
from django.utils import timezone

from .. import access
from ..access import Visit
from ..forms.zones import request_zone
from ..models import Change, Match, Player
from ..review import evenings
from ..services.chains import chain_of
from ..services.reseating import Member
from .faces import Face, seat_faces, seat_faces_of

People = frozenset[int]


@dataclass(frozen=True)
class Wins:
    name: str
    face: Face
    count: int


@dataclass(frozen=True)
class Evening:
    tally: list[Wins]  # most wins first; empty until someone has won
    is_tonight: bool


def evening_of(request: HttpRequest, visit: Visit) -> Evening:
    """Everyone in this match, and whoever won before a rematch and has gone. A team has wins of its own."""
    match, zone, chain = visit.match, request_zone(request), chain_of(visit.match)
    day = evenings.evening_of(match.started_at, zone)
    games, people = _games_of_these_people(request, visit, chain, day, zone)
    people = _following_renames(games, people)
    lines = [(game, line) for game in games for line in game.summary["standings"]]
    wins = Counter(people[line["player"]] for _, line in lines if line["won"])
    listed: set[int] = set()
    columns = []
    for game, line in lines:
        belongs = game.pk == match.pk or (line["won"] and game.pk in chain)
        if belongs and not people[line["player"]] <= listed:
            listed |= people[line["player"]]
            columns.append((game, line))
    faces = {**seat_faces_of({game for game, _ in columns} - {match}), match.pk: seat_faces(match)}
    tally = [
        Wins(line["name"], faces[game.pk][line["player"]], wins[people[line["player"]]])
        for game, line in columns
    ]
    return Evening(
        sorted(tally, key=lambda each: -each.count) if any(each.count for each in tally) else [],
        day == evenings.evening_of(timezone.now(), zone),
    )


def _games_of_these_people(
    request: HttpRequest, visit: Visit, chain: set[int], day: date, zone: tzinfo
) -> tuple[list[Match], dict[int, People]]:
    """This match first, then those of its evening that the device may open; and who sat in each seat."""
    match, start = visit.match, evenings.start_of(day, zone)
    openable = Match.objects.filter(binned_at=None) if visit.is_owner else access.linked_matches(request)
    # A file without dates is dated at its import, though nobody played it that evening.
    others = openable.filter(
        Q(imported=False) | Q(pk__in=chain),
        group=match.group_id,
        state=Match.State.FINISHED,
        started_at__gte=start,
        started_at__lt=start + timedelta(days=1),
    ).exclude(pk=match.pk)
    seated = Player.people.through.objects.filter(
        player__match__in=[match.pk, *others.values_list("pk", flat=True)], player__voided=False
    )
    by_seat: dict[int, People] = defaultdict(frozenset)
    by_match: dict[int, People] = defaultdict(frozenset)
    for game, seat, person in seated.values_list("player__match", "player", "person"):
        by_seat[seat] |= {person}
        by_match[game] |= {person}
    ours = [pk for pk in by_match if pk != match.pk and (pk in chain or by_match[pk] & by_match[match.pk])]
    return [match, *Match.objects.filter(pk__in=ours).order_by("-started_at", "-pk")], by_seat


def first_members(games: list[Match]) -> dict[int, list[Member]]:
    """Who first sat in each seat that has had other names typed over it."""
    reseatings = Change.objects.filter(match__in=games, undoable=True, before__has_key="players")
    return {
        int(seat): fields["members"]
        for patch in reseatings.order_by("-id").values_list("before", flat=True)
        for seat, fields in patch["players"].items()
        if "members" in fields
    }


def _following_renames(games: list[Match], people: dict[int, People]) -> dict[int, People]:
    """Typing "Benny" over Ben's seat makes a new person, who keeps his wins unless Ben plays again."""
    first = first_members(games) if games[1:] else {}
    began_with = {seat: frozenset(each["person"] for each in members) for seat, members in first.items()}
    now_is: dict[int, int] = {}
    seated_since: set[int] = set()
    for game in sorted(games, key=lambda game: -game.pk):
        seats = [line["player"] for line in game.summary["standings"]]
        seated_since.update(*(people[seat] for seat in seats))
        for seat in began_with.keys() & seats:
            gone, come = began_with[seat] - seated_since, people[seat] - began_with[seat]
            if len(gone) == len(come) == 1:
                now_is[min(gone)] = now_is.get(min(come), min(come))
    return defaultdict(
        frozenset, {seat: frozenset(now_is.get(each, each) for each in who) for seat, who in people.items()}
    )
