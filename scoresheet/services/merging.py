"""Making one household of two."""

from django.db import transaction
from django.db.models.functions import Coalesce, Now

from ..models import Group, Match, Player, new_id
from ..rules import Refused
from ..text import refusals
from .households import lock_household
from .people import rename_person
from .revisions import revise_stored
from .roll import Roll


@transaction.atomic
def merge_households(source: Group, target: Group) -> tuple[int, int]:
    """`target` takes over all that `source` has, which is then gone. Each match keeps its log and its links.

    Returns how many matches moved, and how many of them `target` had already. Those go to its bin.
    """
    try:
        for pk in sorted([source.pk, target.pk]):
            lock_household(pk)
    except Group.DoesNotExist:
        raise Refused(refusals.HOUSEHOLD_MERGED()) from None
    matches = list(source.matches.select_for_update(no_key=True).order_by("pk").only("pk"))
    _move_people(source, target)

    doubled = list(source.matches.filter(origin__in=target.matches.values("origin")).only("pk"))
    for match in doubled:
        # The two may have been corrected apart, so neither is deleted.
        Match.objects.filter(pk=match.pk).update(origin=new_id(), binned_at=Coalesce("binned_at", Now()))
    revise_stored(match.pk for match in matches)
    source.matches.update(group=target)

    Group.objects.filter(pk=source.pk).delete()
    if source.is_home:
        Group.objects.filter(pk=target.pk).update(is_home=True)
    return len(matches), len(doubled)


def _move_people(source: Group, target: Group) -> None:
    """Each becomes whoever an import into `target` would take them for, spelled as `target` spells them."""
    people, roll = list(source.people.order_by("pk")), Roll(target.pk)
    known = roll.find_apart([person.name for person in people])
    for person in people:
        there = known[person.name] or roll.add(person.name, hidden=person.hidden)
        if there.name != person.name:
            rename_person(person, new_id(), there.name)
        Player.people.through.objects.filter(person=person).update(person=there)
        person.former_names.update(person=there)
        there.former_names.create(name=there.name, merged_id=person.pk)
