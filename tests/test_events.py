"""A change stores facts and no sentence. These events are a stored format: add to them, and change none."""

from dataclasses import replace

import pytest
from django.db import connection

from scoresheet.models import Change, new_key
from scoresheet.rules import Deal, Method, Refused
from scoresheet.services.corrections import correction, removal
from scoresheet.services.deals import AddDeal
from scoresheet.services.foretelling import AskWinner, Told
from scoresheet.services.house_rules import PlayOn
from scoresheet.services.revisions import revised
from scoresheet.services.writing import perform
from scoresheet.text import events, news

from .evenings import FOUR, STANDARD, from_pad, scored, seat, send, stored, winners

POOL = {"out": None, "scores": [["Anna", 87]]}
HANDS = {"out": "Anna", "scores": [["Ben", 34], ["Cara", 51]]}
TARGET = {"key": "targetScore", "old": 500, "new": 750, "idle": False}
RULES = {"edition": "classic", "method": None, "reading": None, "settings": [TARGET], "parts": []}
ASKED = {"asked": ["targetScore"], "kept_target": None}
BEN, TEAM = {"name": "Ben"}, {"name": "Ben & Dan"}
RENAME = {"old_name": "Ben", "new_name": "Benny"}
START = {"kind": "start_set", "name": "Ben", "start": 40}
PENALTY = {"name": "Ben", "bonus": False, "points": 25, "note": "Forgot to say Uno"}
BONUS = {"name": "Ben", "bonus": True, "points": 10, "note": ""}
EVENTS = [
    (
        "deal_added",
        {"number": 3, "deal": HANDS, "sat_out": ["Dan"]},
        "Deal 3: Anna went out; Ben +34, Cara +51. Dan sat out.",
        "deal 3",
    ),
    (
        "deal_corrected",
        {"number": 1, "deal": POOL, "was": POOL, "left_out": ["Ben", "Dan"], "dealt_in": ["Cara"]},
        "Deal 1 corrected: Anna +87. Ben and Dan were not dealt in. Cara was dealt in.",
        "correction of deal 1",
    ),
    ("deal_removed", {"number": 1, "deal": POOL}, "Deal 1 removed (was Anna +87).", "removal of deal 1"),
    ("deal_restored", {"deal": POOL}, "A removed deal is back: Anna +87.", "putting the deal back"),
    (
        "adjustment_added",
        {"adjustment": PENALTY},
        "Penalty of 25 for Ben: “Forgot to say Uno”.",
        "penalty for Ben",
    ),
    ("adjustment_added", {"adjustment": BONUS}, "Bonus of 10 for Ben.", "bonus for Ben"),
    (
        "adjustment_corrected",
        {"adjustment": BONUS, "was": BONUS | {"points": 5}},
        "Corrected: Bonus of 10 for Ben (was Bonus of 5 for Ben).",
        "correction of the bonus",
    ),
    ("adjustment_removed", {"adjustment": BONUS}, "Removed: Bonus of 10 for Ben.", "removal of the bonus"),
    ("rules_changed", RULES | ASKED, "Play to: 500 → 750.", "rule change: Play to"),
    (
        "method_switched",
        RULES | ASKED | {"method": "ownHandCounts", "reading": "rescored", "settings": [], "parts": [START]},
        "Lowest wins, rescored from the hands. Ben starts on 40.",
        "the switch",
    ),
    (
        "switched_back",
        {"method": "winnerCollects"},
        "Counted as before the switch: Highest wins.",
        "the old counting",
    ),
    ("played_on", RULES, "Playing on. Play to: 500 → 750.", "playing on"),
    ("ended_early", {}, "Ended early.", "ending the match"),
    ("abandoned", {}, "Ended with no winner.", "ending with no winner"),
    ("joined", BEN, "Ben joined.", "Ben joining"),
    ("joined_with_score", BEN | {"start": 94}, "Ben joined, starting on 94.", "Ben joining"),
    ("joined_next_match", TEAM, "Ben & Dan play the next match.", "Ben & Dan joining"),
    ("left", BEN, "Ben left.", "Ben leaving"),
    ("left_next_match", BEN, "Ben will not play the next match.", "Ben leaving"),
    ("came_back", BEN | {"parts": [START]}, "Ben starts on 40.", "Ben coming back"),
    ("back_for_next_match", BEN, "Ben plays the next match.", "Ben coming back"),
    ("sits_out", BEN, "Ben sits out the next deal.", "Ben sitting out"),
    ("plays_again", BEN, "Ben plays the next deal.", "Ben playing"),
    ("player_changed", BEN | {"parts": [START]}, "Ben starts on 40.", "change to Ben"),
    ("dealer_chosen", TEAM, "Ben & Dan deal next.", "change of dealer"),
    ("seats_moved", {"order": ["Ben", "Anna"]}, "Seats: Ben, Anna.", "change of seats"),
    (
        "details_changed",
        {"fields": ["title", "note", "started_at"]},
        "Changed the title, note and date.",
        "change of title, note and date",
    ),
    ("undone", {"undone": {"kind": "left", **BEN}}, "Undid Ben leaving.", ""),
    ("binned", {}, "Moved the match to the bin.", ""),
    ("restored", {}, "Restored the match from the bin.", ""),
    ("watch_link_replaced", {}, "The link to watch was replaced.", ""),
    ("score_link_replaced", {}, "The link to score was replaced.", ""),
    ("rematch_started", {}, "A rematch has started.", ""),
    ("started_afresh", {}, "The table has started again.", ""),
    ("person_renamed", RENAME, "Ben is now called Benny.", ""),
    ("people_merged", RENAME, "Ben was merged into Benny.", ""),
    ("column_renamed", RENAME, "Ben is now Benny.", ""),
    ("start_set", BEN | {"start": 40}, "Ben starts on 40.", ""),
    ("start_changed", BEN | {"start": 40, "old_start": 0}, "Ben starts on 40 (was 0).", ""),
    ("stays_out", BEN, "Ben stays out.", ""),
    ("back_in", BEN | {"hands": []}, "Ben is back in.", ""),
    (
        "back_in_with_hands",
        BEN | {"hands": [[3, 20], [4, 31]]},
        "Ben is back in, with 20 for deal 3 and 31 for deal 4.",
        "",
    ),
    ("written", {"line": "100% as stored.", "undo": "deal 1"}, "100% as stored.", "deal 1"),
]
ONE, TWO = {"names": ["Anna"]}, {"names": ["Anna", "Ben"]}
LANDING = {"target": 500, "back_to": 250, "number": 3}
NEWS = [
    ("total_moved", {"name": "Ben", "old": 96, "new": 71}, "Ben 96 → 71."),
    ("floored", {}, "No total goes below 0."),
    ("target_reached", ONE | {"target": 500}, "Anna has reached 500, which counts after the next deal."),
    ("not_counted", {"why": "afterEnd", "name": "Ben"}, "Not counted: it comes after the end."),
    ("not_counted", {"why": "knockedOut", "name": "Ben"}, "Not counted: Ben is already knocked out."),
    ("not_counted", {"why": "noPoints", "name": "Ben"}, "Not counted: One and done has no points."),
    ("adjustments_uncounted", {"count": 1}, "1 penalty or bonus no longer counts."),
    ("adjustments_recounted", {"count": 2}, "2 penalties or bonuses now count."),
    ("landed", TWO | LANDING, "Anna and Ben land on 500 and go back to 250."),
    ("landed_earlier", ONE | LANDING, "In deal 3, Anna lands on 500 and goes back to 250."),
    ("not_landed", ONE | {"back_to": 250, "number": 3}, "In deal 3, Anna no longer goes back to 250."),
    ("knocked_out", TWO, "Anna and Ben are knocked out."),
    ("back_in", ONE, "Anna is back in: tap the missed deals to fill them in."),
    ("lead_taken", ONE, "Anna takes the lead."),
    ("lead_shared", TWO, "Anna and Ben share the lead."),
    ("deals_next", ONE, "Anna deals next."),
    ("ended", ONE, "The match has ended: Anna wins."),
    ("new_winner", TWO, "Now Anna and Ben share the win."),
    ("would_win", ONE, "If the match ends before another deal, Anna wins."),
    ("knockout_ended", {}, "This is now a plain match."),
    ("reopened", {}, "The match has reopened."),
    ("uncounted", {"count": 1}, "1 deal came after the end and no longer counts."),
    ("recounted", {"count": 2}, "2 deals count again."),
    ("unpriced", {"count": 2}, "2 deals were typed as numbers, so they stay as they were."),
    ("over_deck", {"numbers": [1, 4], "count": 2}, "Deals 1 and 4 hold more than the cards in play."),
    ("unscored", {}, "It scores 0 until the hands are filled in."),
    ("unusual", {}, "That deal is far above the usual 0 to 200."),
]


