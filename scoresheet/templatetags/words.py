"""Filters that put stored things into the reader's language."""

from collections.abc import Iterable, Mapping
from typing import Any

from django import template

from ..models import Change
from ..rules.messages import all_of
from ..text import results, say

register = template.Library()
register.filter(say)


@register.filter
def in_a_list(items: Iterable[object]) -> str:
    return say(all_of(items))


@register.filter
def logged(change: Change | None) -> str:
    return say(change and change.text)


@register.filter
def news(change: Change | None) -> str:
    return say(change and change.news)


@register.filter
def undo_label(change: Change) -> str:
    return f"Undo {change.name}"


@register.filter
def verdict(summary: Mapping[str, Any]) -> str:
    return say(results.verdict(summary))
