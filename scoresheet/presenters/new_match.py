"""The form for a new match: who can be picked, who is seated, and the rules in a line."""

from dataclasses import dataclass
from typing import Any

from ..forms.new_match import MAIN_RULES, MAX_PEOPLE, TEAMS, Table
from ..models import Group
from ..review.ordering import in_name_order
from ..rules import HouseRules
from ..rules.messages import joined
from ..rules.names import fold
from ..text.house_rules import set_to
from ..text.rules import direction, ending
from .faces import face_of, next_faces


@dataclass(frozen=True)
class RulesInBrief:
    title: str
    winning: str
    departures: str  # from the box's own rules


def in_brief(rules: HouseRules) -> RulesInBrief:
    departures = [
        set_to(setting, rules[key])
        for key, setting in rules.settings.items()
        if key not in MAIN_RULES and key not in rules.idle and rules[key] != setting.default
    ]
    title = joined([rules.edition.name, ending(rules)], " · ")
    return RulesInBrief(title, direction(rules), joined(departures, " · "))


def table_context(table: Table, household: Group | None) -> dict[str, Any]:
    people = in_name_order(household.people.all()) if household else []
    known = {fold(person.name): face_of(person) for person in people}
    coming = next_faces(household, max(MAX_PEOPLE, len(table.seated)))
    unused, seated = iter(coming), set(map(fold, table.names))
    return {
        "table": table,
        "teams": TEAMS,
        "seats": [(name, team, known.get(fold(name)) or next(unused)) for name, team in table.seated],
        "people": [
            (person.name, face_of(person), fold(person.name) in seated)
            for person in people
            if not person.hidden
        ],
        "coming_faces": coming,
    }