def test_every_kind_of_event_is_worded():
    stored = [{"kind": kind, **facts} for kind, facts, *_ in EVENTS]
    assert [(events.log_line(each), events.undo_name(each)) for each in stored] == [row[2:] for row in EVENTS]
    assert {each["kind"] for each in stored} == events.KINDS


def test_every_kind_of_news_is_worded():
    assert [news.news_line([{"kind": kind, **facts}]) for kind, facts, _ in NEWS] == [row[2] for row in NEWS]
    assert {kind for kind, *_ in NEWS} == news.KINDS


def test_no_sentence_is_stored_though_a_program_still_reads_them(owner, group):
    match = stored(group, FOUR, STANDARD[:5])
    send(owner, match, "deals", from_pad(match, "Anna", Anna=118))
    match.changes.get().save()
    match.refresh_from_db()
    match.save()
    with connection.cursor() as cursor:
        cursor.execute("SELECT text, news, name FROM scoresheet_change")
        assert cursor.fetchall() == [("", "", "")]
        cursor.execute("SELECT CAST(summary AS TEXT) FROM scoresheet_match")
        assert "Anna won" not in cursor.fetchone()[0]
    assert list(Change.objects.values_list("text", "news", "name")) == [
        ("Deal 6: Anna +118.", "The match has ended: Anna wins.", "deal 6")
    ]
    assert match.summary["verdict"] == "Anna won"


