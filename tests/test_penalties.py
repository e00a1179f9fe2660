"""Penalties and bonuses from their panel, and their lines on the sheet."""

import re
from html import unescape

import pytest

from .evenings import (
    FOUR,
    OWN_HAND,
    OWN_HANDS,
    STANDARD,
    from_pad,
    holding,
    penalise,
    post,
    scored,
    seat,
    send,
    stored,
    told,
    totals,
    winners,
)

UNO = "Forgot to say Uno"


def words(html):
    return " ".join(unescape(re.sub(r"<[^>]*>", " ", html)).split())


def lines(client, match, path=""):
    """The words of each row of the sheet."""
    body = re.search(r'<tbody id="deals".*?</tbody>', client.get(match.get_absolute_url() + path).text, re.S)
    return [words(row) for row in re.findall(r"<tr.*?</tr>", body[0])]


def panel(client, match, key="", **query):
    return client.get(f"{match.get_absolute_url()}adjustments{key and '/'}{key}", query)


def fields(response):
    """What the panel's form would send if it were saved as it is."""
    form = re.search(r'<form id="adjusting".*?</form>', response.text, re.S)[0]
    inputs = [tag for tag in re.findall(r"<input[^>]*>", form) if '"radio"' not in tag or " checked" in tag]
    named = [dict(re.findall(r'(\w+)="([^"]*)"', tag)) for tag in inputs]
    return {each["name"]: unescape(each.get("value", "")) for each in named}


def effect(client, match, name, points, kind="penalty", key=""):
    response = panel(client, match, key, kind=kind, seat=seat(match, name), points=points)
    return words(re.search(r'<p id="effect".*?</p>', response.text)[0])


def only_key(match):
    return match.adjustments.get().key


def test_a_penalty_is_a_line_of_the_sheet_and_of_the_log_and_can_be_undone(owner, group):
    match = stored(group, FOUR, STANDARD[:4])
    assert effect(owner, match, "Ben", 25) == "Ben 96 → 71."
    answer = penalise(owner, match, "Ben", 25, note=f"  {UNO} ")
    assert told(match) == f"Penalty of 25 for Ben: “{UNO}”. Ben 96 → 71."
    assert "Undo penalty for Ben" in answer.text
    send(owner, match, "deals", from_pad(match, "Ben", Ben=10))
    assert lines(owner, match)[-3:] == ["4 96", f"−25 71 Penalty for Ben {UNO}", "5 10 81"]

    for change in match.changes.order_by("-id"):
        send(owner, match, "undo", {"change": change.pk})
    assert (lines(owner, match)[-1], told(match)) == ("4 96", "Undid penalty for Ben. Ben 71 → 96.")


def test_a_penalty_still_hurts_and_a_bonus_still_helps_after_a_switch(owner, group):
    match = stored(group, "Anna Ben", [(87, 0), (0, 96)])
    penalise(owner, match, "Ben", 25)
    penalise(owner, match, "Anna", 10, kind="bonus")
    assert totals(match) == [("Anna", 97), ("Ben", 71)]
    send(owner, match, "rules", {"scoringMode": OWN_HAND, "rescoreHands": "False"})
    assert totals(match) == [("Anna", 77), ("Ben", 121)]
    assert lines(owner, match)[-2:] == ["Penalty for Ben +25 121", "−10 77 Bonus for Anna"]


def test_the_floor_and_the_target_are_said_first(owner, group):
    match = stored(group, FOUR, STANDARD[:5])
    assert effect(owner, match, "Ben", 100) == "Ben 96 → 0. No total goes below 0."
    assert effect(owner, match, "Dan", 5) == "No total goes below 0."
    assert effect(owner, match, "Anna", 100, "bonus") == (
        "Anna 416 → 516. Anna has reached 500, which counts after the next deal."
    )
    penalise(owner, match, "Ben", 100)
    assert lines(owner, match)[-1] == "−100 0 Penalty for Ben No total goes below 0."


