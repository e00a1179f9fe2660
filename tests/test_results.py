"""Who is crowned where leaving, coming back and the end of a match meet."""

import re
from importlib import import_module

import pytest
from django.db.migrations.loader import MigrationLoader

from scoresheet.models import Match
from scoresheet.services.undo import next_to_undo

from .evenings import (
    FOUR,
    OWN_HAND,
    STANDARD,
    do,
    from_pad,
    post,
    scored,
    seat,
    send,
    stored,
    told,
    totals,
    winners,
)

THREE = "Anna Ben Cara"
KNOCKOUT = {"scoringMode": OWN_HAND, "format": "knockout"}
NOBODY = {"winners": ""}


def played(client, match, out, **hands):
    assert send(client, match, "deals", from_pad(match, out, **hands)).status_code == 200


def rematch_seats(client, match):
    post(client, match.get_absolute_url() + "rematch")
    return list(scored(match.rematches.get()).sheet.names.values())


def confirm(client, panel):
    """Tap "Make the change"."""
    action, form = re.search(r'id="asked".*?action="(.*?)"(.*?)</form>', panel.text, re.S).groups()
    fields = dict(re.findall(r'name="([\w-]+)" value="(.*?)"', form))
    return client.post(action, fields, headers={"HX-Request": "true"})


@pytest.fixture
def won_after_cara_left(owner, group):
    match = stored(group, THREE, [(0, 30, 12)], scoringMode=OWN_HAND, targetScore=100)
    do(owner, match, "Cara", "leave")
    played(owner, match, "Ben", Anna=40)
    played(owner, match, "Anna", Ben=80)
    return match


def test_coming_back_after_the_end_is_for_the_rematch_only(owner, won_after_cara_left):
    match = won_after_cara_left
    before = totals(match)
    do(owner, match, "Cara", "return")
    assert (winners(match), totals(match), match.summary["verdict"]) == (["Anna"], before, "Anna won")
    assert rematch_seats(owner, match) == THREE.split()


def test_coming_back_does_not_reopen_a_knockout(owner, group):
    match = stored(group, THREE, [(0, 30, 12)], **KNOCKOUT, targetScore=100)
    do(owner, match, "Cara", "leave")
    played(owner, match, "Anna", Ben=80)
    do(owner, match, "Cara", "return")
    assert winners(match) == ["Anna"]


def test_a_winner_who_goes_home_keeps_the_win(owner, group):
    match = stored(group, THREE, [(0, 30, 12), (None, 80, 0)], scoringMode=OWN_HAND, targetScore=100)
    do(owner, match, "Anna", "leave")
    assert (winners(match), rematch_seats(owner, match)) == (["Anna"], ["Ben", "Cara"])


def test_playing_on_goes_by_who_is_at_the_table_now(owner, won_after_cara_left):
    match = won_after_cara_left
    do(owner, match, "Cara", "return")
    do(owner, match, "Ben", "leave")
    asked = send(owner, match, "play-on").text
    hands = dict(re.findall(r'name="(hand-[\w-]+)" value="(\d+)"', asked))
    send(owner, match, "play-on", hands | {f"back-{seat(match, 'Cara')}": "in"})
    assert [each.name for each in scored(match).playing] == ["Anna", "Cara"]
    assert dict(totals(match))["Cara"] == 12 + 40 + 80


@pytest.fixture
def cara_missed_two(owner, group):
    rows = [(0, 61, 70, 50), (41, 0, 0, 0)]
    match = stored(group, FOUR, rows, scoringMode=OWN_HAND, targetScore=200)
    do(owner, match, "Cara", "leave")
    played(owner, match, "Anna", Ben=60, Dan=70)
    played(owner, match, "Ben", Anna=80, Dan=30)
    return match


def test_coming_back_fills_in_the_missed_deals_and_one_undo_takes_them_out(owner, cara_missed_two):
    match = cara_missed_two
    before = scored(match).sheet
    do(owner, match, "Cara", "return")
    assert dict(totals(match))["Cara"] == 190
    assert told(match).startswith("Cara is back in, with 65 for deal 3 and 55 for deal 4.")
    send(owner, match, "undo", {"change": next_to_undo(match).pk})
    assert scored(match).sheet == before


