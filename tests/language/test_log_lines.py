"""Every kind of log line, news and Undo label is stored without words, and read in the reader's."""

import pytest

from scoresheet import access
from scoresheet.models import Change
from scoresheet.text import events, news
from tests.promises import program

from .reader import Reader

pytestmark = pytest.mark.usefixtures("made_up_language")


def after_the_end(at):
    at.start("Anna Ben Cara", targetScore=200)
    at.deal("Anna", {"Anna": 150}, token="early-deal")
    at.deal("Ben", {"Ben": 190}, token="middle-deal")
    at.deal("Ben", {"Ben": 20})
    at.post("players/new", name="Eve", starting_score=0)
    at.player("Cara", do="leave")
    at.player("Cara", do="return")
    at.post("deals/early-deal", **at.entries("Anna", {"Anna": 250}))
    at.undo()
    at.post("deals/middle-deal", **at.entries("Ben", {"Ben": 5}))
    at.player("Anna", do="leave")


def rare_deals(at):
    at.start("Anna Ben Cara", format="openEnded")
    at.deal("Anna", {"Anna": 900})
    at.deal("Cara", {"Cara": 900})
    at.post("rules", decks=2)
    at.deal("Ben", {"Anna": "cards:" + "wild," * 5, "Cara": "cards:1"})
    at.post("rules", decks=1)
    at.post("rules", scoringMode="ownHandCounts", rescoreHands="True")
    at.deal("Anna", {"Anna": 5}, method="winnerCollects")
    at.post("afresh", False)
    at.start("Anna Ben", format="oneAndDone")
    at.post("players/new", name="Eve", starting_score=0)


def back_from_a_knockout(at):
    at.start("Anna Ben Cara", scoringMode="ownHandCounts", format="knockout", targetScore=100)
    at.deal("Anna", {"Ben": 110, "Cara": 30}, token="wrong-deal")
    at.deal("Anna", {"Cara": 20})
    at.post("deals/wrong-deal", **at.entries("Anna", {"Ben": 11, "Cara": 30}))
    at.post("rules", scoringMode="winnerCollects", rescoreHands="False")


def penalties_and_landings(at):
    def give(name, points, kind="penalty", path="adjustments", **fields):
        seat = at.match.players.get(name=name).pk
        at.post(path, kind=kind, seat=seat, points=points, **fields)

    at.start("Anna Ben Cara", scoringMode="ownHandCounts", targetScore=100, exactTarget="halves")
    give("Anna", 5, "bonus", note="Close")
    give("Anna", 6, path=(first := f"adjustments/{at.match.adjustments.get().key}"))
    at.post(first, do="remove")
    at.deal("Anna", {"Ben": 100, "Cara": 30})
    at.deal("Anna", {"Ben": 1, "Cara": 1})
    give("Cara", 90)
    at.post("rules", exactTarget="resets")
    at.post("rules", exactTarget="ends")
    give("Ben", 5)


def kinds_in(value):
    if isinstance(value, dict):
        return {value.get("kind"), *kinds_in(list(value.values()))}
    return {kind for each in value for kind in kinds_in(each)} if isinstance(value, list) else set()


def test_every_answer_and_log_line_of_a_season_in_all_editions_and_formats(group):
    scorer = program.Scorer(group)
    scorer.client = reader = Reader(program.WORDS, {access.HOUSEHOLDS_COOKIE: group.key})
    for evening in (after_the_end, rare_deals, back_from_a_knockout, penalties_and_landings, *program.SEASON):
        evening(scorer)
    for match in group.matches.all():
        program.undo_everything(scorer, match)
        reader.get(f"{match.get_absolute_url()}log")
    stored = list(Change.objects.values_list("event", flat=True))
    # What was stored as a sentence is shown as it was stored.
    assert (events.KINDS | news.KINDS) - kinds_in(stored) == {"written"}
    assert str(stored).isascii()
    reader.assert_all_was_translated()
