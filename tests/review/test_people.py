import pytest

from scoresheet.models import Group, Match, Person, new_key
from scoresheet.review.leaderboard import leaderboard
from scoresheet.services import players
from scoresheet.services.creating import create_match
from scoresheet.services.summaries import rebuild_summaries
from scoresheet.services.undo import next_to_undo, undo
from tests.evenings import holding, post, scored, seat, sheet, stored

from .season import person


@pytest.fixture
def rename(owner, group):
    def send(old, new, **fields):
        return post(owner, f"/people/{person(group, old).pk}/", {"action": "rename", "name": new, **fields})

    return send


@pytest.fixture
def merge(owner, group):
    def send(other, into):
        fields = {"action": "merge", "other": person(group, other).pk}
        return post(owner, f"/people/{person(group, into).pk}/", fields)

    return send


def columns(match):
    return [seat.name for seat in scored(match).sheet.seats]


def everyone(group):
    return sorted(group.people.values_list("name", flat=True))


def undo_last(match):
    undo(match, new_key(), next_to_undo(match).pk)


def test_a_new_name_reaches_every_match(group, season, rename):
    assert columns(season["teams"]) == ["Anna & Ben", "Cara & Dan"]  # and is now cached
    before = {match.uid: match.revision for match in season.values()}
    assert rename("Dan", " Daniel ").status_code == 302
    assert columns(season["teams"]) == ["Anna & Ben", "Cara & Daniel"]
    assert season["teams"].summary["verdict"] == "Cara & Daniel won"
    moved = {match.started_at.day for match in Match.objects.all() if match.revision != before[match.uid]}
    assert moved == {4, 5, 6, 9}
    assert season["teams"].version == 1
    assert list(season["teams"].changes.values_list("text", "undoable")) == [
        ("Dan is now called Daniel.", False)
    ]
    assert rebuild_summaries() == (9, 0)


def test_a_new_spelling_is_no_clash_and_the_bin_follows(season, rename):
    rename("Ben", "BEN")
    assert columns(season["binned"]) == ["Anna", "BEN"]


@pytest.mark.parametrize(
    ("typed", "message"),
    [
        ("anna ", "Anna is already in this household"),
        ("  ", "cannot be blank"),
        ("x" * 41, "up to 40"),
        ("reds", "another column called Reds"),
    ],
)
def test_a_refused_name_is_kept_and_changes_nothing(group, rename, typed, message):
    first = stored(group, "Anna Ben")
    create_match(group, sheet("Reds Ben"), {0: ["Cara", "Dan"]})
    response = rename("Ben", typed)
    assert response.status_code == 422
    assert message in response.text
    assert f'value="{typed}"' in response.text
    assert (columns(first), first.version) == (["Anna", "Ben"], 0)


def test_a_team_keeps_a_name_of_its_own(group, rename):
    match = create_match(group, sheet("Reds Ben"), {0: ["Cara", "Dan"]})
    rename("Dan", "Daniel")
    assert (columns(match), everyone(group)) == (["Reds", "Ben"], ["Ben", "Cara", "Daniel"])


def test_a_late_repeat_of_a_rename_does_nothing(group, rename):
    match = stored(group, "Anna Ben")
    rename("Ben", "Benny", token="first-rename")
    rename("Benny", "Ben")
    assert rename("Ben", "Benny", token="first-rename").status_code == 302
    assert columns(match) == ["Anna", "Ben"]


def test_hiding_changes_only_the_picker(owner, group, season):
    page = f"/people/{person(group, 'Dan').pk}/"
    for action, offered in (("hide", False), ("show", True)):
        post(owner, page, {"action": action})
        assert ('value="Dan"' in owner.get("/start").text.split("<template")[0]) is offered
        assert len(leaderboard(group).places) == 4


