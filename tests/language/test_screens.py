"""In the made-up language no screen, log line or refusal holds text outside the catalogue."""

import re
from contextlib import contextmanager
from copy import deepcopy
from unittest.mock import Mock

import pytest
from django.db import OperationalError, transaction

from scoresheet import access, limits, scoring
from tests import routes
from tests.evenings import FOUR, STANDARD, from_pad, post, send, stored
from tests.promises import program

from .reader import Reader

pytestmark = pytest.mark.usefixtures("made_up_language")
TYPED = f"{program.WORDS} Secretive Stranger Ann Office xyzzy"


@pytest.fixture
def reader(group):
    return Reader(TYPED, {access.HOUSEHOLDS_COOKIE: group.key})


def test_every_page_of_a_season_that_was_scored_in_english(reader, group):
    reader.wander("/")
    program.play_season(program.Scorer(group))
    for match in group.matches.all():
        url = match.get_absolute_url()
        corrections = [f"{url}deals/{deal.key}" for deal in match.deals.all()[:1]]
        reader.wander(url, f"{url}screen", f"{url}print/", *corrections, within=url)
    for person in group.people.filter(name__in=["Annie", "Dan", "Jo"]):
        reader.wander(f"/people/{person.pk}/", within=f"/people/{person.pk}/")
    reader.wander(
        "/", "/history/?state=finished&edition=flip&since=2020-01-01&until=2999-01-01", "/history/?since=0"
    )
    reader.assert_all_was_translated()


@pytest.mark.parametrize("who", ["owner", "scorer", "watcher", "outsider"])
def test_every_route_with_a_good_form_and_with_bad_ones(who, group, owner):
    match = routes.a_match_under_way(owner, group)
    cookies = {
        "owner": {access.HOUSEHOLDS_COOKIE: group.key},
        "scorer": {access.MATCHES_COOKIE: match.score_key},
        "watcher": {access.MATCHES_COOKIE: match.watch_key},
    }
    reader = Reader(TYPED, cookies.get(who))
    for name, route in routes.routes(match).items():
        url = routes.url_of(name, route)
        reader.get(url)
        for form in _forms(route.form, spoil=who == "owner"):
            with undone(reader):
                post(reader, url, form, follow=True)
    assert reader.routes >= set(routes.all_route_names())
    reader.assert_all_was_translated()


def _forms(form, spoil):
    if form is not None:
        yield form
        if spoil:
            yield {"token": ""}
            yield from (form | {field: bad} for field in form for bad in ("", "xyzzy", "9" * 3000, "-1"))


@contextmanager
def undone(reader):
    """So that each form meets the same match."""
    cookies = deepcopy(reader.cookies)
    with transaction.atomic():
        yield
        transaction.set_rollback(True)
    reader.cookies = cookies


def test_the_error_pages(reader, group, monkeypatch):
    url = stored(group, FOUR, STANDARD[:1]).get_absolute_url()
    for headers in ({}, {"HX-Request": "true"}):
        reader.get("/nowhere", headers=headers)
        reader.get("/?name=%00", headers=headers)
        reader.post("/start", {"name": "9" * 300_000}, headers=headers)
        reader.post("/start", {"player": ["9"] * 1001}, headers=headers)
        with monkeypatch.context() as patch:
            patch.setattr(reader.handler, "enforce_csrf_checks", True)
            reader.post("/start", {"name": "Anna"}, headers=headers | {"Origin": "http://testserver"})
        with monkeypatch.context() as patch:
            patch.setitem(limits.PER_HOUR, "matches", 0)
            post(reader, "/start", {"player": ["Anna", "Ben"]}, headers=headers)
        for fault in (OperationalError, ZeroDivisionError):
            with monkeypatch.context() as patch:
                patch.setattr(scoring, "score", Mock(side_effect=fault))
                reader.get(f"{url}story/", headers=headers)
    assert reader.statuses == {400, 403, 404, 413, 429, 500, 503}
    reader.assert_all_was_translated()


def test_two_phones_read_one_match_in_two_languages(reader, owner, group):
    """Whichever is served first fills the caches."""
    match = stored(group, FOUR, STANDARD[:1])
    url = match.get_absolute_url()
    paths = [
        *(
            url + page
            for page in ["poll", "menu", "rules", "method", "players", "screen", "story/", "our-rules", "log"]
        ),
        url,
    ]
    for first, second in [(owner, reader), (reader, owner)]:
        saved = send(first, match, "deals", from_pad(match, "Cara", Cara=30))
        assert saved.status_code == 200
        for path in [*paths, "/", "/history/", "/leaderboard/"]:
            pages = {phone: phone.get(path).text for phone in (first, second)}
            assert not re.search("[ţéåöîš]", pages[owner]), path
            assert re.search("[ţéåöîš]", pages[reader]), path
    reader.assert_all_was_translated()


@pytest.mark.parametrize(
    "leak",
    [
        "<p>{% translate 'Back' %} now</p>",
        "<a aria-label='Back'></a>",
        "<input placeholder='Back'>",
        "<img alt='Back'>",
        "<p>{{ 'No such sentence'|say }}</p>",
        "<p translate='no'><b>0</b></p><p>Back</p>",
    ],
)
def test_the_walk_fails_on_a_page_with_one_leak(reader, settings, tmp_path, leak):
    (tmp_path / "offline.html").write_text(leak)
    settings.TEMPLATES = [settings.TEMPLATES[0] | {"DIRS": [tmp_path]}]
    assert reader.get("/offline").status_code == 200
    with pytest.raises(pytest.fail.Exception, match="GET offline 200"):
        reader.assert_all_was_translated()