@pytest.mark.parametrize(
    ("rows", "settings", "why"),
    [
        (STANDARD, {}, "it comes after the end"),
        ([], {"format": "oneAndDone"}, "One and done has no points"),
        (OWN_HANDS, {"format": "knockout", "scoringMode": OWN_HAND}, "Ben is already knocked out"),
    ],
)
def test_one_that_cannot_count_says_why_and_is_kept_struck_through(owner, group, rows, settings, why):
    match = stored(group, FOUR, rows, **settings)
    before, why = totals(match), f"Not counted: {why}."
    assert effect(owner, match, "Ben", 25) == why
    assert (why in panel(owner, match).text) == ("Ben" not in why)
    assert 'class="line struck"' in penalise(owner, match, "Ben", 25).text
    assert (totals(match), told(match)) == (before, f"Penalty of 25 for Ben. {why}")
    assert lines(owner, match)[-1].endswith(f"25 Penalty for Ben {why}")


def test_playing_on_counts_a_penalty_that_came_after_the_end(owner, group):
    match = stored(group, FOUR, STANDARD)
    penalise(owner, match, "Ben", 25)
    send(owner, match, "play-on")
    assert ("Ben", 71) in totals(match)
    assert "1 penalty or bonus now counts." in told(match)


def test_the_panel_opens_with_the_last_penalty_and_works_with_no_script(owner, group):
    match = stored(group, FOUR, STANDARD[:4])
    penalise(owner, match, "Ben", 30, note=UNO)
    penalise(owner, match, "Dan", 5, kind="bonus", note="Tea")
    url, form = f"{match.get_absolute_url()}adjustments", fields(panel(owner, match))
    assert (form["kind"], form["points"], form["note"], "seat" in form) == ("penalty", "30", UNO, False)
    assert post(owner, url, form | {"seat": seat(match, "Anna")}).status_code == 302
    # After Back, the same form with a tapped number, and then with a typed one as well.
    post(owner, url, form | {"seat": seat(match, "Cara"), "amount": 10})
    post(owner, url, form | {"seat": seat(match, "Cara"), "amount": 10, "points": 2})
    assert totals(match) == [("Anna", 211), ("Cara", 120), ("Ben", 66), ("Dan", 5)]


def test_a_form_that_comes_again_with_another_reason_is_not_a_second_penalty(owner, group):
    match = stored(group, FOUR, STANDARD[:4])
    for note in ("", UNO):
        penalise(owner, match, "Ben", 25, token="one-panel", note=note)
    assert ("Ben", 71) in totals(match)


@pytest.mark.parametrize(
    ("bad", "cause"),
    [
        ({"seat": ""}, "Say who gets it."),
        ({"seat": "99999"}, "someone who is at the table"),
        ({"kind": "gift"}, "Say whether it is a penalty or a bonus."),
        ({"points": ""}, "Say how many points."),
        ({"points": "0"}, "from 1 to 1000, not “0”."),
        ({"points": "1001"}, "from 1 to 1000, not “1001”."),
        ({"points": "-25"}, "from 1 to 1000, not “-25”."),
        ({"points": "2.5"}, "from 1 to 1000, not “2.5”."),
        ({"note": "o" * 201}, "The reason can have up to 200 characters, and this has 201."),
    ],
)
def test_a_bad_value_is_named_and_what_was_typed_stays(owner, group, bad, cause):
    match = stored(group, FOUR, STANDARD[:4])
    form = fields(panel(owner, match)) | {"seat": str(seat(match, "Ben")), "points": "30", "note": UNO} | bad
    answer = send(owner, match, "adjustments", form)
    assert (answer.status_code, match.changes.count()) == (422, 0)
    assert cause in answer.text
    assert [fields(answer)[name] for name in ("points", "note")] == [form["points"], form["note"]]


def test_a_reason_stays_text(owner, group):
    match, note = stored(group, FOUR, STANDARD[:4]), '<i>"100%s"</i> {{ x }}'
    penalise(owner, match, "Ben", 25, note=note)
    for path in ("", "log", "adjustments", f"adjustments/{only_key(match)}"):
        page = owner.get(match.get_absolute_url() + path).text
        assert "<i>" not in page
        assert note in unescape(page)


