"""The households of a device, by name."""

from typing import Any

from ..models import Group
from ..text.households import household_name


def households_context(held: list[Group]) -> dict[str, Any]:
    """`held` has the chosen one first."""
    return {
        "household": held[0] if held else None,
        "household_name": household_name(held[0], alone=not held[1:]) if held else "",
        "other_households": [(group, household_name(group)) for group in held[1:]],
    }
