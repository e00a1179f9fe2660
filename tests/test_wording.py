"""What the page says about a change."""

from scoresheet.presenters.labels import short_labels

from .evenings import FOUR, OWN_HAND, OWN_HANDS, STANDARD, from_pad, scored, seat, send, stored, told


def correct_first(client, match, out, **entries):
    send(client, match, f"deals/{scored(match).sheet.deals[0].key}", from_pad(match, out, **entries))


def test_a_correction_names_only_what_it_changed(owner, group):
    match = stored(group, FOUR, OWN_HANDS[:1], scoringMode=OWN_HAND)
    correct_first(owner, match, "Anna", Ben=34, Cara=15, Dan=22)
    assert told(match) == "Deal 1 corrected: Cara +15 (was Cara +51)."


def test_hands_filled_in_are_told_as_they_now_count(owner, group):
    match = stored(group, FOUR, STANDARD[:1])
    send(owner, match, "rules", {"scoringMode": OWN_HAND, "rescoreHands": "on"})
    correct_first(owner, match, "Anna", Ben=10, Cara=20, Dan=57)
    assert told(match).startswith("Deal 1 corrected: Ben +10, Cara +20, Dan +57 (was Anna +87).")


def test_a_right_to_left_name_is_kept_apart_from_its_number(owner, group):
    match = stored(group, "محمد Tom")
    send(owner, match, "deals", from_pad(match, "محمد", **{"محمد": 45}))
    assert told(match).startswith("Deal 1: \u2068محمد\u2069 +45.")


def test_a_high_total_is_pointed_out_without_the_pad_too(owner, group):
    match = stored(group)
    send(owner, match, "deals", from_pad(match, "Anna", Anna=450))
    assert ". That deal is far above the usual 0 to 200." in told(match)


def test_moving_seats_says_if_it_changes_the_dealer(owner, group):
    match = stored(group)
    send(owner, match, f"players/{seat(match, 'Ben')}", {"do": "up"})
    assert told(match) == "Seats: Ben, Anna, Cara, Dan. Ben deals next."


def test_the_preview_of_a_switch_uses_the_starting_score_that_it_will_propose(owner, group):
    match = stored(group, "Anna Ben", [(0, 50)], scoringMode=OWN_HAND)
    send(owner, match, "players/new", {"name": "Eve", "starting_score": 50})
    assert "Anna 50 · Ben 0 · Eve 0" in owner.get(match.get_absolute_url() + "method").text


def test_long_names_that_start_alike_are_shortened_to_what_differs():
    names = [
        "Christopher Alexander Senior",
        "Christopher Alexander Junior",
        "Player 1",
        "Player 2",
        "Wilhelmina Smith",
    ]
    assert short_labels(dict(enumerate(names))) == {0: "Senior", 1: "Junior"}
