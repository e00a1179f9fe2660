"""A program written against release 1.0, through its routes and their fields. Never adapt it to later code.

It plays a season that writes every kind of log line, and notes each answer and the match that it left.
"""

import re
from itertools import count

from django.test import Client

from scoresheet import access, scoring
from scoresheet.models import Match
from scoresheet.services.undo import next_to_undo

WORDS = "Anna Annie Ben Benny Cara Dan Eve Evie Finn Gus Hal Ivy Jo Final Close Renamed many"


def state_of(match):
    match.refresh_from_db()
    scored = scoring.score(match)
    sheet, people = scored.sheet, {each.pk: each.people.all() for each in match.players.all()}
    rules = sheet.rules
    not_as_usual = [
        key for key in rules.chosen if key in rules.settings and rules[key] != rules.settings[key].default
    ]
    return {
        "standings": ", ".join(f"{line.seat.name} {line.total}" for line in scored.outcome.standings),
        "seats": ", ".join(
            f"{'+'.join(sorted(map(str, people[seat.id])))} from {seat.starting_score}"
            + " left" * seat.left
            + " resting" * seat.sitting_out
            for seat in sheet.seats
        ),
        "state": " ".join([match.state, *(seat.name for seat in scored.outcome.winners)]),
        "deals": len(sheet.deals),
        "dealer": sheet.names.get(scored.next_dealer),
        "rules": " ".join([rules.edition.key, *(f"{key}={rules[key]}" for key in sorted(not_as_usual))]),
        "details": [match.title, match.note, bool(match.binned_at)],
    }


class Scorer:
    """`noted` gets a line for each request: what was asked, the status, and the match after it."""

    def __init__(self, group, **headers):
        self.client = Client(headers=headers)
        self.client.cookies[access.HOUSEHOLDS_COOKIE] = group.key
        self.group, self.match, self.noted = group, None, []
        self._tokens = (f"token-{group.pk}-{number:04}" for number in count())

    def note(self, what, response):
        is_json = response.status_code >= 400 and "json" in response.get("Content-Type", "")
        answer = [response.status_code, *([response.json()["kind"]] if is_json else [])]
        self.noted.append({"asked": what, "answer": answer, **state_of(self.match)})
        return response

    def post(self, path, script=True, **fields):
        url = path if path.startswith("/") else self.match.get_absolute_url() + path
        headers = {"HX-Request": "true"} if script else {}
        response = self.client.post(url, {"token": next(self._tokens), **fields}, headers=headers)
        if started := re.fullmatch(r"/m/(\w+)/", response.get("Location", "")):
            self.match = Match.objects.get(uid=started[1])
        return self.note(f"{re.sub(r'/[0-9]+', '/id', path)} {fields.get('do', '')}".strip(), response)

    def start(self, names, **fields):
        usual = {"scoringMode": "winnerCollects", "targetScore": "", "edition": "classic", "format": "match"}
        started = self.post("/start", False, player=names.split(), reset="on", **usual | fields)
        assert started.status_code == 302, started.content.decode()

    def seat(self, name):
        return self.match.players.get(name=name, voided=False).pk

    def entries(self, out, held, prefix="entry"):
        return {"out": self.seat(out)} | {f"{prefix}-{self.seat(name)}": each for name, each in held.items()}

    def deal(self, out, held, **fields):
        return self.post("deals", **self.entries(out, held), **fields)

    def player(self, who, **fields):
        return self.post(f"players/{self.seat(who)}", **fields)

    def person(self, who, **fields):
        return self.post(f"/people/{self.group.people.get(name=who).pk}/", False, **fields)

    def undo(self):
        return self.post("undo", change=next_to_undo(self.match).pk)


def corrections_and_waiting_deals(at):
    at.start("Anna Ben Cara Dan")
    at.post("end")  # nobody to crown yet
    at.deal("Anna", {"Anna": 87}, token="first-deal", after="", method="winnerCollects")
    at.deal("Anna", {"Anna": 87}, token="first-deal", after="", method="winnerCollects")
    at.deal("Cara", {"Anna": "cards:wild,7", "Ben": "cards:skip", "Dan": 12}, token="second-deal")
    at.deal("Ben", {"Ben": 40}, after="first-deal")  # another phone was first
    at.deal("Ben", {"Ben": 40}, rules="other")
    at.deal("Ben", {"Ben": "many"})
    at.deal("Ben", {"Ben": 40}, token="waiting-deal", after="second-deal")
    at.deal("Ben", {"Ben": 45}, token="waiting-deal", after="second-deal", edits=1)
    at.deal("Dan", {"Dan": 9}, token="dropped-deal")
    at.post("deals", token="dropped-deal", withdraw="1")
    at.deal("Dan", {"Dan": 9}, token="dropped-deal", edits=1)
    at.post("deals/first-deal", **at.entries("Anna", {"Anna": 123}))
    at.post("deals/first-deal", seen="other", **at.entries("Anna", {"Anna": 5}))
    at.post("deals/second-deal/remove")
    at.post("deals/second-deal", **at.entries("Cara", {"Cara": 132}))  # puts it back
    at.post("form", False, **at.entries("Dan", {"Anna": 0, "Ben": 0, "Cara": 0, "Dan": 60}, "points"))
    at.post(
        "deals/waiting-deal",
        False,
        **at.entries("Ben", {"Anna": 0, "Ben": 50, "Cara": 0, "Dan": 0}, "points"),
    )
    at.undo()
    at.post("undo", change=1_000_000)
    at.post("rules", wildValue=40, stacking="True")
    at.post("rules", targetScore=7)
    at.post("details/", False, title="Final", note="Close", started_at="2026-03-01T20:00", zone="UTC")
    at.post("share/replace", False, kind="watch")
    at.post("share/replace", False, kind="score")
    at.deal("Anna", {"Anna": 400})
    at.deal("Ben", {"Ben": 1})  # the match is over
    at.deal("Ben", {"Ben": 1}, play_on="1")
    at.post("end")
    at.post("play-on")
    at.post("abandon")
    at.post("bin/", False)
    at.post("restore/", False)


