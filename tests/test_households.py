"""Naming a household, starting another, switching, and leaving one on this device."""

import re

import pytest
from django.test import Client
from django.utils.html import strip_tags

from scoresheet import access
from scoresheet.models import Group, Match, new_key

from .evenings import FOUR, STANDARD, post, stored


def heading(phone):
    return strip_tags(re.search("<h1.*?</h1>", phone.get("/").text)[0])


def test_a_name_is_shown_as_text_and_a_blank_one_goes_back_to_the_default(owner, group):
    stored(group)
    post(owner, f"/households/{group.pk}/name", {"name": "  <b>The  Den "})
    assert heading(owner) == "&lt;b&gt;The Den"
    post(owner, f"/households/{group.pk}/name", {"name": " "})
    assert heading(owner) == "Our household"


@pytest.mark.parametrize("path", ["/households/{}/name", "/households/new"])
def test_too_long_a_name_is_refused_and_kept(owner, group, path):
    response = post(owner, path.format(group.pk), {"name": "x" * 41})
    assert (response.status_code, "up to 40 characters" in response.text) == (422, True)
    assert f'value="{"x" * 41}"' in response.text
    assert list(Group.objects.values_list("name", flat=True)) == [""]


def test_two_households_with_no_name_are_told_apart(owner, group):
    post(owner, "/households/new")
    assert heading(owner) == f"Household {Group.objects.latest('pk').pk}"
    assert f"Switch to <bdi>Household {group.pk}</bdi>" in owner.get("/").text


def test_a_double_tap_starts_one_household(owner):
    token = new_key()
    owner.get("/households/new")
    for _ in range(2):
        post(owner, "/households/new", {"name": "Office", "token": token})
    assert (heading(owner), Group.objects.count()) == ("Office", 2)


@pytest.mark.parametrize("tab", ["/", "/start", "/history/", "/leaderboard/", "/people/"])
def test_the_chosen_household_holds_across_the_tabs(owner, group, tab):
    stored(group, FOUR, STANDARD)
    post(owner, "/households/new", {"name": "Office"})
    stored(Group.objects.get(name="Office"), "Quentin Rosalind", [(500, 0)])
    assert [name in owner.get(tab).text for name in ("Anna", "Quentin")] == [False, True]
    post(owner, f"/households/{group.pk}/switch")
    assert [name in owner.get(tab).text for name in ("Anna", "Quentin")] == [True, False]


def test_a_new_match_goes_into_the_chosen_household(owner):
    post(owner, "/households/new", {"name": "Office"})
    post(owner, "/start", {"player": ["Eve", "Finn"]})
    assert Match.objects.get().group.name == "Office"


def test_leaving_shows_the_link_first_and_that_link_leads_back_in(owner, group):
    match, elsewhere = stored(group), stored(Group.objects.create())
    other_phone = Client()
    other_phone.cookies[access.HOUSEHOLDS_COOKIE] = group.key
    for key in (match.score_key, elsewhere.watch_key):
        owner.get(f"/join/{key}")
    asked = owner.get(f"/households/{group.pk}/leave").text
    assert (f"/join/{group.key}" in asked, "cannot be undone without this link" in asked) == (True, True)

    post(owner, f"/households/{group.pk}/leave")
    url = match.get_absolute_url()
    visits = [owner.get(url), owner.get(elsewhere.get_absolute_url()), other_phone.get(url)]
    assert [visit.status_code for visit in visits] == [404, 200, 200]
    owner.get(f"/join/{group.key}")
    assert owner.get(url).status_code == 200


def test_leaving_one_household_keeps_the_other(owner, group):
    post(owner, "/households/new", {"name": "Office"})
    post(owner, f"/households/{group.pk}/leave")
    assert (heading(owner), "Switch to" in owner.get("/").text) == ("Office", False)
