"""The facts about a household that an import's preview needs."""

from collections import defaultdict

from ..models import Group, Player
from ..rules.names import fold
from ..transfer.known import Known, StoredMatch
from .roll import Roll


def known_of(group: Group | None) -> Known:
    if not group:
        return Known()
    everyone = list(group.people.order_by("-pk").values_list("pk", "name", "colour", "emoji"))
    names = {pk: name for pk, name, _, _ in everyone}
    folded = {pk: fold(name) for pk, name in names.items()}
    seated = Player.people.through.objects.filter(person__in=group.people.all(), player__voided=False)
    people = defaultdict(set)
    for match, person in seated.values_list("player__match", "person"):
        people[match].add(folded.get(person, ""))
    rows = group.matches.values_list("pk", "origin", "uid", "title", "started_at", "binned_at", "summary")
    matches = [
        StoredMatch(
            origin,
            uid,
            title,
            started_at,
            bool(binned_at),
            frozenset(people[pk]),
            tuple((line["name"], line["total"]) for line in summary["standings"]),
            summary["deals"],
        )
        for pk, origin, uid, title, started_at, binned_at, summary in rows.iterator()
    ]
    faces = {name: (colour, emoji) for _, name, colour, emoji in everyone}
    return Known(Roll(group.pk).former() | {folded[pk]: name for pk, name in names.items()}, matches, faces)