def test_benjamin_was_ben_all_along(owner, group):
    stored(group, "Anna Ben", [(0, 500)])
    teams = create_match(group, sheet(["Benjamin & Cara", "Anna"], [(500, 0)]), {0: ["Benjamin", "Cara"]})
    form = {"action": "merge", "other": person(group, "Benjamin").pk, "token": new_key()}
    assert [post(owner, f"/people/{person(group, 'Ben').pk}/", form).status_code for _ in range(2)] == [
        302,
        302,
    ]
    assert (columns(teams), everyone(group)) == (["Ben & Cara", "Anna"], ["Anna", "Ben", "Cara"])
    best = leaderboard(group).places[0]
    assert (best.person.name, best.career.wins, best.career.best_streak) == ("Ben", 2, 2)
    assert rebuild_summaries() == (2, 0)


def test_two_who_sat_in_one_match_are_not_merged(group, season, merge):
    response = merge("Cara", into="Dan")
    assert response.status_code == 422
    assert "Dan and Cara both sat in the match of 4 Mar 2024" in response.text
    assert everyone(group) == ["Anna", "Ben", "Cara", "Dan"]


def test_a_voided_seat_does_not_stop_a_merge(group, merge):
    match = stored(group, "Anna Ben")
    stored(group, "Anna Benjamin")
    match.players.create(name="Benjamin", seat=2, voided=True).people.add(person(group, "Benjamin"))
    assert merge("Benjamin", into="Ben").status_code == 302
    assert (columns(match), everyone(group)) == (["Anna", "Ben"], ["Anna", "Ben"])


def test_another_households_people_are_out_of_reach(owner, group):
    match, other = stored(group, "Anna Ben"), Group.objects.create()
    stored(other, "Yan Zoe")
    yan, ben = person(other, "Yan").pk, person(group, "Ben").pk
    assert post(owner, f"/people/{yan}/", {"action": "hide"}).status_code == 404
    assert holding(match.score_key).get(f"/people/{ben}/").status_code == 404
    assert owner.get(f"/people/{'9' * 30}/").status_code == 404
    for choice in (yan, ben, "", "9" * 30):
        assert post(owner, f"/people/{ben}/", {"action": "merge", "other": choice}).status_code == 422
    assert Person.objects.count() == 4


@pytest.fixture
def swapped(group):
    """Ben's column was given to Carl, which can still be undone."""
    stored(group, "Anna Ben")
    match = stored(group, "Ben Dan")
    players.amend(match, new_key(), seat(match, "Ben"), ["Carl"], 0)
    return match


def test_undo_after_a_rename_seats_the_same_person(group, swapped, rename):
    rename("Ben", "Benjamin")
    undo_last(swapped)
    assert (columns(swapped), everyone(group)) == (["Benjamin", "Dan"], ["Anna", "Benjamin", "Dan"])


def test_undo_after_a_merge_seats_the_merged_person(group, swapped, merge):
    stored(group, "Anna Benjamin")
    merge("Ben", into="Benjamin")
    undo_last(swapped)
    assert (columns(swapped), everyone(group)) == (["Benjamin", "Dan"], ["Anna", "Benjamin", "Dan"])


def test_an_undo_that_would_seat_one_person_twice_is_retired(swapped, merge):
    assert merge("Ben", into="Dan").status_code == 302
    assert next_to_undo(swapped) is None


def test_undo_still_takes_back_the_joining_of_someone_since_renamed(group, rename):
    match = stored(group, "Anna Ben")
    players.join(match, new_key(), ["Eve"], 0)
    rename("Eve", "Evelyn")
    undo_last(match)
    assert (columns(match), everyone(group)) == (["Anna", "Ben"], ["Anna", "Ben"])


def test_a_name_stays_text_on_every_page(owner, group):
    stored(group, ["<i>Al</i>", "<i>Bo</i>", "<i>Cy</i>", "<i>Di</i>"], [(500, 0, 0, 0)])
    theirs = f"/people/{person(group, '<i>Al</i>').pk}/"
    for page in ("/history/", "/leaderboard/", "/people/", theirs, f"{theirs}edit/"):
        text = owner.get(page).text
        assert ("&lt;i&gt;Al" in text, "<i>" in text) == (True, False), page
