"""The rules screen before a match, as a phone with no script uses it."""

import re
from html import unescape

import pytest
from django.http import QueryDict

from scoresheet.models import Group, Match
from scoresheet.rules import EDITIONS
from scoresheet.rules.settings import settings_of

from .evenings import OWN_HAND, post, stored


class RulesScreen:
    def __init__(self, phone, **form):
        self.phone = phone
        self.page = post(phone, "/start", {"to_rules": "", **form}, follow=True)

    @property
    def carried(self):
        return QueryDict(unescape(re.search('data-query="(.*?)"', self.page.text)[1]))

    def tap(self, **choices):
        for key, value in choices.items():
            self.send({key: value})
        return self

    def send(self, fields):
        self.page = self.phone.get("/start/rules", {**dict(self.carried.lists()), **fields})
        return self

    def start(self):
        post(self.phone, "/start", dict(self.carried.lists()))
        return Match.objects.latest("pk").settings


@pytest.fixture
def screen(outsider):
    return RulesScreen(outsider, player=["Anna", "Ben"])


def test_nothing_is_stored_until_start_match(screen):
    screen.tap(edition="flip", targetScore=300, jumpIn="on", wildValue=25)
    assert (Group.objects.count(), Match.objects.count()) == (0, 0)
    assert screen.start() == {"edition": "flip", "targetScore": 300, "jumpIn": True, "wildValue": 25}


def test_names_teams_and_rules_are_kept_there_and_back(outsider):
    screen = RulesScreen(outsider, player=["Zoë & Co", "Ben"], team=["B", "A"], name="Cara", in_teams="on")
    back = re.search('href="(/start[?].*?)"', screen.tap(targetScore=200).page.text)[1]
    form = outsider.get(unescape(back)).text
    assert re.findall('name="player" value="(.+?)"', form) == ["Zoë &amp; Co", "Ben", "Cara"]
    assert re.findall(r'value="(\w)" selected', form) == ["B", "A", "A"]
    assert ("Classic · to 200" in form, 'name="in_teams" checked' in form) == (True, True)


def test_a_box_brings_its_own_rules_which_the_table_can_turn_off(screen):
    assert "to 1000" in screen.tap(edition="noMercyBoxed").page.text
    assert screen.tap(stacking="off").start() == {"edition": "noMercyBoxed", "stacking": False}


def test_knockout_and_the_method_stay_in_step(screen):
    assert OWN_HAND in screen.tap(format="knockout").carried["rules"]
    assert screen.tap(scoringMode="winnerCollects").start()["format"] == "match"


def test_last_times_rules_are_offered_and_outlast_a_look_at_another_box(owner, group):
    stored(group, edition="flip", wildValue=50)
    screen = RulesScreen(owner, player=["Anna", "Ben"]).tap(edition="classic").tap(edition="flip")
    assert screen.start() == {"edition": "flip", "wildValue": 50}
    assert screen.tap(reset="").start() == {"edition": "flip"}


@pytest.mark.parametrize("edition", EDITIONS)
def test_before_and_in_a_match_every_declared_setting_is_offered(screen, owner, group, edition):
    match = stored(group, edition=edition)
    for page in (screen.tap(edition=edition).page, owner.get(match.get_absolute_url() + "rules")):
        offered = set(re.findall(r'<(?:button|select)[^>]* name="(\w+)"', page.text)) - {"out"}
        hidden = {"rescoreHands", "numberCards"} if edition == "allWild" else {"rescoreHands"}
        assert offered == settings_of(EDITIONS[edition]).keys() - hidden | {"own_card", "own_line"}


@pytest.mark.parametrize(
    ("field", "cause"),
    [
        ({"targetScore": "525"}, "in steps of 50"),
        ({"rules": "[" * 5000}, "cannot be read"),
        ({"rules": r'{"\ud800": 1}'}, "There is no setting"),
        ({"rules": "7"}, "cannot be read"),
        ({"rules": '{"colour": 1}'}, "There is no setting"),
    ],
)
def test_a_bad_rule_is_refused_and_the_names_are_kept(outsider, field, cause):
    form = {"player": ["Anna", "Ben"], **field}
    for response in (outsider.get("/start/rules", form), post(outsider, "/start", form)):
        assert (response.status_code, cause in response.text) == (422, True)
        assert 'name="player" value="Ben"' in response.text
