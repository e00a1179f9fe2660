"""The order in which people are listed."""

from collections.abc import Iterable

from django.db.models import Max

from ..models import Group, Person, Player
from ..rules.names import alphabetical

RECENT_MATCHES = 30


def in_name_order(people: Iterable[Person]) -> list[Person]:
    """Sorted here, since SQLite would put Émile after Zoe and PostgreSQL goes by its server's locale."""
    return sorted(people, key=lambda person: (alphabetical(person.name), person.pk))


def latest_players_first(household: Group) -> list[Person]:
    """Those of the latest match, then of the one before, and so on; then the rest, by name."""
    latest = household.matches.filter(binned_at=None).order_by("-started_at", "-pk")[:RECENT_MATCHES]
    seats = Player.people.through.objects.filter(player__match__in=latest, player__voided=False)
    last_played = dict(seats.values_list("person").annotate(Max("player__match__started_at")))
    people = in_name_order(household.people.all())
    recent = [person for person in people if person.pk in last_played]
    recent.sort(key=lambda person: last_played[person.pk], reverse=True)
    return recent + [person for person in people if person.pk not in last_played]
