"""An evening that a phone saved as a file goes in once, whether or not the phone sends it too."""

import json
import time
from datetime import timedelta
from urllib.parse import urlencode

import pytest
from django.core.files.uploadedfile import SimpleUploadedFile
from django.urls import reverse
from django.utils import timezone

from scoresheet.models import Match, new_key
from scoresheet.services.house_rules import change_rules
from scoresheet.services.players import join
from scoresheet.services.starting import origin_of, rematch

from ..evenings import FOUR, STANDARD, from_pad, post, scored, seat, send, stored, totals, winners
from ..waiting import SEAT, AwayPhone
from .pages import confirm, form_of, upload

HOUR = 3600


def evening(*unsent, hours_ago=0):
    """Each is a match's uid, its origin, and its requests."""
    sheet = {"settings": {}, "players": [{"name": "Anna"}, {"name": "Eve"}], "deals": []}
    waiting = [{"uid": uid, "requests": [urlencode(each) for each in sent]} for uid, _, sent in unsent]
    matches = [{"id": origin, **sheet} for _, origin, _ in unsent]
    saved = int(time.time()) - hours_ago * HOUR
    return json.dumps({"cardzo": 2, "savedAt": saved, "people": [], "matches": matches, "waiting": waiting})


def as_a_browser(client, content, **answers):
    """The preview, and the page that Import leads to."""
    file = SimpleUploadedFile("evening.json", content.encode())
    preview = post(client, reverse("import_upload"), {"file": file}, follow=True)
    address = preview.redirect_chain[-1][0]
    return preview, client.post(address, form_of(preview) | answers | {"confirm": ""}, follow=True)


def as_a_program(client, content, **answers):
    preview = upload(client, content)
    return preview, confirm(client, preview, **answers)


both_ways = pytest.mark.parametrize("bring", [as_a_browser, as_a_program])


@pytest.fixture
def match(group):
    return stored(group, FOUR, STANDARD[:2])


def begun_on(phone):
    start = phone.start_command("Anna Eve", {"ago": HOUR})
    rest = [
        phone.command("Join", names=["Finn"], starting_score=0, seat_id=SEAT + 9),
        phone.deal_fields({"out": SEAT + 9, f"entry-{SEAT + 9}": 40}),
    ]
    return json.loads(start["command"])["uid"], origin_of(start["token"]), [start, *rest]


@both_ways
def test_a_match_from_the_file_is_not_doubled_when_its_phone_sends_it_too(owner, group, bring):
    phone = AwayPhone(owner)
    uid, origin, requests = begun_on(phone)
    preview, done = bring(owner, evening((uid, origin, requests), hours_ago=24))
    assert "1 match to add" in preview.text
    assert "Added or updated 1 match." in done.text
    phone.match = match = group.matches.get()
    assert totals(match) == [("Finn", 40), ("Anna", 0), ("Eve", 0)]
    assert (timezone.now() - match.started_at) // timedelta(hours=1) == 25

    renamed = {}
    for request in [*requests, phone.deal_fields({"out": SEAT, f"entry-{SEAT}": 7})]:
        text = json.dumps(request)
        for provisional, real in renamed.items():
            text = text.replace(provisional, real)
        answer = phone.send(json.loads(text))
        renamed |= answer.json()["renamed"] if "command" in request else {}
    assert totals(group.matches.get()) == [("Finn", 40), ("Anna", 7), ("Eve", 0)]
    assert "Nothing to add" in upload(owner, evening((uid, origin, requests))).text


@both_ways
def test_a_match_that_is_here_gets_what_was_not_sent(owner, match, bring):
    phone = AwayPhone(owner, match)
    requests = [phone.deal("Ben", 5), phone.deal("Ben", 6), phone.command("ChangeRules", asked={"decks": 2})]
    phone.send(requests[0])
    file = evening((match.uid, match.origin, requests))
    assert "gets what the phone had not sent" in upload(owner, file).text
    assert ("Ben", 5) in totals(match)
    bring(owner, file)
    assert (("Ben", 11) in totals(match), match.settings, Match.objects.count()) == (True, {"decks": 2}, 1)


@both_ways
@pytest.mark.parametrize(("answer", "ben", "wild"), [(None, 5, 30), ("yes", 10, 40)])
def test_what_clashes_is_shown_with_both_sides_and_the_rest_goes_in(owner, match, bring, answer, ben, wild):
    phone = AwayPhone(owner, match)
    same, rule = phone.deal("Ben", 5), phone.command("ChangeRules", asked={"wildValue": 40})
    requests = [same, rule, phone.deal("Dan", 6)]
    send(owner, match, "deals", from_pad(match, "Ben", Ben=5))
    change_rules(match, new_key(), {"wildValue": 30})
    answers = {f"take-{each['token']}": answer for each in (same, rule) if answer}
    preview, _ = bring(owner, evening((match.uid, match.origin, requests)), **answers)
    for side in ("Deal 3: Ben +5", "In the file: <b>Ben +5", "Wild value: 30 → 40.", "Wild value: 50 → 30."):
        assert side in preview.text
    assert {("Ben", ben), ("Dan", 6)} <= set(totals(match))
    assert scored(match).sheet.rules["wildValue"] == wild