def test_the_missed_hands_are_shown_first_and_can_be_typed(owner, cara_missed_two):
    match = cara_missed_two
    panel = owner.get(f"{match.get_absolute_url()}players/{seat(match, 'Cara')}").text
    hands = dict(re.findall(r'name="(hand-[\w-]+)" value="(\d+)"', panel))
    assert list(hands.values()) == ["65", "55"]
    refused = do(owner, match, "Cara", "return", **dict.fromkeys(hands, "-4"))
    assert (refused.status_code, refused.text.count('value="-4"')) == (422, 2)
    do(owner, match, "Cara", "return", **dict.fromkeys(hands, 10))
    assert dict(totals(match))["Cara"] == 90


def test_whoever_stayed_out_cannot_skip_the_missed_deals(owner, group):
    match = stored(group, THREE, [(0, 100, 30), (0, None, 50)], **KNOCKOUT, targetScore=100)
    send(owner, match, "rules", {"targetScore": 200, f"back-{seat(match, 'Ben')}": "out"})
    do(owner, match, "Ben", "return")
    assert dict(totals(match))["Ben"] == 150


@pytest.mark.parametrize("after_the_end", [False, True])
def test_whoever_left_before_their_first_deal_comes_back_as_a_newcomer(owner, group, after_the_end):
    match = stored(group, THREE, scoringMode=OWN_HAND)
    do(owner, match, "Cara", "leave")
    played(owner, match, "Anna", Ben=60)
    if after_the_end:
        send(owner, match, "end")
    do(owner, match, "Cara", "return")
    send(owner, match, "play-on", {f"back-{seat(match, 'Cara')}": "in"})
    assert dict(totals(match))["Cara"] == 60


def test_the_page_and_end_match_now_agree_when_the_leader_leaves(owner, group):
    match = stored(group, FOUR, STANDARD[:3])
    do(owner, match, "Anna", "leave")
    assert told(match) == "Anna left. If the match ends before another deal, Anna wins."
    assert "End with a winner <small>Anna wins" in owner.get(match.get_absolute_url() + "stop").text
    played(owner, match, "Ben", Ben=5)
    assert told(match).endswith("Cara takes the lead.")
    assert "End with a winner <small>Cara wins" in owner.get(match.get_absolute_url() + "stop").text


def first_deal(match):
    return f"deals/{scored(match).sheet.deals[0].key}"


@pytest.mark.parametrize(
    ("rows", "change", "question"),
    [
        (STANDARD[:2], lambda match: ("end", {}), "This ends the match: Cara wins."),
        (STANDARD[:2], lambda match: ("rules", {"roundLimit": 1}), "This ends the match: Anna wins."),
        (STANDARD, lambda match: ("rules", {"targetScore": 100}), "This changes the winner: Cara wins."),
        (
            STANDARD,
            lambda match: (f"players/{seat(match, 'Dan')}", {"name": "Dan", "starting_score": 900}),
            "This changes the winner: Dan wins.",
        ),
    ],
)
def test_what_would_crown_someone_says_so_first(owner, group, rows, change, question):
    match = stored(group, FOUR, rows)
    before, (path, fields) = scored(match).sheet, change(match)
    asked = send(owner, match, path, fields | NOBODY)
    assert (question in asked.text, scored(match).sheet, match.version) == (True, before, 0)
    confirm(owner, asked)
    assert winners(match) == [question.split()[-2]]


def test_a_correction_that_would_crown_someone_says_so_first(owner, group):
    match = stored(group, FOUR, STANDARD)
    deal = from_pad(match, "Dan", Dan=600)
    asked = send(owner, match, first_deal(match), deal | NOBODY)
    assert (asked.status_code, winners(match)) == (409, ["Anna"])
    assert asked.json()["message"] == "This changes the winner: Dan wins."
    send(owner, match, first_deal(match), deal | {"winners": seat(match, "Dan")})
    assert winners(match) == ["Dan"]


def test_a_yes_to_one_winner_is_no_yes_to_another(owner, group):
    match = stored(group, FOUR, STANDARD[:2])
    asked = send(owner, match, "end", NOBODY)
    played(owner, match, "Ben", Ben=200)
    assert "This ends the match: Ben wins." in confirm(owner, asked).text
    assert winners(match) == []


