"""Changing the rules in mid-match, and playing on."""

import pytest
from django.utils.html import escape

from scoresheet.models import Match, new_key
from scoresheet.rules import HouseRules

from .evenings import (
    FOUR,
    OWN_HAND,
    OWN_HANDS,
    STANDARD,
    from_pad,
    post,
    scored,
    seat,
    send,
    stored,
    totals,
    winners,
)

KNOCKOUT = {"scoringMode": OWN_HAND, "format": "knockout", "targetScore": 100}
BEN_OUT_ON_TWO = [(0, 60, 30), (20, 40, 0), (0, None, 50)]


def test_all_thirteen_rules_are_offered_with_help_where_the_label_is_not_enough(owner, group):
    page = owner.get(stored(group).get_absolute_url() + "rules").text
    thirteen = [
        each for each in HouseRules().settings.values() if each.section in ("match", "prices", "play")
    ]
    assert len(thirteen) == 13
    for setting in thirteen:
        assert f'name="{setting.key}"' in page
        assert escape(setting.help) in page or setting.key in ("targetScore", "scoringMode")


@pytest.mark.parametrize(
    ("change", "told"),
    [
        ({"targetScore": 100}, "Now Cara wins."),
        ({"targetScore": 750}, "The match has reopened."),
        ({"wildValue": 40}, "6 deals were typed as numbers, so they stay as they were."),
        ({"stacking": "on"}, "Stacking: off → on."),
    ],
)
def test_the_page_says_what_a_change_did(owner, group, change, told):
    assert told in send(owner, stored(group, FOUR, STANDARD), "rules", change).text


def test_a_new_price_can_change_the_leader(owner, group):
    match = stored(group, FOUR, [(0, 45, 0, 0)])
    send(owner, match, "deals", from_pad(match, "Anna", Anna="cards:wild"))
    assert "Ben takes the lead." in send(owner, match, "rules", {"wildValue": 40}).text


@pytest.mark.parametrize(
    "change", [{"targetScore": 525}, {"decks": "3"}, {"stacking": "maybe"}, {"colour": "red"}]
)
def test_a_bad_setting_is_refused_by_name(owner, group, change):
    match = stored(group)
    response = send(owner, match, "rules", change)
    assert (response.status_code, scored(match).sheet.rules.chosen) == (422, {})
    assert next(iter(change)) in response.text.split('class="error"')[1]


def test_without_script_a_new_price_comes_back_with_the_prices_open(owner, group):
    url = stored(group).get_absolute_url() + "rules"
    pages = [post(owner, url, change, follow=True).text for change in ({"wildValue": 40}, {"jumpIn": "on"})]
    assert ['id="more-rules" class="card" open' in page for page in pages] == [True, False]


def test_the_rule_buttons_panel_sets_the_target_and_closes(owner, group):
    match = stored(group, FOUR, STANDARD[:1])
    panel = owner.get(match.get_absolute_url() + "method").text
    assert ('name="targetScore" value="300"' in panel, 'name="close"' in panel) == (True, True)
    assert 'class="panel' not in send(owner, match, "rules", {"targetScore": 300, "close": ""}).text
    assert scored(match).sheet.rules.target == 300


def test_two_settings_changed_from_one_stale_page_both_hold(owner, group):
    match, token = stored(group), new_key()
    send(owner, match, "rules", {"wildValue": 40, "token": token})
    send(owner, match, "rules", {"targetScore": 300, "token": token})
    assert scored(match).sheet.rules.chosen == {"wildValue": 40, "targetScore": 300}


def test_every_switch_asks_how_to_read_the_deals(owner, group):
    match = stored(group, FOUR, OWN_HANDS, scoringMode=OWN_HAND)
    asked = send(owner, match, "rules", {"scoringMode": "winnerCollects"}).text
    assert "Ben 532 · Dan 321 · Cara 190 · Anna 85" in asked
    assert "Anna 685 · Cara 296 · Dan 147 · Ben 0" in asked
    assert winners(match) == ["Anna"]


def test_the_switch_warns_of_an_ending_and_of_pools(owner, group):
    match = stored(group, FOUR, OWN_HANDS[:6], scoringMode=OWN_HAND, targetScore=450)
    assert "This ends the match: Anna wins." in owner.get(match.get_absolute_url() + "method").text
    pooled = stored(group, FOUR, STANDARD[:2])
    assert "2 deals have all hands added together" in owner.get(pooled.get_absolute_url() + "method").text


def test_starting_afresh_leaves_the_old_sheet_as_it_was(owner, group):
    match = stored(group, FOUR, STANDARD[:2])
    send(owner, match, "rules", {"scoringMode": OWN_HAND, "rescoreHands": "on"})
    form = {"token": new_key()}
    for _ in range(2):
        post(owner, match.get_absolute_url() + "afresh", form)
    assert Match.objects.exclude(pk=match.pk).get().settings == {"scoringMode": OWN_HAND}
    assert totals(match)[0] == ("Cara", 132)


