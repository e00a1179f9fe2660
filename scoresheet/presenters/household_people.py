"""A household's people and rules, as a phone needs them to seat people with no signal."""

from typing import Any

from django.db.models import Count, F
from django.utils import timezone

from ..models import Group
from ..review.ordering import latest_players_first
from ..services.starting import usual_rules
from .copied_changes import milliseconds


def household_people(household: Group | None) -> dict[str, Any]:
    """`static/js/twin/household.js` reads it."""
    if not household:
        return {"id": None, "name": "", "people": [], "usualRules": {}, "usualSince": 0}
    seated_once = household.people.annotate(seats=Count("players")).filter(seats=1)
    at_first_table = seated_once.filter(pk__in=household.people.filter(players__match=F("first_match")))
    only_in = dict(at_first_table.values_list("pk", "first_match__uid"))
    played = household.matches.filter(binned_at=None, imported=False, started_at__lte=timezone.now())
    last = played.order_by("started_at").values_list("started_at", flat=True).last()
    return {
        "id": household.pk,
        "name": household.name,
        "people": [
            {"name": each.name, "colour": each.colour, "emoji": each.emoji, "hidden": each.hidden}
            | {"onlyIn": only_in.get(each.pk)}
            for each in latest_players_first(household)
        ],
        "usualRules": dict(usual_rules(household).chosen),
        "usualSince": milliseconds(last) if last else 0,
    }
