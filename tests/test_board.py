"""What the match page shows, and what a reply to a save holds."""

import re

import pytest
from django.template.loader import render_to_string
from django.test import Client

from scoresheet import access
from scoresheet.presenters.labels import short_labels
from scoresheet.presenters.stencils import stencilled

from .evenings import FOUR, OWN_HAND, STANDARD, from_pad, holding, post, send, stored


def rows(page):
    """The sheet as it reads, a list of cells for each row."""
    body = re.search(r'<tbody id="deals".*?</tbody>', page.text, re.S)[0]
    cells = [re.findall(r"<t[hd]\b.*?>(.*?)</t[hd]>", row) for row in body.split("</tr>")[:-1]]
    return [[re.sub("<.*?>", "", cell) for cell in row] for row in cells]


def numbers(page):
    return [int(row[0]) for row in rows(page)]


def in_danger(page):
    return re.findall(r'<li id="standing-\d+" class="c\d+ near">.*?<bdi.*?>(\w+)</bdi>', page.text)


@pytest.fixture
def long_match(group):
    return stored(group, "Anna Ben", [(1, 0)] * 100, format="openEnded")


def test_the_sheet_shows_scores_and_no_zeros(owner, group):
    page = owner.get(stored(group, FOUR, [*STANDARD[:3], (0, 96, 0, None)]).get_absolute_url())
    assert rows(page) == [
        ["1", "87", "", "", ""],
        ["2", "", "", "132", ""],
        ["3", "154 241", "", "", ""],
        ["4", "", "96", "", "–"],
    ]


def test_a_save_answers_with_the_latest_twenty_deals(owner, long_match):
    reply = send(owner, long_match, "deals", from_pad(long_match, "Ben", Ben=7))
    assert numbers(reply) == list(range(82, 102))
    assert rows(reply)[-2:] == [["100", "1 100", ""], ["101", "", "7"]]


def test_a_watcher_with_no_script_follows_links_back_to_the_first_deal(long_match):
    watcher, firsts = holding(long_match.watch_key), []
    page = watcher.get(long_match.get_absolute_url())
    while link := re.search(r'href="([^"#]+)#(deal-[\w-]+)"', page.text):
        page = watcher.get(link[1])
        assert f'<tr id="{link[2]}"' in page.text
        firsts.append(numbers(page)[0])
    assert firsts == [21, 1]
    assert numbers(page) == list(range(1, 101))
    assert "Correct deal" not in page.text
    assert numbers(watcher.get(long_match.get_absolute_url()))[0] == 81


@pytest.mark.parametrize("first", ["0", "-3", "two", "", "1.5"])
def test_older_deals_start_at_a_number(owner, long_match, first):
    refused = owner.get(f"{long_match.get_absolute_url()}sheet?from={first}")
    assert refused.status_code == 422
    assert "must be a number, from 1 up" in refused.text


def test_asking_from_beyond_the_end_gives_the_latest_deals(owner, long_match):
    assert numbers(owner.get(f"{long_match.get_absolute_url()}sheet?from=5000")) == list(range(81, 101))


def test_three_quarters_of_the_limit_is_danger_only_when_lowest_wins(owner, group):
    hands = stored(group, FOUR, [(0, 74, 75, 90)], scoringMode=OWN_HAND, targetScore=100)
    page = owner.get(hands.get_absolute_url())
    assert in_danger(page) == ["Cara", "Dan"]
    assert re.findall(r"\d+ more ends it", page.text) == ["25 more ends it", "10 more ends it"]
    assert (
        in_danger(owner.get(stored(group, FOUR, [(90, 0, 0, 0)], targetScore=100).get_absolute_url())) == []
    )


def test_phones_that_share_a_board_each_get_their_own_csrf_token(owner, group):
    match = stored(group)
    send(owner, match, "deals", from_pad(match, "Anna", Anna=5))
    owner.get(match.get_absolute_url())
    second = Client(enforce_csrf_checks=True)
    second.cookies[access.HOUSEHOLDS_COOKIE] = group.key
    page = second.get(match.get_absolute_url()).text
    undo = dict(re.findall(r'name="(csrfmiddlewaretoken|token|change)" value="(.*?)"', page))
    assert second.post(f"{match.get_absolute_url()}undo", undo).status_code == 302
    assert rows(owner.get(match.get_absolute_url())) == []
    assert "csrfmiddlewaretoken" not in holding(match.watch_key).get(match.get_absolute_url()).text


def test_a_refusal_is_shown_only_to_the_phone_that_was_refused(owner, group):
    match = stored(group, FOUR, STANDARD[:1])
    assert "Nothing was undone" in send(owner, match, "undo", {"change": 0}).text
    assert "Nothing was undone" not in owner.get(match.get_absolute_url()).text


@pytest.mark.parametrize("dealer", ["", "Anna", "<b>%(name)s & {{ 'Ben' }}"])
def test_a_stencil_gives_what_its_template_would(dealer):
    holes = {"dealer": dealer, "title": 'The "final"', "next_deal": "Deal 2"}
    assert stencilled("match/_who.html", {}, **holes) == render_to_string("match/_who.html", holes)


def test_undo_says_on_a_line_of_its_own_that_the_table_has_moved_on(owner, group):
    match = stored(group, FOUR, STANDARD[:5])
    send(owner, match, "deals", from_pad(match, "Anna", Anna=118))
    post(owner, f"{match.get_absolute_url()}rematch")
    assert "Undo deal 6 <small>In this older match</small>" in owner.get(match.get_absolute_url()).text


def test_a_short_name_is_never_somebody_elses():
    def short(*names):
        return list(short_labels(dict(enumerate(names))).values())

    assert short("Grandma Josephine", "Grandma Margaret") == ["Josephine", "Margaret"]
    assert short("Grandma Josephine", "Grandma Margaret", "Margaret") == ["Josephine", "G. Margaret"]
    assert short("Grandmother 1", "Grandmother 2") == ["G. 1", "G. 2"]
    assert short("Wilhelminator", "Wilhelminette") == ["W…minator", "W…minette"]
