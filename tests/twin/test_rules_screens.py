"""With no server, a table changes its rules and reads How we play, as it would online."""

import re
from html import unescape
from random import Random
from urllib.parse import urlencode

import pytest

from scoresheet.models import Group
from scoresheet.rules import EDITIONS, Format
from tests.evenings import FOUR, OWN_HAND, OWN_HANDS, STANDARD, holding, scored, seat, stored
from tests.language.fixtures import made_up_language, made_up_locale  # noqa: F401
from tests.test_own_rules import JOKER, SWAP, card, line

from .side_by_side import side_by_side
from .tables import NAMES, random_match
from .test_drawing import owner_of

KINDS = [(edition, format) for edition in EDITIONS for format in Format]
OWN_EDITS = [
    *(
        {"own_card": ""},
        card("<b>Bomb</b> ג'וקר", "٥٠", " 1"),
        card("bomb", "501"),
        card("Bomb", ""),
        card(" "),
    ),
    *({"own_card": "custom1"}, card("Fool", "40", "3", "custom1"), card("Wild"), card(do="cancel")),
    *(card("Star"), card("Star"), card(key="custom1", do="remove"), card(key="odd")),
    *({"own_line": ""}, line("Sing 🎵 ~*"), line("y" * 201), {"own_line": SWAP}, line("100%", SWAP)),
    *(line("", "100%", "remove"), {"exactTarget": "halves"}, {"finishOnAction": "off"}, {"exactTarget": "x"}),
]


def form_in(response, start):
    """The fields of the first form after `start`, as they are filled in."""
    form = response.text.partition(start)[2].partition("</form>")[0]
    fields = re.findall(r'<input(?: type="(\w+)")? name="(.*?)" value="(.*?)"( checked)?', form)
    return {name: unescape(value) for kind, name, value, checked in fields if kind != "radio" or checked}


def change(phone, match, path, fields):
    """Makes a change, and says yes to whatever it asks."""
    url = match.get_absolute_url()
    reply = phone.post(url + path, {"winners": "", **fields})
    if 'id="panel-method"' in reply.text:
        reply = phone.post(url + path, {"winners": "", **fields, "rescoreHands": "on"})
    for panel in ('id="panel-questions"', 'id="panel-winner"'):
        if panel in reply.text:
            reply = phone.post(url + path, form_in(reply, panel))
    return reply


def test_own_cards_and_rules_are_opened_refused_and_saved_alike(owner, group):
    match = stored(group, FOUR, STANDARD[:2], customCards=[JOKER], tableRules=[SWAP])
    url = match.get_absolute_url()
    with side_by_side(owner) as phone:
        for fields in OWN_EDITS:
            phone.post(f"{url}rules", fields)
        phone.post(f"{url}rules", card("Last"), htmx=False)
        for path in ("our-rules", "log", "rules?changed=exactTarget"):
            phone.get(url + path, htmx=False)
    queued = [each["command"]["do"] for answer in phone.answers for each in answer["queued"]]
    assert (queued.count("SetOwnCard"), queued.count("SetOwnLine")) == (5, 3)


def test_the_rules_before_a_match_are_drawn_alike(owner, group):
    stored(group, customCards=[JOKER], tableRules=[SWAP])
    query = "player=Anna&player=Ben"
    taps = [*OWN_EDITS, {"edition": "dos"}, {"format": "knockout"}, {"reset": ""}, {"rules": "_?"}]
    with side_by_side(owner) as phone:
        for fields in taps:
            page = phone.get(f"/start/rules?{query}&{urlencode(fields)}", htmx=False)
            query = unescape(re.search('data-query="(.*?)"', page.text)[1])


def test_a_switch_is_previewed_asked_about_and_made_alike(owner, group):
    match = stored(group, FOUR, OWN_HANDS[:3], scoringMode=OWN_HAND)
    url, eve = match.get_absolute_url(), {"name": "Eve", "starting_score": 90}
    switch = {"scoringMode": "winnerCollects", "rescoreHands": "on"}
    with side_by_side(owner) as phone:
        phone.post(f"{url}players/new", eve)
        for path in ("method", "method?scoringMode=winnerCollects", "method?targetScore=7"):
            phone.get(url + path)
        assert phone.post(f"{url}rules", {**switch, f"start-{seat(match, 'Eve')}": "-1"}).status_code == 422
        change(phone, match, "rules", {"scoringMode": "winnerCollects"})
        phone.get(f"{url}method")
        assert phone.post(f"{url}rules", {"rescoreHands": "off", "revision": "old"}).status_code == 409
        phone.post(f"{url}rules", {"targetScore": 300, "close": ""})
    assert scored(match).sheet.rules.chosen == {**switch, "rescoreHands": True, "targetScore": 300}


def test_playing_on_asks_who_is_back_in_alike(owner, group):
    rows = [(0, 100, 30), (20, None, 0), (0, None, 90)]
    match = stored(group, "Anna Ben Cara", rows, scoringMode=OWN_HAND, format="knockout", targetScore=100)
    url, back = f"{match.get_absolute_url()}play-on", {f"back-{seat(match, 'Ben')}": "in"}
    with side_by_side(owner) as phone:
        answers = form_in(phone.post(url), 'id="panel-questions"') | back
        mistyped = {name: "ten" if name.startswith("hand-") else value for name, value in answers.items()}
        assert [phone.post(url, fields).status_code for fields in (mistyped, answers)] == [422, 200]
    assert len(scored(match).playing) == 3


def test_how_we_play_reads_alike_for_every_box(group):
    own = {"customCards": [JOKER], "tableRules": [SWAP], "finishOnAction": False, "jumpIn": True}
    with side_by_side(None) as phone:
        for edition in EDITIONS:
            landing = {"scoringMode": OWN_HAND, "exactTarget": "halves"}
            match = stored(group, NAMES[:11], edition=edition, **own, **landing)
            phone.catch_up(holding(match.watch_key))
            phone.get(f"{match.get_absolute_url()}our-rules", htmx=False)


@pytest.mark.drill
@pytest.mark.parametrize("seed", range(2))
def test_random_changes_to_random_matches_are_answered_alike(db, seed, request):
    random, language = Random(seed), request.getfixturevalue("made_up_language") if seed else "en"
    with side_by_side(None, language) as phone:
        for edition, format in KINDS[seed::2]:
            match = random_match(random, Group.objects.create(), edition, format)
            phone.catch_up(owner_of(match.group))
            settings = scored(match).sheet.rules.settings
            for key in ("scoringMode", "targetScore", *random.sample(list(settings), 2)):
                change(phone, match, "rules", {key: str(random.choice(settings[key].allowed))})
            change(phone, match, "rules", random.choice(OWN_EDITS))
            change(phone, match, "play-on", {})
            phone.get(f"{match.get_absolute_url()}method")
            phone.get(f"{match.get_absolute_url()}our-rules", htmx=False)
