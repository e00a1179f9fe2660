"""A household's people and rules, as a phone needs them to seat people with no signal."""

from typing import Any

from django.db.models import Count

from ..models import Group
from ..review.ordering import latest_players_first
from ..services.starting import usual_rules


def household_people(household: Group | None) -> dict[str, Any]:
    """`onlyIn` is the one match that knows a person, and so may respell or forget them."""
    if not household:
        return {"id": None, "name": "", "people": [], "usualRules": {}}
    seated_once = household.people.annotate(seats=Count("players")).filter(seats=1)
    only_in = dict(seated_once.values_list("pk", "first_match__uid"))
    people = [
        {
            "name": person.name,
            "colour": person.colour,
            "emoji": person.emoji,
            "hidden": person.hidden,
            "onlyIn": only_in.get(person.pk),
        }
        for person in latest_players_first(household)
    ]
    rules = dict(usual_rules(household).chosen)
    return {"id": household.pk, "name": household.name, "people": people, "usualRules": rules}
