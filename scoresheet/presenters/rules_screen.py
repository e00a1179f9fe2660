"""The rules screen, drawn from the declared settings, for a match or for one that is being set up."""

from collections.abc import Iterable
from dataclasses import dataclass, field
from functools import lru_cache

from django.template.loader import render_to_string
from django.utils.safestring import SafeString

from .. import text
from ..forms.own_rules import Editor
from ..rules import Format, HouseRules, Method, Setting, Value
from ..rules.list_settings import OWN_CARDS, OWN_RULES
from ..text.house_rules import TILE_NAMES, set_to
from ..text.rules import DIRECTIONS
from .stencils import stencilled

_IN_FRONT = ("edition", "scoringMode", "targetScore")
_SECTIONS = ("shape", "match", "prices", "play")  # in the order of the screen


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
        return self.value in self.common_targets


# Each change of a rule redraws the screen, where all the other controls are as they were.
@lru_cache(maxsize=1024)
def _drawn(control: Control) -> SafeString:
    return render_to_string(f"house_rules/controls/{control.look}.html", {"control": control})


@dataclass(frozen=True)
class RulesScreen:
    """Each form sends one setting, with the attributes in `sends` and the hidden fields in `carried`."""

    rules: HouseRules
    sends: SafeString
    carried: SafeString
    language: str = field(default_factory=text.language)

    def html(self, changed: str = "", editor: Editor | None = None) -> SafeString:
        """The part that holds the setting `changed` is open, and `editor` lies over it all."""
        rules = self.rules
        offered = [each for key, each in rules.settings.items() if key not in (*_IN_FRONT, *rules.idle)]
        switches = [each.key for each in offered if each.is_switch and each.section in _SECTIONS]
        rest = {
            each.key: "tiles" if each.hints else "list"
            for section in _SECTIONS
            for each in offered
            if each.section == section and not each.is_switch
        }
        return stencilled(
            "house_rules/_rules.html",
            {"rest_open": changed in rest},
            box=self._form("edition", "boxes"),
            method="" if "scoringMode" in rules.idle else self._form("scoringMode", "methods"),
            target=self.target(),
            ending="" if rules.format is Format.MATCH else self._control("format", "ending"),
            switches=_joined(self._form(key, "switch") for key in switches),
            rest=_joined(self._form(key, look) for key, look in rest.items()),
            own=self._own(changed),
            editor=self._with_forms(f"editors/{editor.field}", editor=editor) if editor else "",
        )

    def _own(self, changed: str) -> SafeString:
        rules, landing = self.rules, self.rules.settings["exactTarget"]
        fixed = {
            "is_open": changed in (landing.key, "finishOnAction"),
            "is_idle": landing.key in rules.idle,
            "is_banned": not rules["finishOnAction"],
            "cards_full": len(rules.own_cards) == OWN_CARDS.most,
            "lines_full": len(rules.table_rules) == OWN_RULES.most,
        }
        lands = rules[landing.key] != landing.default
        return stencilled(
            "house_rules/_own.html",
            fixed,
            sends=self.sends,
            carried=self.carried,
            written=self._with_forms("_written", rules=rules) if rules.own_cards or rules.table_rules else "",
            landing_in_use=text.say(set_to(landing, rules[landing.key])) if lands else "",
            landing=self._form(landing.key, "landing"),
            ban=self._form("finishOnAction", "ban"),
        )

    def _with_forms(self, template: str, **context: object) -> SafeString:
        forms = {"sends": self.sends, "carried": self.carried}
        return render_to_string(f"house_rules/{template}.html", context | forms)

    def target(self) -> str:
        """Empty where the match has none."""
        if not self.rules.target:
            return ""
        return stencilled(
            "house_rules/_target.html",
            {"label": self.rules.settings["targetScore"].label},
            common=self._form("targetScore", "targets"),
            other=self._form("targetScore", "other_target"),
        )

    def _control(self, key: str, look: str) -> SafeString:
        return _drawn(Control(self.rules.settings[key], self.rules[key], look, self.language))

    def _form(self, key: str, look: str) -> SafeString:
        holes = {"sends": self.sends, "carried": self.carried, "control": self._control(key, look)}
        return stencilled("house_rules/_form.html", {"key": key, "look": look}, **holes)


def hidden_fields(fields: Iterable[tuple[str, str]]) -> SafeString:
    return render_to_string("house_rules/_hidden.html", {"fields": fields})


def _joined(parts: Iterable[SafeString]) -> SafeString:
    return SafeString("".join(parts))
