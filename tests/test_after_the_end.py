"""A match that is over, and One and done, as each kind of link sees them."""

import json
import re

import pytest
from django.urls import reverse

from scoresheet.access import Role

from .evenings import FOUR, STANDARD, do, from_pad, holding, penalise, post, scored, send, stored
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
    penalise(owner, match, "Anna", 5)
    send(owner, match, "deals", from_pad(match, "Ben", **{"Ben": 500} if format == "match" else {}))
    pages = {name: each for name, each in routes(match).items() if each.get and match.uid in each.arguments}
    del pages["confirm_delete"]  # only for a match in the bin
    open_all(pages)
    post(owner, match.get_absolute_url() + "rematch")
    for device in devices(owner, match).values():
        assert "Ben wins" in device.get(match.get_absolute_url() + "screen").text


@pytest.mark.parametrize("deals", [STANDARD, STANDARD[:1]], ids=["over", "reopened"])
def test_only_a_device_that_can_follow_the_table_is_offered_the_way(owner, group, deals):
    match = stored(group, FOUR, deals)
    if deals != STANDARD:
        send(owner, match, "end")
    post(owner, match.get_absolute_url() + "rematch")
    if deals != STANDARD:
        post(owner, reverse("play_on", args=[match.uid]))
        assert not scored(match).over

    def offered():
        found = []
        for role, device in devices(owner, match).items():
            page = device.get(match.get_absolute_url()).text
            works = device.get(reverse("current", args=[match.uid])).status_code == 302
            assert ("Go to it" in page, "Ask them for its link" in page) == (works, not works)
            assert works or 'id="rematch"' not in page
            found += [role] * works
        return found

    assert offered() == [Role.OWNER, Role.SCORER]
    rematch = match.rematches.get()
    send(owner, rematch, "deals", from_pad(rematch, "Ben", Ben=5))
    assert offered() == [Role.OWNER]


def test_the_picture_says_why_someone_who_left_is_last(owner, group):
    match = stored(group, "Anna Ben Cara", [(0, 69, 0)])
    do(owner, match, "Ben", "leave")
    page = send(owner, match, "deals", from_pad(match, "Anna", Anna=500)).text
    lines = json.loads(re.search('id="picture-data".*?>(.*?)</script>', page)[1])["standings"]
    assert [(line["name"], line["note"]) for line in lines] == [("Anna", ""), ("Cara", ""), ("Ben", "left")]


def test_back_from_the_story_leads_to_the_leaderboard_that_opened_it(owner, group):
    match = stored(group, FOUR, STANDARD)
    here, board = match.get_absolute_url(), reverse("leaderboard") + "?period=all"
    for before, back in [(board, board), (here, here), ("/nowhere", here), ("[", here)]:
        page = owner.get(here + "story/", headers={"Referer": f"http://testserver{before}"}).text
        assert re.search('href="([^"]*)" aria-label="Back"', page)[1] == back
