"""The rules screen, drawn from the declared settings, for a match or for one that is being set up."""

from dataclasses import dataclass
from functools import lru_cache
from typing import Any

from django.template.loader import render_to_string
from django.utils.safestring import SafeString

from .. import text
from ..rules import Format, HouseRules, Method, Setting, Value
from ..text.house_rules import TILE_NAMES
from ..text.rules import DIRECTIONS

_IN_FRONT = ("edition", "scoringMode", "targetScore")


@dataclass(frozen=True)
class Option:
    value: str
    words: str
    hint: str
    chosen: bool


@dataclass(frozen=True)
class Control:
    setting: Setting
    value: Value
    look: str  # names its template
    language: str

    @property
    def key(self) -> str:
        return self.setting.key

    @property
    def html(self) -> SafeString:
        return _drawn(self)

    @property
    def options(self) -> list[Option]:
        setting = self.setting
        return [
            Option(str(value), setting.show(value), setting.hints.get(value, ""), value == self.value)
            for value in setting.allowed
        ]

    @property
    def tiles(self) -> list[tuple[Option, str]]:
        """The common boxes, each with its short name."""
        return [(box, TILE_NAMES[box.value]) for box in self.options if box.value in TILE_NAMES]

    @property
    def other_boxes(self) -> list[Option]:
        return [box for box in self.options if box.value not in TILE_NAMES]

    @property
    def methods(self) -> list[tuple[Option, str]]:
        return [(method, DIRECTIONS[Method(method.value)]) for method in self.options]

    @property
    def common_targets(self) -> list[int]:
        """Three, of which one is the box's own."""
        return sorted(list(dict.fromkeys([int(self.setting.default), 500, 300, 200]))[:3])

    @property
    def is_common(self) -> bool:
        return self.value in (TILE_NAMES if self.key == "edition" else self.common_targets)


# Each change of a rule redraws the screen, where all the other controls are as they were.
@lru_cache(maxsize=1024)
def _drawn(control: Control) -> SafeString:
    return render_to_string(f"house_rules/controls/{control.look}.html", {"control": control})


def _control(rules: HouseRules, key: str, look: str) -> Control | None:
    return None if key in rules.idle else Control(rules.settings[key], rules[key], look, text.language())


def target_controls(rules: HouseRules) -> dict[str, Control | None]:
    """For `house_rules/_target.html`."""
    return {
        "target": _control(rules, "targetScore", "targets"),
        "other_target": _control(rules, "targetScore", "other_target"),
    }


def rules_screen(rules: HouseRules, changed: str = "") -> dict[str, Any]:
    """For `house_rules/_rules.html`. The part that holds the setting `changed` is open."""
    language = text.language()
    chips: list[Control] = []
    behind: dict[str, list[Control]] = {"shape": [], "match": [], "prices": [], "play": []}
    for key, setting in rules.settings.items():
        if key in _IN_FRONT or key in rules.idle or setting.section not in behind:
            continue
        if setting.is_switch:
            chips.append(Control(setting, rules[key], "chip", language))
        else:
            look = "tiles" if setting.hints else "list"
            behind[setting.section].append(Control(setting, rules[key], look, language))
    rest = [*behind["prices"], *behind["play"], *behind["shape"], *behind["match"]]
    return {
        "box": _control(rules, "edition", "boxes"),
        "method": _control(rules, "scoringMode", "methods"),
        **target_controls(rules),
        "chips": chips,
        "switched_on": [chip.setting for chip in chips if chip.value],
        "rest": rest,
        "rest_open": any(control.key == changed for control in rest),
        "ending": None if rules.format is Format.MATCH else _control(rules, "format", "ending"),
    }