def deal_for(match, name, points):
    out = seat(match, name)
    return AddDeal(
        Deal(Method.WINNER_COLLECTS, out, scored(match).dealt_in_next, {out: points}, key=new_key())
    )


def test_commands_that_come_together_are_stored_together_or_not_at_all(group):
    match = stored(group, FOUR, STANDARD)
    with pytest.raises(Refused) as refused:
        perform(match, PlayOn(new_key()), deal_for(match, "Ben", 9000))
    assert refused.value.code == "over_one_deck"
    assert (match.settings, winners(match), match.changes.count()) == ({}, ["Anna"], 0)

    perform(match, PlayOn(new_key()), deal_for(match, "Ben", 90))
    assert [change.event["kind"] for change in match.changes.order_by("id")] == ["played_on", "deal_added"]


def test_waiting_phones_hear_only_of_what_was_stored(group, django_capture_on_commit_callbacks):
    match, heard = stored(group, FOUR, STANDARD[:5]), []

    def listen(match_ids, **_):
        heard.append(match_ids)

    revised.connect(listen)
    with django_capture_on_commit_callbacks(execute=True):
        with pytest.raises(AskWinner):
            perform(match, deal_for(match, "Anna", 118), told=Told(winners=[]))
        perform(match, deal_for(match, "Ben", 5))
    assert heard == [[match.pk]]


def test_a_program_still_reads_the_english_of_an_edit(group):
    now = scored(stored(group, FOUR, STANDARD[:1]))
    row = now.outcome.rows[0]
    assert removal(now, row).text == "Deal 1 removed (was Anna +87)."
    corrected = correction(now, row, replace(row.deal, entries={row.deal.out: 78}))
    assert corrected.undo_name == "correction of deal 1"
