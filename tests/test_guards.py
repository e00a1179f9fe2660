"""Bad input on every route that writes, and markup wherever people type."""

import pytest
from django.db import DatabaseError, InternalError, OperationalError, transaction
from django.test import Client

from scoresheet.models import Match, new_key
from scoresheet.services import writing
from scoresheet.views import home

from .evenings import from_pad, post, scored, seat, send
from .routes import a_match_under_way, all_route_names, routes, url_of

ODD = [
    "",
    "9" * 25,
    "9" * 5000,
    "-1",
    "1e9",
    "²",
    "٣",
    "a\0b",
    "\u202e\uffff",
    "\r\n",
    '{"a": [',
    "cards:,,\t",
    "💥" * 99,
]
MARKUP = '<i x="1">&\'</script>'


@pytest.fixture
def match(owner, group):
    return a_match_under_way(owner, group)


def attempt(request):
    """The response, with whatever it wrote taken back."""
    with transaction.atomic():
        response = request()
        transaction.set_rollback(True)
    return response


def writing_routes(match):
    return {
        name: (url_of(name, route), route.form)
        for name, route in routes(match).items()
        if route.form is not None
    }


@pytest.mark.parametrize("headers", [{}, {"HX-Request": "true"}], ids=["form", "script"])
def test_no_odd_value_in_any_field_is_a_server_error(owner, match, headers):
    for name, (url, form) in writing_routes(match).items():
        for field in [*form, "token"]:
            for odd in ODD:
                forms = [form | {field: odd}]
                forms += [form | {f"{field.split('-')[0]}-{odd}": 5}] if "-" in field else []
                for data in forms:
                    response = attempt(lambda: post(owner, url, data, headers=headers))  # noqa: B023
                    assert response.status_code < 500, (name, field, odd)
                    assert response.status_code < 400 or len(response.text) > 20, (name, field, odd)
                    assert "\0" not in odd or response.status_code == 400 or field not in form, (name, field)


@pytest.mark.parametrize(
    ("body", "kind"),
    [
        (b'{"a": [', "application/json"),
        (b"\xff\xfe=%ff%00", "application/x-www-form-urlencoded"),
        (b"--x\r\nbroken", "multipart/form-data"),
        (b"a=1&" * 5000, "application/x-www-form-urlencoded"),
    ],
)
def test_a_malformed_body_gets_a_4xx(owner, match, body, kind):
    for name, (url, _) in writing_routes(match).items():
        response = owner.generic("POST", url, body, kind)
        assert (400 <= response.status_code < 500, len(response.text) > 20) == (True, True), name


def test_an_oversized_body_is_refused_before_it_is_read(owner, match):
    for name, (url, _) in writing_routes(match).items():
        response = owner.generic(
            "POST", url, b"a=1", "application/x-www-form-urlencoded", CONTENT_LENGTH=str(10**8)
        )
        assert (response.status_code, "too large" in response.text) == (413, True), name


def test_huge_numbers_in_an_address_find_nothing(owner, match):
    huge, url = "9" * 30, match.get_absolute_url()
    for path in (f"{url}players/{huge}", f"/people/{huge}/", f"/households/{huge}/export.json"):
        assert owner.get(path).status_code == 404
    for path in (
        f"{url}log?page={huge}",
        f"/history/?page={huge}&person={huge}",
        f"/leaderboard/?household={huge}",
    ):
        assert owner.get(path).status_code < 500


def test_markup_stays_text_on_every_page(owner, match):
    send(owner, match, f"players/{seat(match, 'Cara')}", {"name": MARKUP, "starting_score": 0})
    send(owner, match, "deals", from_pad(match, MARKUP, **{MARKUP: 400}))
    post(
        owner,
        match.get_absolute_url() + "details/",
        routes(match)["details"].form | {"title": MARKUP, "note": MARKUP},
    )
    assert (scored(match).outcome.winners[0].name, match.title) == (MARKUP, MARKUP)
    showing = 0
    for name in all_route_names():
        response = owner.get(url_of(name, routes(match)[name]))
        if "html" in response.headers.get("Content-Type", ""):
            assert "<i x" not in response.text, name
            showing += "&lt;i x" in response.text
        assert "<" not in response.headers.get("Content-Disposition", ""), name
    assert showing > 15


def test_a_form_from_another_site_is_not_offered_again(db):
    strict = Client(enforce_csrf_checks=True)
    form = {"token": new_key(), "player": ["Anna", "Ben"]}
    pages = [
        strict.post("/start", form, headers={"Origin": f"http://{host}"}).text
        for host in ("testserver", "other.test")
    ]
    assert (["Send it again" in page for page in pages], Match.objects.count()) == ([True, False], 0)


def test_a_crash_gets_a_styled_page_that_says_what_to_do(db, monkeypatch):
    monkeypatch.setattr(home, "request_zone", None)
    response = Client(raise_request_exception=False).get("/")
    assert (response.status_code, "base.css" in response.text, "try again" in response.text) == (
        500,
        True,
        True,
    )
    assert "Content-Security-Policy" in response.headers


@pytest.mark.parametrize("error", [OperationalError, InternalError, DatabaseError])
def test_a_full_read_only_or_damaged_database_gets_a_clear_error(owner, match, monkeypatch, error):
    def refuse(*_):
        raise error

    monkeypatch.setattr(writing, "apply", refuse)
    response = send(owner, match, "rules", {"decks": 2})
    assert (response.status_code, "cannot write to its database" in response.text) == (503, True)
