"""The phone draws a match as the server does."""

from itertools import cycle, product
from random import Random

import pytest
from django.test import Client

from scoresheet import access
from scoresheet.models import Group, Match, new_key
from scoresheet.rules import EDITIONS, Deal, Format, Method
from scoresheet.services.creating import create_match
from scoresheet.services.details import SetBinned, SetDetails
from scoresheet.services.writing import perform
from tests.evenings import FOUR, OWN_HAND, STANDARD, holding, scored, sheet, stored
from tests.language.fixtures import made_up_language, made_up_locale  # noqa: F401

from .side_by_side import side_by_side
from .tables import meddle, random_match

PANELS = ["", "menu", "stop", "sheet?from=2"]
# The random matches must come to each of these.
RARE_PARTS = [
    *(f'id="{part}"' for part in ("unsplit", "too-few", "moved-on", "tally", "starts", "earlier")),
    *(f'class="{name}"' for name in ("crowd", "podium", "feats", "many more most")),
    *(" pair", "data-short=", "\u2068", '"marks":["M', 'name="decks" value="2"'),
]


def owner_of(group):
    client = Client()
    client.cookies[access.HOUSEHOLDS_COOKIE] = group.key
    return client


def devices(match):
    return [owner_of(match.group), holding(match.score_key), holding(match.watch_key)]


def played(random, edition, format):
    """In a household of its own, so that a phone copies one or two matches."""
    match = random_match(random, Group.objects.create(), edition, format)
    for _ in range(random.choice([0, 1, 3, 6])):
        meddle(random, owner_of(match.group), match)
    return match


def test_a_match_of_each_edition_is_drawn_alike(owner):
    random = Random(1)
    with side_by_side(owner) as phone:
        for kind in zip(EDITIONS, cycle(Format)):
            match = played(random, *kind)
            phone.catch_up(random.choice(devices(match)))
            phone.get(match.get_absolute_url() + random.choice(PANELS), htmx=random.random() < 0.5)


@pytest.mark.drill
@pytest.mark.parametrize("foreign", [False, True])
def test_every_panel_of_every_edition_and_format_is_drawn_alike_for_each_role(owner, foreign, request):
    random, language = Random(foreign), request.getfixturevalue("made_up_language") if foreign else "en"
    with side_by_side(owner, language) as phone:
        for kind in product(EDITIONS, Format):
            match = played(random, *kind)
            url, panels = match.get_absolute_url(), every_panel(random, match)
            for share, device in enumerate(devices(match)):
                phone.catch_up(device)
                for panel in ["", *panels[share::3]]:
                    is_json = panel.startswith("deals/")
                    needs_server = panel == "log" and is_cut_short(match, device)
                    phone.get(url + panel, htmx=is_json or random.random() < 0.5, needs_server=needs_server)
    drawn = "".join(answer.get("text", "") for answer in phone.answers if answer)
    assert [each for each in RARE_PARTS if each not in drawn] == []


def every_panel(random, match):
    """In a random order."""
    played = scored(match).sheet
    panels = [
        *PANELS[1:],
        *("log", "our-rules", "rules", "method", "players", "players/new", "adjustments"),
        f"players/{random.choice(played.seats).id}",
        *(f"deals/{deal.key}" for deal in played.deals[-1:]),
        *(f"adjustments/{adjustment.key}" for adjustment in played.adjustments[:1]),
    ]
    return random.sample(panels, len(panels))


def is_cut_short(match, device):
    """A watcher's copy has only the latest change."""
    cookie = device.cookies.get(access.MATCHES_COOKIE)
    return bool(cookie) and cookie.value == match.watch_key and match.changes.count() > 1


def test_a_match_in_play_and_its_win_are_drawn_alike_in_another_language(owner, group, made_up_language):  # noqa: F811
    with side_by_side(owner, made_up_language) as phone:
        for deals in (STANDARD[:2], STANDARD):
            url = stored(group, FOUR, deals).get_absolute_url()
            for panel in [*PANELS, "log"]:
                assert "Anna wins" not in phone.get(url + panel, htmx=False).text


