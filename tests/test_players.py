"""People who come, go and move."""

from .evenings import (
    FOUR,
    OWN_HAND,
    OWN_HANDS,
    STANDARD,
    do,
    from_pad,
    holding,
    scored,
    seat,
    send,
    stored,
    totals,
)


def dealer(match):
    return scored(match).sheet.names[scored(match).next_dealer]


def test_the_proposed_start_gives_no_advantage(owner, group):
    highest, lowest = (
        stored(group, FOUR, STANDARD[:2]),
        stored(group, FOUR, OWN_HANDS[:2], scoringMode=OWN_HAND),
    )
    assert 'name="starting_score" value="0"' in owner.get(highest.get_absolute_url() + "players/new").text
    assert 'name="starting_score" value="94"' in owner.get(lowest.get_absolute_url() + "players/new").text


def test_a_newcomer_was_absent_from_earlier_deals(owner, group):
    match = stored(group, FOUR, OWN_HANDS[:2], scoringMode=OWN_HAND)
    send(owner, match, "players/new", {"name": "Eve", "starting_score": 94})
    assert dict(totals(match))["Eve"] == 94
    assert [row.flags for row in scored(match).outcome.rows] == [(), ()]


def test_a_name_at_the_table_cannot_join_again(owner, group):
    response = send(owner, stored(group), "players/new", {"name": "ben ", "starting_score": 7})
    assert (response.status_code, "at the table twice" in response.text) == (422, True)
    assert 'name="starting_score" value="7"' in response.text


def test_a_switch_of_method_asks_again_about_starting_scores(owner, group):
    match = stored(group, FOUR, OWN_HANDS[:2], scoringMode=OWN_HAND)
    send(owner, match, "players/new", {"name": "Eve", "starting_score": 94})
    switch, field = {"scoringMode": "winnerCollects", "rescoreHands": "on"}, f"start-{seat(match, 'Eve')}"
    assert f'name="{field}" value="0"' in send(owner, match, "rules", switch).text
    assert scored(match).sheet.rules.lowest_wins
    send(owner, match, "rules", switch | {field: 0})
    assert (scored(match).sheet.rules.lowest_wins, dict(totals(match))["Eve"]) == (False, 0)


def test_the_deal_passes_left_over_anyone_not_dealt_in(owner, group):
    match = stored(group)
    do(owner, match, "Dan", "deal")
    do(owner, match, "Anna", "leave")
    send(owner, match, "deals", from_pad(match, "Ben", Ben=5))
    assert dealer(match) == "Ben"
    do(owner, match, "Ben", "sit")
    assert dealer(match) == "Cara"
    send(owner, match, "deals", from_pad(match, "Cara", Cara=5))
    assert seat(match, "Ben") not in scored(match).sheet.deals[1].dealt_in
    assert not any(each.sitting_out for each in scored(match).sheet.seats)
    assert dealer(match) == "Dan"


def test_with_one_player_left_the_page_offers_to_end(owner, group):
    match = stored(group, "Anna Ben", [(5, 0)])
    assert "End with a winner" in do(owner, match, "Ben", "leave").text
    assert "Who went out?" in do(owner, match, "Ben", "return").text


def test_moving_seats_changes_the_order_and_no_total(owner, group):
    match = stored(group, FOUR, STANDARD)
    before = totals(match)
    do(owner, match, "Dan", "up")
    assert (list(scored(match).sheet.names.values()), totals(match)) == (
        ["Anna", "Ben", "Dan", "Cara"],
        before,
    )


def test_a_mended_name_leaves_no_stray_person_and_touches_no_other_match(owner, group):
    earlier, match = stored(group, "Anna Ben"), stored(group, "Anna Bne")
    send(owner, match, f"players/{seat(match, 'Bne')}", {"name": "Ben", "starting_score": 0})
    send(owner, match, f"players/{seat(match, 'Anna')}", {"name": "Annie", "starting_score": 0})
    assert sorted(person.name for person in group.people.all()) == ["Anna", "Annie", "Ben"]
    assert (totals(earlier), totals(match)) == ([("Anna", 0), ("Ben", 0)], [("Annie", 0), ("Ben", 0)])


def test_seven_players_are_offered_two_decks(owner, group):
    six, seven = (
        owner.get(stored(group, list(names)).get_absolute_url()).text for names in ("ABCDEF", "ABCDEFG")
    )
    assert ("Use two decks" in six, "Use two decks" in seven) == (False, True)


def test_only_the_household_is_offered_its_other_people(owner, group):
    stored(group, "Eve Finn")
    match = stored(group)
    url = match.get_absolute_url() + "players/new"
    assert ("Finn" in owner.get(url).text, "Finn" in holding(match.score_key).get(url).text) == (True, False)


def test_whoever_had_already_left_does_not_set_a_newcomers_start(owner, group):
    match = stored(group, "Anna Ben Cara", [(0, 300, 20)], scoringMode=OWN_HAND)
    send(owner, match, "rules", {"scoringMode": "winnerCollects", "rescoreHands": "off"})
    do(owner, match, "Ben", "leave")
    send(owner, match, "players/new", {"name": "Eve", "starting_score": 0})
    asked = send(owner, match, "rules", {"scoringMode": OWN_HAND, "rescoreHands": "off"}).text
    assert f'name="start-{seat(match, "Eve")}" value="20"' in asked


def test_a_rename_leaves_another_phones_starting_score_alone(owner, group):
    match = stored(group)
    path, was = f"players/{seat(match, 'Ben')}", {"was_name": "Ben", "was_start": 0}
    send(owner, match, path, was | {"name": "Ben", "starting_score": 40})
    send(owner, match, path, was | {"name": "Benny", "starting_score": 0})
    assert totals(match)[0] == ("Benny", 40)
