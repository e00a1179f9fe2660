"""The preview's controls. Choices that have none on this page travel on in hidden fields."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import TypeVar

from ...forms.importing import fields_of
from ...text.transfer.preview import SPAN
from ...transfer.choices import Choices

Item = TypeVar("Item")


@dataclass(frozen=True)
class Option:
    value: str
    label: str
    selected: bool = False
    detail: str = ""


@dataclass(frozen=True)
class Control:
    name: str
    label: str
    options: Sequence[Option] = ()
    value: str = ""
    was: str | None = None  # the proposal that it shows, which is no choice if it comes back unchanged
    hint: str = ""

    @property
    def answered(self) -> bool:
        return any(option.selected for option in self.options)

    @property
    def shown(self) -> str:
        return next((option.label for option in self.options if option.selected), "")


class Controls:
    def __init__(self, choices: Choices) -> None:
        self.chosen = fields_of(choices)
        self.drawn: set[str] = set()

    def hidden(self) -> dict[str, str]:
        return {name: value for name, value in self.chosen.items() if name not in self.drawn}

    def add(self, control: Control) -> Control:
        self.drawn.add(control.name)
        return control

    def select(self, name: str, label: str, labels: Mapping[str, str], value: str) -> Control:
        return self.add(
            Control(name, label, [Option(key, text, key == value) for key, text in labels.items()])
        )

    def proposal(self, name: str, label: str, labels: Mapping[str, str], value: str) -> Control:
        """A select that posts nothing until it is changed, since a page may have a hundred."""
        posted = value if name in self.chosen else ""
        options = [
            Option(posted if key == value else key, text, key == value) for key, text in labels.items()
        ]
        return self.add(Control(name, label, options))

    def prefilled(
        self, name: str, label: str, value: str, labels: Mapping[str, str] | None = None
    ) -> Control:
        """A field that shows what was chosen, or else `value`."""
        was, value = (None, self.chosen[name]) if name in self.chosen else (value, value)
        options = [Option(key, text, key == value) for key, text in (labels or {}).items()]
        return self.add(Control(name, label, options, value, was))

    def paged(
        self, name: str, label: str, items: Sequence[Item], numbers: Sequence[int], page: int, size: int
    ) -> tuple[Sequence[Item], Control | None]:
        """One page of the items, and the select for the others, which names each by its `numbers`."""
        starts = range(0, len(items), size)
        page = min(max(page, 1), len(starts))
        labels = {
            str(index): SPAN(first=numbers[start], last=numbers[min(start + size, len(items)) - 1])
            for index, start in enumerate(starts, 1)
        }
        pager = self.select(name, label, labels, str(page)) if len(labels) > 1 else None
        return items[(page - 1) * size : page * size], pager