def test_final_scores_and_the_bin_are_drawn_alike(owner, group):
    totals = Deal(Method.OWN_HAND, None, frozenset(range(4)), dict(enumerate([510, 300, 20, 0])))
    final = create_match(group, sheet(FOUR, [totals]), final_scores=True, imported=True)
    binned = stored(group, FOUR, STANDARD)
    perform(binned, SetBinned(new_key(), True))
    with side_by_side(owner) as phone:
        assert "Only the final scores were kept" in phone.get(final.get_absolute_url()).text
        assert "in the bin" in phone.get(binned.get_absolute_url() + "menu").text


def test_whoever_sits_out_stays_out_or_shares_the_win_is_drawn_alike(owner, group):
    resting, staying = (stored(group, FOUR, [(5, 0, 0, 0), (0, 7, 0, 0)]) for _ in range(2))
    resting.players.filter(name="Ben").update(sitting_out=True)
    staying.players.filter(name="Cara").update(left=True, stayed_out=True)
    level = stored(group, f"{FOUR} Eve", [(0, 0, 0, 0, 0)], scoringMode=OWN_HAND, roundLimit=1)
    with side_by_side(owner) as phone:
        assert "sits out" in phone.get(resting.get_absolute_url()).text
        assert "stays out" in phone.get(staying.get_absolute_url()).text
        assert '"note": "stays out"' in phone.post(staying.get_absolute_url() + "abandon").text
        assert 'class="crowd"' in phone.get(level.get_absolute_url()).text


def test_a_change_that_the_first_release_stored_in_words_is_drawn_alike(owner, group):
    with side_by_side(owner) as phone:
        for deals in (STANDARD[:2], STANDARD):
            match = stored(group, FOUR, deals)
            match.changes.create(
                token="old", text="Deal 2.", news="Anna leads.", name="deal 2", undoable=True
            )
            for panel in ("", "log"):
                assert "Anna leads." in phone.get(match.get_absolute_url() + panel).text


def test_a_long_sheet_has_its_older_deals_and_its_chart(owner, group):
    rows = [(3, 0, 0, 0), (0, 7, 0, 0), (0, 0, 0, 5)] * 44
    match = stored(group, FOUR, rows, targetScore=300)
    with side_by_side(owner) as phone:
        for first in ("", "?from=1", "?from=70", "?from=9999"):
            assert "Ben wins" in phone.get(f"{match.get_absolute_url()}sheet{first}").text


def test_what_cannot_be_shown_is_refused_alike(group):
    match = stored(group)
    url = match.get_absolute_url()
    with side_by_side(holding(match.watch_key)) as phone:
        for htmx in (True, False):
            assert phone.get(url + "stop", htmx=htmx).status_code == 403
            assert phone.get(url + "sheet?from=%00", htmx=htmx).status_code == 400
            for first in ("0", "-3", "two", "1.5", ""):
                assert phone.get(f"{url}sheet?from={first}", htmx=htmx).status_code == 422
        assert phone.post(url + "menu").status_code == 405


def test_what_only_the_server_knows_gets_no_answer(owner, group):
    url, elsewhere = stored(group).get_absolute_url(), stored(Group.objects.create()).get_absolute_url()
    with side_by_side(owner) as phone:
        for address in (url + "share", url + "story/", url + "poll", "/leaderboard/", "/nowhere", elsewhere):
            phone.get(address, needs_server=True)


@pytest.mark.drill
def test_the_log_goes_back_as_far_as_the_copy(owner, group):
    match = stored(group)
    perform(match, *(SetDetails(new_key(), {"title": f"Take {number}"}) for number in range(101)))
    log = Match.objects.get().get_absolute_url() + "log"
    with side_by_side(owner) as phone:
        assert "Older" in phone.get(log, htmx=False).text
        phone.get(log + "?page=two", htmx=False)
        phone.get(log + "?page=9", htmx=False, needs_server=True)
        assert "The match started" in phone.get(log + "?page=2", htmx=False, needs_server=True).text
