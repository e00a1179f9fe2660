"""A mypy plugin that says what django-htmx's middleware does: every request has `htmx`."""

from collections.abc import Callable

from mypy.plugin import ClassDefContext, Plugin
from mypy.plugins.common import add_attribute_to_class
from mypy.types import AnyType, TypeOfAny


class _Htmx(Plugin):
    def get_customize_class_mro_hook(self, fullname: str) -> Callable[[ClassDefContext], None] | None:
        return _add_htmx if fullname == "django.http.request.HttpRequest" else None


def _add_htmx(context: ClassDefContext) -> None:
    if "htmx" not in context.cls.info.names:
        add_attribute_to_class(context.api, context.cls, "htmx", AnyType(TypeOfAny.explicit))


def plugin(version: str) -> type[Plugin]:
    return _Htmx
