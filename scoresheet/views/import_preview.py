"""Drawing what a sheet or a match file would store, and in which household."""

from collections.abc import Mapping
from typing import Any

from django.db.models import Count
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.urls import reverse
from django.utils import timezone

from .. import access
from ..models import Group
from ..presenters.importing.page import preview_context
from ..services.known import known_of
from ..text.households import household_name
from ..text.names import isolated
from ..text.transfer.places import first_few
from ..transfer.choices import Choices
from ..transfer.preview import Preview, preview
from ..transfer.reading import Reading


def chosen_household(request: HttpRequest, fields: Mapping[str, object]) -> Group | None:
    """The one that the form names if this device holds it, or else its chosen one."""
    held = access.households(request)
    named = (group for group in held if str(group.pk) == fields.get("household"))
    return next(named, held[0] if held else None)


def household_options(request: HttpRequest, chosen: Group | None) -> list[dict[str, Any]]:
    """For `transfer/_into.html`."""
    held = access.households(request)
    return [
        {
            "pk": group.pk,
            "name": household_name(group, alone=len(held) == 1),
            "people": _regulars(group),
            "chosen": group == chosen,
        }
        for group in held
    ]


def _regulars(group: Group) -> str:
    """Who plays most, since a household may have no name to tell it by."""
    people = group.people.annotate(seats=Count("players")).order_by("hidden", "-seats", "pk")
    return first_few([isolated(name) for name in people.values_list("name", flat=True)], most=3)


def preview_for(reading: Reading, choices: Choices, group: Group | None) -> Preview:
    return preview(reading, choices, known_of(group), timezone.now())


def draw_preview(
    request: HttpRequest, shown: Preview, group: Group | None, kept: Mapping[str, str], action: str = ""
) -> HttpResponse:
    """`kept` are hidden fields that bring the file back with each change, which is posted to `action`."""
    context = preview_context(shown) | {
        "kept": kept,
        "action": action or reverse("import"),
        "household": group and group.pk,
        "households": household_options(request, group),
    }
    return render(request, "transfer/preview.html", context, status=422 if shown.refusal else 200)
