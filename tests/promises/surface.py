"""What a program can rely on, as JSON: names, signatures, model fields, settings, commands and routes."""

import ast
import enum
import inspect
import pkgutil
from importlib import import_module
from pathlib import Path

from django.apps import apps
from django.core.management import get_commands, load_command_class
from django.urls import get_resolver

PROMISED = [
    *(
        f"scoresheet.{name}"
        for name in ["rules", "scoring", "models", "access", "services", "transfer", "review"]
    ),
    *("scoresheet.summary", "scoresheet.wording", "cardzo.command", "cardzo.backups", "cardzo.wsgi"),
]
SETTINGS_MODULES = ["cardzo.settings", "cardzo.served"]


def modules():
    for name in PROMISED:
        yield (module := import_module(name))
        for found in pkgutil.walk_packages(getattr(module, "__path__", []), f"{name}."):
            yield import_module(found.name)


def public_names(module):
    """Those that it declares or exports, and not those that it only imports."""
    names = list(getattr(module, "__all__", []))
    for node in ast.parse(Path(module.__file__).read_text("utf-8")).body:
        targets = getattr(node, "targets", [getattr(node, "target", None)])
        names += [each.id for target in targets if target for each in ast.walk(target) if hasattr(each, "id")]
        names += [node.name] if hasattr(node, "name") else []
    kept = (name for name in names if not name.startswith("_"))
    return sorted(
        {name for name in kept if type(getattr(module, name)).__name__ not in ("TypeVar", "ParamSpec")}
    )


def signature(function):
    """A service of release 1.0 wraps `decide(match, scored, ...)`, and takes `(match, token, /, ...)`."""
    declared = inspect.signature(function)
    if hasattr(function, "__wrapped__") and list(declared.parameters)[1:2] == ["scored"]:
        outer = list(inspect.signature(function, follow_wrapped=False).parameters.values())
        if [each.name for each in outer[:2]] == ["match", "token"]:
            return declared.replace(parameters=[*outer[:2], *list(declared.parameters.values())[2:]])
    return declared


def parameters(function):
    try:
        found = signature(function).parameters.values()
    except ValueError:  # a class that takes its constructor from Python
        return None
    return [f"{each.kind.name} {each.name}{'' if each.default is each.empty else '?'}" for each in found]


def members(cls):
    """Declared by the project, with the attributes that its constructors set."""
    names = set()
    for each in cls.__mro__:
        if each.__module__.startswith(("scoresheet", "cardzo")):
            names |= {*vars(each), *inspect.get_annotations(each), *getattr(each, "__members__", ())}
            if inspect.isfunction(init := vars(each).get("__init__")):
                names |= set(_attributes_set(init))
    return sorted(name for name in names if not name.startswith("_"))


def _attributes_set(function):
    try:
        tree = ast.parse(f"if 1:\n{inspect.getsource(function)}")
    except OSError:  # written by dataclasses
        return []
    stored = (node for node in ast.walk(tree) if isinstance(getattr(node, "ctx", None), ast.Store))
    return [node.attr for node in stored if isinstance(node, ast.Attribute)]


def describe(thing):
    if inspect.isclass(thing) and thing.__module__.startswith(("scoresheet", "cardzo")):
        described = {
            "bases": [each.__name__ for each in thing.__mro__[1:-1] if not each.__name__.startswith("_")],
            "members": {name: _member(thing, name) for name in members(thing)},
        }
        return described if issubclass(thing, enum.Enum) else described | {"takes": parameters(thing)}
    is_function = inspect.isfunction(inspect.unwrap(thing)) or inspect.ismethod(thing)
    return {"takes": parameters(thing)} if is_function else {}


def _member(cls, name):
    member = inspect.getattr_static(cls, name, None)
    is_method = inspect.isfunction(member) or isinstance(member, classmethod | staticmethod)
    return describe(getattr(cls, name)) if is_method else {}


def model_fields():
    return {
        f"{model.__name__}.{field.name}": field.get_internal_type()
        for model in apps.get_app_config("scoresheet").get_models()
        for field in model._meta.get_fields()
    }


def commands():
    """Each argument, with how many values it takes."""
    found = {}
    for name in (name for name, app in get_commands().items() if app == "scoresheet"):
        for action in load_command_class("scoresheet", name).create_parser("cardzo", name)._actions:
            found |= {f"{name} {flag}": action.nargs for flag in action.option_strings or [action.dest]}
    return found


def routes(patterns=None, prefix="/"):
    found = {}
    for pattern in get_resolver().url_patterns if patterns is None else patterns:
        path = f"{prefix}{pattern.pattern}"
        found |= (
            routes(pattern.url_patterns, path) if hasattr(pattern, "url_patterns") else {pattern.name: path}
        )
    return found


def settings():
    names = [f"{module}.{name}" for module in SETTINGS_MODULES for name in dir(import_module(module))]
    in_python = [name for name in names if name.rpartition(".")[2].isupper() and "._" not in name]
    return dict.fromkeys([*in_python, *import_module("cardzo.environment").NAMES], True)


TABLES = {"fields": model_fields, "commands": commands, "routes": routes, "settings": settings}


def surface():
    names = {
        f"{module.__name__}:{name}": describe(getattr(module, name))
        for module in modules()
        for name in public_names(module)
    }
    return {"names": names, **{title: table() for title, table in TABLES.items()}}
