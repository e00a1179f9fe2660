"""What no walk through the screens reaches."""

import pytest

from tests.servers import ROOT

from . import sources

FINDERS = {
    "templates/**/*.html": sources.in_template,
    "static/**/*.js": sources.in_script,
    "static/**/*.css": sources.in_stylesheet,
}


def read(pattern):
    return {str(path.relative_to(ROOT)): path.read_text("utf-8") for path in sorted(ROOT.glob(pattern))}


def assert_none(found):
    lines = [f"{name}: {text}" for name, texts in found.items() for text in texts]
    if lines:
        pytest.fail("\n".join(["Outside the catalogue:", *lines]), pytrace=False)


@pytest.mark.parametrize("pattern", FINDERS)
def test_no_file_holds_bare_text(pattern):
    assert_none({name: FINDERS[pattern](source) for name, source in read(pattern).items()})


def test_no_refusal_is_a_bare_string():
    files = read("scoresheet/**/*.py")
    kinds = sources.kinds_of_refusal(files.values())
    assert_none({name: sources.in_python(source, kinds) for name, source in files.items()})


@pytest.mark.parametrize(
    ("find", "faulty", "sound"),
    [
        (sources.in_template, "<p>{% if a %}Undo{% endif %}</p>", '<p>{% translate "Undo it" %}</p>'),
        (sources.in_template, '<a aria-label="Back">', "<a aria-label=\"{% translate 'Back' %}\">"),
        (sources.in_template, '{{ title|default:"Match" }}', '{{ title|default:_("Match") }}'),
        (sources.in_template, "{{ n|pluralize }}", "{% blocktranslate %}One{% endblocktranslate %}"),
        (sources.in_python, 'Refused("No hand.")', "Refused(NO_HAND())"),
        (sources.in_python, 'Refused(f"{name} left.")', "Refused(LEFT(name=name))"),
        (sources.in_python, 'gettext(f"{name} left.")', 'gettext("%(name)s left.") % values'),
        (sources.in_script, "say(`Save ${name}`);", 'say(gettext("Save %(name)s", { name }));'),
        (sources.in_stylesheet, 'b::after { content: "out" }', 'b::after { content: "\\a0·" }'),
    ],
)
def test_each_check_can_fail(find, faulty, sound):
    assert find(faulty)
    assert not find(sound)
