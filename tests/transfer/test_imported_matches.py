"""A match knows that it came from a file, also if it came before Cardzo kept note of that."""

from importlib import import_module

from django.apps import apps
from django.utils.html import strip_tags

from scoresheet.models import Group, Match, new_key
from scoresheet.review.leaderboard import leaderboard
from scoresheet.rules import HouseRules
from scoresheet.services.deals import withdraw_deal
from scoresheet.services.exporting import household_of
from scoresheet.services.importing import import_household
from scoresheet.services.starting import start_match

from ..evenings import from_pad, send
from .pages import bring_in
from .test_match_file import EVENING


def started(group):
    return start_match(group, new_key(), [["Anna"], ["Ben"]], HouseRules())


def test_imports_are_marked_and_the_upgrade_finds_the_same_ones(owner, group):
    played = started(group)
    withdraw_deal(played, "never-got-through")
    send(owner, played, "deals", from_pad(played, "Anna", Anna=40))
    [copy] = import_household(Group.objects.create(), household_of(group))
    fresh = started(group)
    bring_in(owner, EVENING)
    from_file = group.matches.latest("id")
    expected = {played.pk: False, fresh.pk: False, copy.pk: True, from_file.pk: True}
    assert dict(Match.objects.values_list("pk", "imported")) == expected

    Match.objects.update(imported=False)
    import_module("scoresheet.migrations.0003_imported").mark_imported(apps, None)
    assert dict(Match.objects.values_list("pk", "imported")) == expected


def test_final_scores_count_for_the_win_and_for_no_record_about_a_deal(owner, group):
    totals = {
        "cardzo": 1,
        "settings": {"format": "openEnded"},
        "players": [{"name": "Mum"}, {"name": "Dad"}],
        "deals": [{"method": "ownHandCounts", "entries": {"Mum": 512, "Dad": 340}}],
        "endedEarly": True,
        "finalScores": True,
    }
    bring_in(owner, totals)
    board, match = leaderboard(group), group.matches.get()
    careers = [(each.person.name, each.career.wins, each.career.deals) for each in board.places]
    assert (careers, board.worst_hand, board.biggest_haul) == ([("Mum", 1, 0), ("Dad", 0, 0)], [], [])
    story = owner.get(f"{match.get_absolute_url()}story/").text
    assert ("final scores only" in story, "Biggest deal" in story) == (True, False)
    assert owner.get(f"{match.get_absolute_url()}export.json").json()["finalScores"] is True


def test_final_scores_are_not_shown_as_a_deal(owner, group):
    bring_in(owner, "Date,Mum,Dad,Winner\n2020-01-05,512,340,Mum\n2020-02-15,410,530,Dad\n")
    url = group.matches.earliest("pk").get_absolute_url()
    page = owner.get(url).text
    assert "Only the final scores were kept. The highest total wins." in strip_tags(page)
    assert "Final</a></th><td><b>512</b></td><td><b>340</b></td>" in page
    assert "as written" not in page
    story = owner.get(f"{url}story/").text
    assert ("512" in story, "Deals won" in story, "Every deal" in story) == (True, False, False)