@pytest.mark.parametrize(("answer", "total"), [("no", 25), ("yes", 65)])
def test_a_latecomers_deal_goes_in_whichever_starting_score_is_kept(owner, match, answer, total):
    phone = AwayPhone(owner, match)
    joining = phone.command("Join", names=["eve"], starting_score=60, seat_id=SEAT)
    requests = [joining, phone.deal_fields({"out": SEAT, f"entry-{SEAT}": 5})]
    join(match, new_key(), ["Eve"], 20)
    file = evening((match.uid, match.origin, requests))
    preview, _ = as_a_browser(owner, file, **{f"take-{joining['token']}": answer})
    assert "Eve starts on 60." in preview.text
    assert "Eve starts on 20." in preview.text
    assert ("Eve", total) in totals(match)


@both_ways
@pytest.mark.parametrize(
    ("points", "answer", "matches"), [(520, None, 2), (520, "yes", 3), (9, None, 3), (9, "no", 2)]
)
def test_a_rematch_that_another_phone_played_too_is_asked_about(owner, group, bring, points, answer, matches):
    won, phone = stored(group, "Anna Eve", [(500, 0)]), AwayPhone(owner)
    start = phone.start_command("Anna Eve", rematch_of=won.uid)
    requests = [start, phone.deal_fields({"out": SEAT + 1, f"entry-{SEAT + 1}": points})]
    theirs = rematch(won, new_key())
    send(owner, theirs, "deals", from_pad(theirs, "Eve", Eve=520))
    file = evening((json.loads(start["command"])["uid"], origin_of(start["token"]), requests))
    preview, done = bring(owner, file, **({f"take-{start['token']}": answer} if answer else {}))
    assert "Another phone has played a rematch too." in preview.text
    assert (f"Eve</bdi>&nbsp;{points}" in preview.text, "Eve wins" in preview.text) == (True, True)
    assert (group.matches.count(), "already here" in done.text) == (matches, False)


def test_the_preview_says_who_the_file_crowns(owner, match):
    deal = AwayPhone(owner, match).deal("Ben", 500, winners=seat(match, "Ben"))
    assert "<b>Ben wins</b>" in upload(owner, evening((match.uid, match.origin, [deal]))).text


@pytest.mark.parametrize(("answer", "won"), [(None, ["Cara"]), ("yes", [])])
def test_a_deal_takes_back_a_win_only_if_that_is_chosen(owner, match, answer, won):
    deal = AwayPhone(owner, match).deal("Ben", 5)
    send(owner, match, "deals", from_pad(match, "Cara", Cara=400))
    answers = {f"take-{deal['token']}": answer} if answer else {}
    preview, _ = as_a_browser(owner, evening((match.uid, match.origin, [deal])), **answers)
    assert ("takes back the result: Cara wins" in preview.text, winners(match)) == (True, won)


def test_the_deal_behind_one_that_both_phones_entered_is_not_asked_about(owner, match):
    phone = AwayPhone(owner, match)
    requests = [phone.deal("Ben", 5), phone.deal("Ben", 5)]
    send(owner, match, "deals", from_pad(match, "Ben", Ben=5))
    preview, _ = as_a_browser(owner, evening((match.uid, match.origin, requests)))
    assert (preview.text.count("Leave it out"), "The one in the file is the same." in preview.text) == (
        1,
        True,
    )
    assert ("Ben", 10) in totals(match)


def test_a_file_changes_no_match_of_another_household(outsider, match):
    deal = AwayPhone(outsider, match).deal("Ben", 5)
    as_a_browser(outsider, evening((match.uid, match.origin, [deal])))
    assert (len(scored(match).sheet.deals), Match.objects.count()) == (2, 2)


@pytest.mark.parametrize(
    ("request_", "reason"),
    [
        ("token=%00", "not as a phone saves it"),
        ("a b", "not as a phone saves it"),
        ("token=x", "Part of this form is missing"),
        ("token=abcdefgh&command=%7B", "cannot be read"),
        ("token=abcdefgh&ago=soon", "does not say who or what"),
        ("a=1&" * 2000, "not as a phone saves it"),
    ],
    ids=range(6),
)
def test_a_spoiled_file_names_its_fault(owner, match, request_, reason):
    file = json.loads(evening((match.uid, match.origin, [])))
    file["waiting"][0]["requests"] = [request_]
    assert reason in upload(owner, json.dumps(file)).text