def test_a_new_edition_keeps_the_target_and_takes_its_other_defaults(owner, group):
    match = stored(group, FOUR, STANDARD[:1], unoPenalty=5)
    send(owner, match, "rules", {"edition": "noMercyBoxed"})
    rules = scored(match).sheet.rules
    assert (rules.target, rules["stacking"], rules["unoPenalty"]) == (500, True, 5)


def test_an_edition_that_lacks_a_tapped_card_is_refused_naming_the_deal(owner, group):
    match = stored(group, FOUR, STANDARD[:1])
    send(owner, match, "deals", from_pad(match, "Ben", Ben="cards:wildDrawFour"))
    response = send(owner, match, "rules", {"edition": "flip"})
    assert response.status_code == 422
    assert "The box was not changed. Deal 2: Flip has no card “Wild Draw Four”" in response.text
    assert "type its points as a total" in response.text
    send(owner, match, f"deals/{scored(match).sheet.last_key}", from_pad(match, "Ben", Ben=50))
    assert send(owner, match, "rules", {"edition": "flip"}).status_code == 200


def test_switching_the_method_of_a_knockout_makes_it_a_plain_match(owner, group):
    match = stored(group, "Anna Ben Cara", BEN_OUT_ON_TWO, **KNOCKOUT)
    response = send(owner, match, "rules", {"scoringMode": "winnerCollects", "rescoreHands": "on"})
    assert "This is now a plain match" in response.text
    assert scored(match).sheet.rules.format == "match"


def test_a_raised_limit_asks_before_it_changes_anything(owner, group):
    match = stored(group, "Anna Ben Cara", BEN_OUT_ON_TWO, **KNOCKOUT)
    asked = send(owner, match, "rules", {"targetScore": 200}).text
    assert 'value="out" checked' in asked
    assert scored(match).sheet.rules.target == 100


def test_whoever_stays_out_ranks_last_and_plays_the_rematch(owner, group):
    match = stored(group, "Anna Ben Cara", BEN_OUT_ON_TWO, **KNOCKOUT)
    send(owner, match, "rules", {"targetScore": 200, f"back-{seat(match, 'Ben')}": "out"})
    assert [each.name for each in scored(match).playing] == ["Anna", "Cara"]
    post(owner, match.get_absolute_url() + "rematch")
    assert match.rematches.get().players.count() == 3


def test_filled_in_deals_come_and_go_with_the_limit_in_one_undo(owner, group):
    match = stored(group, "Anna Ben Cara", BEN_OUT_ON_TWO, **KNOCKOUT)
    ben, before = seat(match, "Ben"), scored(match).sheet
    answer = {"targetScore": 200, f"back-{ben}": "in", f"hand-{ben}-{before.deals[2].key}": "-1"}
    assert "cannot be negative" in send(owner, match, "rules", answer).text
    send(owner, match, "rules", answer | {f"hand-{ben}-{before.deals[2].key}": 25})
    assert dict(totals(match))["Ben"] == 125
    send(owner, match, "undo", {"change": match.changes.get().pk})
    assert scored(match).sheet == before


@pytest.mark.parametrize(
    ("settings", "rows", "lifted"),
    [
        ({}, STANDARD, {"targetScore": 750}),
        ({"roundLimit": 2}, STANDARD[:2], {"roundLimit": 0}),
        ({"targetScore": 1000}, [(1000, 0, 0, 0)], {"format": "openEnded"}),
        ({"targetScore": 100, "roundLimit": 2}, STANDARD[:2], {"targetScore": 250, "roundLimit": 0}),
    ],
)
def test_play_on_lifts_what_ended_the_match_for_this_match_only(owner, group, settings, rows, lifted):
    match = stored(group, FOUR, rows, **settings)
    send(owner, match, "play-on")
    assert (scored(match).over, match.settings) == (False, settings | lifted)
    post(owner, match.get_absolute_url() + "rematch")
    assert match.rematches.get().settings == settings


def test_a_target_chosen_after_playing_on_is_the_tables_own(owner, group):
    match = stored(group, FOUR, STANDARD)
    send(owner, match, "play-on")
    send(owner, match, "rules", {"targetScore": 800})
    post(owner, match.get_absolute_url() + "rematch")
    assert match.rematches.get().settings == {"targetScore": 800}


@pytest.mark.parametrize("switched", [False, True])
def test_the_switch_says_when_both_choices_give_the_same_scores(owner, group, switched):
    match = stored(group, "Anna Ben", [(0, 60)], scoringMode="ownHandCounts")
    if switched:  # then switching back restores the deal either way
        send(owner, match, "rules", {"scoringMode": "winnerCollects", "rescoreHands": "on"})
    panel = owner.get(match.get_absolute_url() + "method").text
    assert ("both give the same scores" in panel) == switched