@pytest.mark.parametrize("mine", [{"amount": "50"}, {"do": "remove"}])
def test_another_phones_correction_is_shown_before_it_is_replaced(owner, group, mine):
    match = stored(group, FOUR, STANDARD[:4])
    penalise(owner, match, "Ben", 25)
    path, form = f"adjustments/{only_key(match)}", fields(panel(owner, match, only_key(match)))
    penalise(holding(match.score_key), match, "Cara", 30, only_key(match))
    asked = send(owner, match, path, form | mine)
    assert asked.status_code == 409
    assert "Another phone has corrected this. It is now: Penalty of 30 for Cara." in asked.text
    assert ("Cara", 102) in totals(match)
    send(owner, match, path, fields(asked) | mine)
    assert totals(match)[1:3] == [("Cara", 132), ("Ben", 96 if "do" in mine else 46)]


def test_one_that_another_phone_removed_comes_back_only_when_asked_twice(owner, group):
    match = stored(group, FOUR, STANDARD[:4])
    penalise(owner, match, "Ben", 25)
    path, form = f"adjustments/{only_key(match)}", fields(panel(owner, match, only_key(match)))
    send(holding(match.score_key), match, path, {"do": "remove"})
    assert "has just been removed" in panel(owner, match, only_key(match)).text
    asked = send(owner, match, path, form)
    assert ("Another phone has removed this." in asked.text, scored(match).sheet.adjustments) == (True, ())
    send(owner, match, path, fields(asked))
    assert ("Ben", 71) in totals(match)


def test_removing_a_penalty_that_kept_anna_from_winning_says_so_first(owner, group):
    match = stored(group, FOUR, STANDARD[:5])
    penalise(owner, match, "Anna", 50)
    send(owner, match, "deals", from_pad(match, "Anna", Anna=118))
    path = f"adjustments/{only_key(match)}"
    assert "This ends the match: Anna wins." in send(owner, match, path, {"do": "remove", "winners": ""}).text
    assert winners(match) == []
    send(owner, match, path, {"do": "remove", "winners": seat(match, "Anna")})
    assert winners(match) == ["Anna"]


def test_a_line_is_paged_with_the_deal_above_it_and_only_scorers_can_tap_it(owner, group):
    match = stored(group, "Anna Ben", format="openEnded")
    for number in range(22):
        if number < 4:
            penalise(owner, match, "Anna", 100 + number, kind="bonus")
        send(owner, match, "deals", from_pad(match, "Ben", Ben=1))

    def top(path):
        return [line.split()[0] for line in lines(owner, match, path)[:3]]

    assert [top(path) for path in ("", "sheet?from=2", "sheet?from=1")] == [
        ["3", "+103", "4"],
        ["2", "+102", "3"],
        ["+100", "1", "+101"],
    ]
    assert "/adjustments" not in holding(match.watch_key).get(match.get_absolute_url()).text


def test_a_landing_is_told_whenever_it_is_made_or_unmade(owner, group):
    match = stored(group, "Anna Ben", [(0, 460)], scoringMode=OWN_HAND, exactTarget="halves")
    send(owner, match, "deals", from_pad(match, "Anna", Ben=40))
    assert told(match).endswith("Ben +40. Ben lands on 500 and goes back to 250.")
    assert lines(owner, match)[-2:] == [
        "2 went out 40 500",
        "Landing in deal 2 Ben lands on 500 and goes back to 250. −250 250",
    ]
    send(owner, match, "deals", from_pad(match, "Anna", Ben=5))
    assert "lands" not in told(match)

    send(owner, match, "rules", {"exactTarget": "resets"})
    assert told(match).endswith("In deal 2, Ben lands on 500 and goes back to 0.")
    send(owner, match, f"deals/{scored(match).sheet.deals[0].key}", from_pad(match, "Anna", Ben=400))
    assert told(match).endswith("In deal 2, Ben no longer goes back to 0.")
    assert not any("lands" in line for line in lines(owner, match))


def test_a_rematch_in_which_a_penalty_was_given_is_not_replaced_as_unplayed(owner, group):
    first = stored(group, FOUR, STANDARD)
    second_url = post(owner, f"{first.get_absolute_url()}rematch").url
    penalise(owner, first.rematches.get(), "Ben", 25)
    send(owner, first, "rules", {"wildValue": 40})
    assert post(owner, f"{first.get_absolute_url()}rematch").url == second_url
