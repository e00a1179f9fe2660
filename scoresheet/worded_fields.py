"""Columns that released programs read as English, although Cardzo now stores facts and words them later."""

import json
from collections.abc import Callable
from typing import Any

from django.db import models
from django.db.models.expressions import Col

from .events import Event
from .text.results import verdict

_EVENT_FOLLOWS = "\x1e"  # no name or sentence can hold this control character


class _MigratedAs(models.Field):  # type: ignore[type-arg]
    """Migrations see the plain field, and so what is really stored."""

    plain: Any

    def clone(self) -> Any:
        return self.plain(**self.deconstruct()[3])

    def deconstruct(self) -> Any:
        name, _, arguments, options = super().deconstruct()
        return name, f"django.db.models.{self.plain.__name__}", arguments, options


class _TextOrEvent(Col):
    def select_format(self, compiler: Any, sql: str, params: Any) -> tuple[str, Any]:
        field: Any = self.target.model._meta.get_field("event")
        event, _ = compiler.compile(Col(self.alias, field))
        return f"COALESCE('{_EVENT_FOLLOWS}' || CAST({event} AS TEXT), {sql})", params


class WordedField(_MigratedAs, models.TextField):  # type: ignore[type-arg]
    """Holds a sentence if the change has no event. Otherwise it is empty, and reads as the event does."""

    plain = models.TextField

    def __init__(self, word: Callable[[Event], str], **options: Any) -> None:
        self._word = word
        super().__init__(**options)

    def get_col(self, alias: str, output_field: Any = None) -> Col:
        return _TextOrEvent(alias, self, output_field)

    def from_db_value(self, value: str | None, *_: Any) -> str | None:
        return self._word(json.loads(value[1:])) if value and value[0] == _EVENT_FOLLOWS else value

    def pre_save(self, model_instance: Any, add: bool) -> Any:
        return "" if model_instance.event else super().pre_save(model_instance, add)


class Summary(dict[str, Any]):
    """Gives `summary["verdict"]` without storing it."""

    def __missing__(self, key: str) -> str:
        if key != "verdict":
            raise KeyError(key)
        return verdict(self)


class SummaryField(_MigratedAs, models.JSONField):
    plain = models.JSONField

    def from_db_value(self, value: Any, expression: Any, connection: Any) -> Any:
        stored = super().from_db_value(value, expression, connection)
        return Summary(stored) if isinstance(stored, dict) and "standings" in stored else stored
