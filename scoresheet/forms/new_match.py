"""A match that is being set up. Nothing is stored until it starts, so every request carries all of it."""

import json
from base64 import urlsafe_b64decode, urlsafe_b64encode
from dataclasses import dataclass
from functools import partial
from itertools import zip_longest

from django import forms
from django.http import QueryDict

from ..rules import EDITIONS, MAX_PLAYERS, HouseRules, Refused, Value, changing
from ..rules.list_settings import LIST_SETTINGS
from ..rules.names import check_distinct, clean_name, fold
from ..rules.settings import find_setting, settings_of
from ..text import home as words
from .own_rules import Editor, own_rule_form
from .refusing import ReadWith, RefusingForm

TEAMS = "ABCDEFGHIJ"
MAX_PEOPLE = 2 * MAX_PLAYERS
# The rule line states these, and `reset` leaves them alone.
MAIN_RULES = ("scoringMode", "targetScore", "edition", "format")
_PACKED = "_"  # starts a field of rules that is in base64


@dataclass
class Table:
    """Who is at the table so far."""

    seated: list[tuple[str, str]]  # each name with its team
    typed: str  # still in the box
    in_teams: bool

    @property
    def names(self) -> list[str]:
        return [name for name, _ in self.seated]

    def seat_typed(self) -> None:
        if self.typed.strip():
            self._seat(clean_name(self.typed))
        self.typed = ""

    def toggle(self, name: str) -> None:
        others = [entry for entry in self.seated if fold(entry[0]) != fold(name)]
        if others == self.seated:
            self._seat(clean_name(name))
        else:
            self.seated = others

    def _seat(self, name: str) -> None:
        check_distinct([*self.names, name])
        self.seated.append((name, TEAMS[len(self.seated) % 2]))

    def columns(self) -> list[list[str]]:
        if len(self.seated) > MAX_PEOPLE:
            raise Refused(words.TOO_MANY_PEOPLE(players=MAX_PLAYERS, people=MAX_PEOPLE))
        columns: dict[str | int, list[str]] = {}
        for index, (name, team) in enumerate(self.seated):
            columns.setdefault(team if self.in_teams and team else index, []).append(clean_name(name))
        return list(columns.values())

    def as_fields(self) -> list[tuple[str, str]]:
        seats = [field for name, team in self.seated for field in (("player", name), ("team", team))]
        return [*seats, ("in_teams", "on")] if self.in_teams else seats


def rules_field(rules: HouseRules) -> str:
    """An address spells a letter outside ASCII with up to 12, which would make ten rules too long for it."""
    text = json.dumps(dict(rules.chosen), separators=(",", ":"), ensure_ascii=False)
    return text if text.isascii() else _PACKED + urlsafe_b64encode(text.encode()).decode()


def _read_rules(text: str) -> HouseRules | None:
    if not text:
        return None
    try:
        chosen = json.loads(urlsafe_b64decode(text[1:]) if text.startswith(_PACKED) else text)
    except (ValueError, RecursionError):
        chosen = None
    if not isinstance(chosen, dict):
        raise Refused(words.RULES_UNREADABLE())
    return HouseRules.checked(chosen).changed({"rescoreHands": None})


def _read_setting(key: str, text: str) -> Value | None:
    """Blank leaves the setting to the edition."""
    return find_setting(key).parse(text) if text else None


class NewMatchForm(RefusingForm):
    """`rules` holds the choices so far, in place of `usual`. A field named after a setting changes it."""

    player = forms.Field(required=False, widget=forms.MultipleHiddenInput)
    team = forms.Field(required=False, widget=forms.MultipleHiddenInput)
    name = forms.CharField(required=False, strip=False)
    rules = ReadWith(_read_rules)

    def __init__(self, data: QueryDict, usual: HouseRules) -> None:
        super().__init__(data)
        self.usual = usual
        declared = {key for edition in EDITIONS.values() for key in settings_of(edition)} - {"rescoreHands"}
        self.settings = [key for key in data if key in declared]
        self.fields.update({key: ReadWith(partial(_read_setting, key)) for key in self.settings})
        self.full_clean()
        self.own = own_rule_form(data, self.rules_before)

    def editor(self, refusal: Refused | None) -> Editor | None:
        """The form for a card or a rule of the table's own, while it is open."""
        return self.own.editor(refusal) if self.own else None

    def table(self) -> Table:
        """As it was sent, whatever else is wrong: names are checked as they are seated, and at the start."""
        names, teams = self.cleaned_data["player"], self.cleaned_data["team"]
        seated = list(zip_longest(names, teams[: len(names)], fillvalue=""))
        return Table(seated, self.cleaned_data["name"], "in_teams" in self.data)

    @property
    def rules_before(self) -> HouseRules:
        """Without this request's changes, which may be refused."""
        return self.cleaned_data.get("rules") or self.usual

    def chosen_rules(self) -> HouseRules:
        """A choice left as it was offered is not the table's own, so another edition may still move it."""
        picked, before = self.checked(), self.rules_before
        changes = {
            key: picked[key]
            for key in self.settings
            if key == "targetScore" or key not in MAIN_RULES or picked[key] != before[key]
        }
        changes |= self.own.changes() if self.own and self.own.writes else {}
        # What the table has typed would be lost for good, so only its own Remove takes it away.
        resettable = before.chosen.keys() - {*MAIN_RULES, *LIST_SETTINGS}
        dropped = dict.fromkeys(resettable) if "reset" in self.data else {}
        rules = before.changed(dropped | changing.reconciled(before, changes))
        # Only what was just tapped: a house rule must outlast a look at a box that prints it.
        return rules.changed({key: None for key in changing.as_the_box(rules) if key in changes})

    def starting_rules(self) -> HouseRules:
        rules = self.chosen_rules()
        return rules.changed(changing.as_the_box(rules))