def test_undo_names_whom_it_would_crown(owner, group):
    match = stored(group, FOUR, STANDARD)
    assert "Undo playing on <small>Anna wins" in send(owner, match, "play-on").text


def test_those_who_stay_out_keep_their_places(owner, group):
    rows = [(0, 10, 20, 200), (0, 10, 185, None), (0, 190, None, None)]
    match = stored(group, FOUR, rows, **KNOCKOUT, targetScore=200)
    send(owner, match, "play-on", {f"back-{seat(match, name)}": "out" for name in ("Cara", "Dan")})
    assert totals(match) == [("Anna", 0), ("Ben", 210), ("Cara", 205), ("Dan", 200)]


def test_an_upgrade_puts_their_places_right_in_history(group):
    rows = [(0, 10, 20, 200), (0, 10, 185, None), (0, 250, None, None)]
    match = stored(group, FOUR, rows, **KNOCKOUT, targetScore=250)
    match.players.filter(name__in=["Cara", "Dan"]).update(left=True, stayed_out=True)
    assert [line["name"] for line in match.summary["standings"]] == ["Anna", "Dan", "Cara", "Ben"]
    then = MigrationLoader(None).project_state(("scoresheet", "0006_uploads")).apps
    import_module("scoresheet.migrations.0007_stayed_out").rank_again(then, None)
    match.refresh_from_db()
    places = [(line["rank"], line["name"]) for line in match.summary["standings"]]
    assert (places, match.summary["verdict"]) == (list(enumerate(FOUR.split(), 1)), "Anna won")


def test_a_knocked_out_player_cannot_go_out(owner, group):
    match = stored(group, THREE, [(0, 100, 30)], **KNOCKOUT, targetScore=100)
    deal = from_pad(match, "Ben", Anna=100, Cara=5) | {"dealt_in": list(scored(match).sheet.names)}
    refused = send(owner, match, "deals", deal)
    assert (refused.status_code, winners(match)) == (422, [])
    assert refused.json()["message"] == "Ben was knocked out on deal 1, so cannot have gone out."


def test_a_knockout_takes_no_start_at_or_above_its_limit(owner, group):
    match = stored(group, THREE, **KNOCKOUT, targetScore=100)
    for path, name in [("players/new", "Eve"), (f"players/{seat(match, 'Ben')}", "Ben")]:
        refused = send(owner, match, path, {"name": name, "starting_score": 100})
        assert (refused.status_code, "must be under 100" in refused.text) == (422, True)


@pytest.mark.parametrize(
    ("key", "there_and_back", "edition", "default"),
    [("wildValue", (60, 50), "flip", 40), ("stacking", ("on", "off"), "noMercy", True)],
)
def test_a_rule_that_was_put_back_is_no_choice(owner, group, key, there_and_back, edition, default):
    match = stored(group)
    for value in there_and_back:
        send(owner, match, "rules", {key: value})
    post(owner, "/start", {"player": ["Anna", "Ben"], "edition": edition})
    send(owner, match, "rules", {"edition": edition})
    assert [scored(each).sheet.rules[key] for each in Match.objects.all()] == [default, default]


def test_nor_is_one_that_an_earlier_release_stored(owner, group):
    match = stored(group, FOUR, STANDARD[:1], wildValue=50, targetScore=500)
    post(owner, "/start", {"player": ["Anna", "Ben"], "edition": "flip"})
    send(owner, match, "rules", {"edition": "flip"})
    assert [scored(each).sheet.rules["wildValue"] for each in Match.objects.all()] == [40, 40]


def test_a_house_rule_outlasts_a_visit_to_an_edition_that_prints_it(owner, group):
    match = stored(group, FOUR, STANDARD[:1], edition="flip", wildValue=50)
    for edition in ("classic", "flip"):
        send(owner, match, "rules", {"edition": edition})
    assert scored(match).sheet.rules["wildValue"] == 50


def test_an_import_does_not_set_the_next_matchs_rules(owner, group):
    stored(group, wildValue=40)
    Match.objects.filter(pk=stored(group, wildValue=100).pk).update(imported=True)
    post(owner, "/start", {"player": ["Anna", "Ben"]})
    assert Match.objects.latest("pk").settings == {"wildValue": 40}
