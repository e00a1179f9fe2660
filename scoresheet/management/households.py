"""The install's households, as `serve` and `links` list them."""

import logging
from collections.abc import Sequence
from dataclasses import dataclass
from datetime import datetime
from typing import Any

from django.conf import settings
from django.db import transaction
from django.db.models import Count, Max, Q
from django.db.models.signals import post_save

from cardzo import advice, terminal

from ..models import Group
from ..rules.words import counted

logger = logging.getLogger(__name__)
MOST_AT_START = 6  # more would scroll the QR code out of sight


@dataclass(frozen=True)
class Listed:
    group: Group
    matches: int
    last: datetime | None

    @property
    def name(self) -> str:
        return "Home household" if self.group.is_home else str(self.group)

    def lines(self) -> list[str]:
        facts = [counted(self.matches, "match", "matches")]
        if self.last:
            facts.append(f"the last on {self.last.astimezone(settings.HOST_ZONE):%Y-%m-%d}")
        lines = [f"{self.name}: {', '.join(facts)}"]
        if names := sorted(self.group.people.values_list("name", flat=True)):
            # Anyone on the network can type a name, and a terminal would obey its control characters.
            lines.append("".join(filter(str.isprintable, "  " + ", ".join(names))))
        return lines


def all_households() -> list[Listed]:
    """The home household first."""
    kept = Q(matches__binned_at=None)
    groups = Group.objects.annotate(
        played=Count("matches", filter=kept), last=Max("matches__started_at", filter=kept)
    )
    return [Listed(group, group.played, group.last) for group in groups.order_by("-is_home", "id")]


def how_to_merge(households: Sequence[Listed]) -> list[str]:
    """Nothing while all matches are in the home household."""
    if not (others := [each for each in households[1:] if each.matches]):
        return []
    newest = others[-1].group
    return [
        "A browser that has opened no household's link puts its matches and imports into a new household.",
        f"If {newest} is yours too, move its matches and people into the home household:",
        f"  {advice.command(f'merge_households {newest.pk}')}",
    ]


def at_start(origin: str | None) -> list[str]:
    """Nothing while all matches are in the home household. With an origin, the links too."""
    home, *others = all_households()
    others = [each for each in others if each.matches]
    if not others:
        return []
    lines = ["Not all matches are in the home household.", *home.lines()]
    for each in others[-MOST_AT_START:]:
        lines += each.lines()
        if origin:
            lines.append(f"  {terminal.household_link(origin, each.group.key)}")
    if unlisted := len(others[:-MOST_AT_START]):
        lines.append(f"For {counted(unlisted, 'older household')}, run: {advice.command('links')}")
    return [*lines, *how_to_merge([home, *others])]


def announce_new_ones() -> None:
    """So that whoever watches the server sees a second household as it is made."""
    if not settings.PUBLIC_URL:  # a public server has many households by design
        post_save.connect(_announce, sender=Group)


def _announce(instance: Group, created: bool, **_: Any) -> None:
    if created and not instance.is_home:
        merge = advice.command(f"merge_households {instance.pk}")
        text = "A browser with no link has started %s. To move it into the home household, run: %s"
        transaction.on_commit(lambda: logger.warning(text, instance, merge))
