"""A match that is over, and One and done, as each kind of link sees them."""

import pytest

from scoresheet.access import Role

from .evenings import FOUR, STANDARD, from_pad, holding, post, send, stored
from .routes import routes, url_of


def devices(owner, match):
    return {Role.OWNER: owner, Role.SCORER: holding(match.score_key), Role.WATCHER: holding(match.watch_key)}


@pytest.mark.parametrize("format", ["match", "oneAndDone"])
def test_every_page_opens_under_every_link(owner, group, format):
    stored(group, FOUR, STANDARD)
    match = stored(group, FOUR, format=format)

    def open_all(pages):
        for role, device in devices(owner, match).items():
            for name, route in pages.items():
                for headers in ({}, {"HX-Request": "true"}):
                    status = device.get(url_of(name, route), headers=headers).status_code
                    assert status in ((200, 302) if role >= route.needs else (403,)), (name, role)

    for device in devices(owner, match).values():
        for path in ("", "screen"):
            assert device.get(match.get_absolute_url() + path).status_code == 200
    send(owner, match, "deals", from_pad(match, "Ben", **{"Ben": 500} if format == "match" else {}))
    pages = {name: each for name, each in routes(match).items() if each.get and match.uid in each.arguments}
    del pages["confirm_delete"]  # only for a match in the bin
    open_all(pages)
    post(owner, match.get_absolute_url() + "rematch")
    for device in devices(owner, match).values():
        assert "Ben wins" in device.get(match.get_absolute_url() + "screen").text
