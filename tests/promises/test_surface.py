"""Every name, signature, field, setting, command and route of release 1.0 is still there."""

from importlib import import_module

import pytest

from . import surface
from .recorded import recorded

THEN = recorded("surface")
BY_PLACE, BY_NAME = ("POSITIONAL_ONLY", "POSITIONAL_OR_KEYWORD"), ("POSITIONAL_OR_KEYWORD", "KEYWORD_ONLY")


def misfits(then, now):
    """Why a call that fitted then may not fit now."""
    old, new = ([each.removesuffix("?").split() for each in side] for side in (then, now))
    optional = {each.split()[1][:-1] for each in now if each.endswith("?")}
    new_kinds, keywords = {kind for kind, _ in new}, {name for kind, name in new if kind in BY_NAME}
    in_order, supplied = [name for kind, name in new if kind in BY_PLACE], set()
    for place, (kind, name) in enumerate(old):
        is_positional = kind in BY_PLACE
        taken_as = in_order[place] if is_positional and place < len(in_order) else name
        if kind.startswith("VAR") and kind not in new_kinds:
            yield f"takes no *{name}"
        if is_positional and place >= len(in_order) and "VAR_POSITIONAL" not in new_kinds:
            yield f"takes no {name} by position"
        if kind in BY_NAME and name not in keywords and "VAR_KEYWORD" not in new_kinds:
            yield f"takes no {name} by name"
        elif kind in BY_NAME and taken_as != name:
            yield f"takes {taken_as} in the place of {name}"
        if not then[place].endswith("?"):
            supplied.add(taken_as)
    for kind, name in new:
        if not kind.startswith("VAR") and name not in optional | supplied:
            yield f"needs {name}"


def breaks(name, then, now):
    if then.get("takes") is not None and now.get("takes") is not None:
        yield from (f"{name} {misfit}" for misfit in misfits(then["takes"], now["takes"]))
    yield from (f"{name} is no {base}" for base in then.get("bases", ()) if base not in now.get("bases", ()))


def breaks_of(name, then):
    module, attribute = name.split(":")
    try:
        thing = getattr(import_module(module), attribute)
    except (ImportError, AttributeError):
        yield f"{name} is gone"
        return
    now = surface.describe(thing)
    if "takes" in then and not callable(thing):
        yield f"{name} cannot be called"
    yield from breaks(name, then, now)
    for member, described in then.get("members", {}).items():
        if member in now.get("members", {}):
            yield from breaks(f"{name}.{member}", described, now["members"][member])
        elif not hasattr(thing, member):
            yield f"{name}.{member} is gone"


def test_every_public_name_is_there_and_takes_the_calls_that_it_took():
    assert len(THEN["names"]) > 300
    if found := [line for name, then in THEN["names"].items() for line in breaks_of(name, then)]:
        pytest.fail("\n".join(found), pytrace=False)


@pytest.mark.parametrize("table", surface.TABLES)
def test_every_field_command_route_and_setting_is_as_it_was(table):
    now = surface.TABLES[table]()
    assert {name: now.get(name, "gone") for name in THEN[table]} == THEN[table]


@pytest.mark.parametrize(
    ("now", "fits"),
    [
        (lambda match, names, start=0, *, ask=True, more=None: 0, True),
        (lambda match, names=(), start=0, ask=True: 0, True),
        (lambda *arguments, **options: 0, True),
        (lambda match, people, start=0, *, ask=True: 0, False),
        (lambda names, match, start=0, *, ask=True: 0, False),
        (lambda match, names, start, *, ask=True: 0, False),
        (lambda match, names, *, start=0, ask=True: 0, False),
        (lambda match, names, /, start=0, *, ask=True: 0, False),
        (lambda match, names, start=0: 0, False),
        (lambda match, names, start=0, *, ask=True, more: 0, False),
    ],
)
def test_the_comparison_knows_which_signatures_take_the_old_calls(now, fits):
    then = surface.parameters(lambda match, names, start=0, *, ask=True: 0)
    assert (list(misfits(then, surface.parameters(now))) == []) is fits