def comings_goings_and_a_switch(at):
    at.start("Anna Ben Cara")
    at.deal("Anna", {"Ben": 34, "Cara": 51})
    at.post("players/new", name="Anna", starting_score=0)
    at.post("players/new", name="Eve", starting_score=20)
    at.player("Ben", do="sit")
    at.player("Ben", do="play")
    at.player("Cara", do="sit")
    at.player("Eve", do="deal")
    at.deal("Eve", {"Anna": 19, "Ben": 60})
    at.player("Eve", do="up")
    at.player("Anna", do="down")
    at.player("Eve", name="Finn", was_name="Eve", starting_score=25, was_start=20)
    at.player("Cara", name="Gus", was_name="Cara", starting_score=0, was_start=0)
    at.player("Ben", do="leave")
    at.player("Ben", do="return")
    at.post("rules", scoringMode="ownHandCounts")  # asks how to read the deals
    at.post("rules", scoringMode="ownHandCounts", rescoreHands="True")  # asks where Finn starts
    at.post("rules", scoringMode="ownHandCounts", rescoreHands="True", **{f"start-{at.seat('Finn')}": 30})
    at.deal("Gus", {"Anna": 5, "Ben": 6, "Finn": 7})
    at.post("players/new", name="Hal", starting_score=0)
    at.undo()
    at.post("rules", edition="flip")


def teams(at):
    at.start("Anna Ben Cara Dan", in_teams="on", team=list("ABAB"), edition="flip")
    at.deal("Anna & Cara", {"Ben & Dan": "cards:skipEveryone,5"})
    at.post("players/new", name=["Ivy", "Jo"], starting_score=10)
    at.player("Ben & Dan", name=["Ben", "Evie"], was_name=["Ben", "Dan"], starting_score=0, was_start=0)
    at.player("Ivy & Jo", name=["Jo", "Ivy"], was_name=["Ivy", "Jo"], starting_score=10, was_start=10)
    at.deal("Ben & Evie", {"Ben & Evie": 510})
    at.post("rematch", False)
    at.deal("Ben & Evie", {"Ben & Evie": 3})
    at.post("afresh", False)


def knockout(at):
    at.start("Anna Ben Cara", scoringMode="ownHandCounts", format="knockout", targetScore=100)
    at.deal("Anna", {"Ben": 110, "Cara": 30})
    at.deal("Anna", {"Cara": 20}, token="missed-deal")
    ben = at.seat("Ben")
    at.post("rules", targetScore=200)  # asks whether Ben comes back
    at.post("rules", targetScore=200, **{f"back-{ben}": "in", f"hand-{ben}-missed-deal": 95})
    at.post("rules", targetScore=300, **{f"back-{ben}": "in"})
    at.deal("Anna", {"Ben": 100, "Cara": 10})
    at.deal("Cara", {"Anna": 10})
    at.post("rules", targetScore=500, **{f"back-{ben}": "out"})


def other_editions_and_formats(at):
    at.start("Anna Benny Cara", edition="noMercyBoxed")
    at.deal("Anna", {"Benny": "mercy", "Cara": 40})
    at.start("Anna Ben", edition="noMercy", format="openEnded")
    at.deal("Ben", {"Anna": "cards:9"})
    at.start("Cara Dan", edition="classic112", format="oneAndDone")
    at.deal("Dan", {})
    at.start("Anna Ben")
    at.deal("Anna", {"Anna": 50})
    at.deal("Ben", {"Ben": 50})
    at.post("end")  # a tie


def renamed_people(at):
    """Undo entries that were written before this name people who now have other names."""
    at.person("Anna", action="rename", name="Ben")
    at.person("Anna", action="rename", name="Annie")
    at.person("Cara", action="rename", name="Renamed")
    at.person("Ben", action="merge", other=at.group.people.get(name="Benny").pk)
    at.person("Dan", action="hide")
    at.person("Dan", action="show")


SEASON = [
    corrections_and_waiting_deals,
    comings_goings_and_a_switch,
    teams,
    knockout,
    other_editions_and_formats,
    renamed_people,
]


def play_season(scorer):
    for evening in SEASON:
        evening(scorer)
    return scorer.noted


def undo_everything(scorer, match):
    scorer.match, scorer.noted = match, []
    while next_to_undo(match) and scorer.undo().status_code == 200:
        pass
    return scorer.noted
