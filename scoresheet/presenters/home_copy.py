"""The matches that Home lists, for a phone that will draw Home with no server."""

from datetime import tzinfo
from typing import Any

from django.utils import timezone

from ..models import Group, Match, Player
from ..review import recent
from ..review.evenings import evening_of, start_of
from .copied_changes import milliseconds
from .faces import seat_faces_of
from .home import columns_again, latest_of_ours

_OF_A_LINE = ("player", "name", "total", "won")


def listed_matches(sources: recent.Sources, household: Group | None, zone: tzinfo) -> dict[str, Any]:
    """`unlisted` has the winners of earlier matches that the last listed evening's tally still counts."""
    touched, past = {match: when for when, match in recent.in_play(sources)}, recent.past(sources)
    matches = [*touched, *past]
    faces, last = seat_faces_of(matches), latest_of_ours(matches, household)
    gone = dict(Player.objects.filter(match__in=matches, left=True).values_list("pk", "stayed_out"))
    listed = [
        {
            "uid": match.uid,
            "revision": match.revision,
            "version": match.version,
            "title": match.title,
            "edition": match.edition,
            "imported": match.imported,
            "startedAt": milliseconds(match.started_at),
            "touchedAt": milliseconds(touched.get(match, match.started_at)),
            "columns": columns_again(match) if match == last else None,
            **{key: match.summary[key] for key in ("state", "deals", "format")},
            "standings": [
                {
                    **{key: line[key] for key in _OF_A_LINE},
                    "face": [face.colour, face.mark, face.is_pair],
                    "left": line["player"] in gone,
                    "stayedOut": gone.get(line["player"], False),
                }
                for line in match.summary["standings"]
                # A match that is deleted while it is being listed has no seats left.
                if (face := faces[match.pk].get(line["player"]))
            ],
        }
        for match in matches
    ]
    return {"listed": listed, "unlisted": _results_before(sources, past, zone) if past else []}


def _results_before(sources: recent.Sources, past: list[Match], zone: tzinfo) -> list[dict[str, Any]]:
    oldest = past[-1].started_at
    since, tonight = (start_of(evening_of(moment, zone), zone) for moment in (oldest, timezone.now()))
    others = [source.exclude(pk__in=[match.pk for match in past]) for source in sources]
    return [
        {
            "startedAt": milliseconds(started),
            "standings": [
                {"name": line["name"], "won": True} for line in summary["standings"] if line["won"]
            ],
        }
        for started, summary in recent.results_since(others, since, tonight)
    ]
