"""The phone fills a template as Django does."""

import pytest
from django.template import TemplateSyntaxError
from django.template.loader import render_to_string
from django.urls import resolve
from django.utils import translation

from scoresheet.kit.templates import compiled
from scoresheet.text.catalogue import Wordings

from ..language.fixtures import made_up_language, made_up_locale  # noqa: F401
from .node import in_node

CONTEXT = {
    "name": '<b>O\'Neil & "Co" $& {}',
    "none": None,
    "zero": 0,
    "empty": [],
    "nothing": {},
    "seats": [{"id": 3, "name": "Anna"}, {"id": 4, "name": "<Ben>"}],
    "ids": [3, 5],
    "pairs": {"a": 1, "b": "<"},
    "one": [1],
}
SOURCES = {
    "values": "{{ name }}|{{ none }}|{{ zero }}|{{ missing }}|{{ seats.1.name }}|{{ seats.5.name }}|{{ 7 }}",
    "truth": "{% if empty or nothing or zero or none or missing %}no"
    "{% elif seats and not zero %}yes{% endif %}",
    "tests": "{% if missing is None %}a{% endif %}{% if zero is not None %}b{% endif %}"
    "{% if none < 1 %}c{% endif %}{% if seats.0.id in ids %}d{% endif %}{% if 4 not in ids %}e{% endif %}"
    "{% if 'a' in pairs %}f{% endif %}{% if ids|length >= 2 and name != 'x' %}g{% else %}h{% endif %}"
    "{% if missing is not False %}i{% endif %}",
    "loops": "{% for seat in seats reversed %}{{ forloop.counter }}{{ seat.name }}"
    "{% if not forloop.last %},{% endif %}{% endfor %}"
    "{% for key, value in pairs.items %}{{ key }}={{ value }}{% endfor %}"
    "{% for each in empty %}x{% empty %}none{% endfor %}{% for each in missing %}x{% endfor %}",
    "filters": "{{ zero|default:name }}{{ ids|join:',' }}{{ empty|yesno:'a,b' }}"
    "{{ none|say }}{{ ids|in_a_list }}",
    "scopes": "{% with name=zero %}{{ name }}{% url 'match' 'abc' as here %}{{ here }}{% endwith %}"
    "{{ here }}{{ name }}{% include 'values' with zero=5 %}{% include 'values' with zero=6 only %}"
    "{% icon 'back' %}",
    "sentences": "{% translate 'Back' %}{{ missing|default:_('Match') }}"
    "{% blocktranslate with number=name %}Deal {{ number }}{% endblocktranslate %}"
    + "".join(
        f"{{% blocktranslate trimmed count count={items}|length %}}{{{{ count }}}} more player"
        "{% plural %}{{ count }} more players{% endblocktranslate %}"
        for items in ("empty", "one", "ids")
    ),
    "parent": "[{% block a %}A{% block b %}B{% endblock %}{% endblock %}{% block c %}C{% endblock %}]",
    "child": "{% extends 'parent' %}{% block b %}b{{ block.super }}{% endblock %}"
    "{% block c %}c{% endblock %}",
    "grandchild": "{% extends 'child' %}{% block b %}{{ name }}{{ block.super }}{% endblock %}",
}


@pytest.fixture
def sources(settings):
    engine, sources = settings.TEMPLATES[0], dict(SOURCES)
    loaders = [
        ("django.template.loaders.locmem.Loader", sources),
        "django.template.loaders.filesystem.Loader",
    ]
    settings.TEMPLATES = [engine | {"OPTIONS": engine["OPTIONS"] | {"loaders": loaders}}]
    return sources


@pytest.mark.parametrize("foreign", [False, True])
def test_every_kind_of_node_gives_the_same_markup(sources, foreign, request):
    language = request.getfixturevalue("made_up_language") if foreign else "en"
    with translation.override(language):
        kit = {"templates": compiled(sources, Wordings(language))}
        drawn = in_node("templates.js", {"names": list(sources), "context": CONTEXT, "paths": []}, kit)[
            "drawn"
        ]
        assert drawn == [render_to_string(name, CONTEXT) for name in sources]
    assert ("Back" in "".join(drawn)) is not foreign


def test_a_tag_that_the_phone_cannot_draw_is_refused_by_name(sources):
    sources["odd"] = "{% now 'Y' %}"
    with pytest.raises(TemplateSyntaxError, match=r"now.*odd"):
        compiled(["odd"], Wordings("en"))


def test_the_phone_finds_the_route_that_django_finds():
    paths = [
        "/",
        "/m/ab-1/",
        "/m/ab/players/new",
        "/m/ab/players/12",
        "/m/ab/deals/k_1/remove",
        "/start/rules",
    ]
    found = in_node("templates.js", {"names": [], "context": {}, "paths": [*paths, "/m/ab/exportxjson"]})
    expected = [
        {"name": it.url_name, "values": [*map(str, it.kwargs.values())]} for it in map(resolve, paths)
    ]
    assert found["routes"] == [*expected, None]
