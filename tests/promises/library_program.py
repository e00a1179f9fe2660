"""A program written against release 1.0, through its functions and other routes. Never adapt it either."""

import html
import io
import json
import re
from dataclasses import replace

from django.core.management import call_command

from scoresheet import scoring, wording
from scoresheet.models import Group, Match, new_key
from scoresheet.review import history, leaderboard, profile, race_chart, telling
from scoresheet.rules import Deal, HouseRules, Method, Refused, replay
from scoresheet.services import (
    corrections,
    deals,
    details,
    ending,
    exporting,
    house_rules,
    importing,
    links,
    people,
    players,
    starting,
    summaries,
    undo,
    writing,
)
from scoresheet.services.questions import AskReading
from scoresheet.transfer import csv_export, json_export, reading, report

SHEET = "Anna,Ben\n300,0\n0,96\n234,0\n"


def refusal(call, *arguments, **options):
    try:
        call(*arguments, **options)
    except Refused as refused:
        return [type(refused).__name__, getattr(refused, "kind", ""), bool(str(refused))]


def with_functions(group):
    rules = HouseRules.checked({"targetScore": 200})
    match = starting.start_match(group, new_key(), [["Anna"], ["Ben"], ["Cara"]], rules)
    anna, ben, cara = seats = [seat.id for seat in scoring.score(match).sheet.seats]
    deal = Deal(
        Method.WINNER_COLLECTS, anna, frozenset(seats), {ben: 30, cara: ("wild", "7")}, key="deal-one"
    )

    @writing.write
    def retitle(match, scored, title):
        return writing.Edit({"match": {"title": title}}, "A title of my own.", "my title")

    changes = [
        deals.add_deal(match, deal, after=""),
        corrections.correct_deal(match, new_key(), replace(deal, entries={ben: 31, cara: 57})),
        players.join(match, new_key(), ["Dan"], starting_score=5),
        players.amend(match, new_key(), ben, ["Finn"], None),
        players.set_sitting_out(match, new_key(), cara, True),
        players.set_dealer(match, new_key(), seat_id=anna),
        players.move(match, new_key(), anna, 1),
        players.set_left(match, new_key(), cara, left=True),
        house_rules.change_rules(match, new_key(), {"wildValue": 40}),
        links.replace_link(match, new_key(), "watch"),
        details.set_details(match, new_key(), {"note": "Close"}),
        retitle(match, new_key(), "Mine"),
        undo.undo(match, new_key(), undo.next_to_undo(match).pk),
        ending.end_now(match, new_key()),
    ]
    scored, person = scoring.score(match), group.people.get(name="Anna")
    people.rename_person(person, new_key(), "Annie")
    match.refresh_from_db()
    record = exporting.record_of(match)
    copy = reading.read(json_export.household_text(exporting.household_of(group)).encode()).content
    [imported] = importing.import_household(Group.objects.create(), copy)
    return {
        "changes": [[bool(each.text), bool(each.news), bool(each.name), each.undoable] for each in changes],
        "own line": [changes[-3].text, changes[-3].name],
        "stored first line": match.changes.order_by("id")[0].text,
        "refusals": [
            refusal(deals.add_deal, match, replace(deal, key="deal-two")),
            refusal(undo.undo, match, new_key(), 0),
            refusal(HouseRules.checked, {"targetScore": "many"}),
        ],
        "asks": _asks(match),
        "words": [wording.result(scored), wording.deal_in_words(scored.sheet.deals[0], scored.sheet)],
        "summary": [[line["name"], line["total"]] for line in match.summary["standings"]],
        "report": report.as_json(scored.sheet),
        "imported": sorted(replay(scoring.score(imported).sheet).totals.values()),
        "csv": csv_export.csv_bytes(record).decode().splitlines()[:2],
        "history": len(history.page_of([group], history.Wanted()).matches),
        "review": [
            bool(leaderboard.leaderboard(group)),
            bool(profile.profile(person, [])),
            bool(race_chart.race_chart(scored)),
            "Anna" in telling.chat_text(match, scored),
            [len(line) for line in (*telling.standings(scored), *list(telling.facts(scored))[:1])],
        ],
        "rebuilt": summaries.rebuild_summaries()[1],
        "rematch": [each.name for each in starting.rematch(match, new_key()).players.order_by("seat")],
    }


def _asks(match):
    try:
        house_rules.change_rules(match, new_key(), {"scoringMode": "ownHandCounts"})
    except AskReading as ask:
        return dict(ask.asked)


def with_commands(folder):
    (sheet := folder / "sheet.csv").write_text(SHEET)
    call_command(
        "score", sheet, "--json", "--per-deal", "--set", "targetScore=300", stdout=(out := io.StringIO())
    )
    return json.loads(out.getvalue())


def with_the_other_routes(scorer):
    """The status of each, and the type of what it sends."""
    client, group, answers = scorer.client, scorer.group, {}

    def ask(name, response):
        answers[name] = [response.status_code, response["Content-Type"].partition(";")[0]]
        return response

    def post(path, **fields):
        return client.post(path, {"token": new_key(), **fields})

    preview = ask("import", post("/import/", text=SHEET)).content.decode()
    hidden = re.findall(r'<input type="hidden" name="(\w+)" value="([^"]*)"', preview)
    ask("confirm", post("/import/", confirm="", **{name: html.unescape(value) for name, value in hidden}))
    match = group.matches.get()
    url, person, key = match.get_absolute_url(), group.people.first().pk, match.deals.first().key
    of_match = "menu form rules method players players/new log story/ print/ details/ our-rules share screen"
    for path in ["", "poll", "export.json", "export.csv", *of_match.split()]:
        ask(f"match/{path}", client.get(url + path))
    ask("seen poll", client.get(f"{url}poll", {"seen": match.revision}, headers={"HX-Request": "true"}))
    answers["deal"] = sorted(client.get(f"{url}deals/{key}", headers={"HX-Request": "true"}).json())
    pages = "history/ bin/ leaderboard/ people/ import/ paste household offline healthz manifest.webmanifest"
    for path in ["", "service-worker.js", "history/?state=finished&edition=classic&page=1", *pages.split()]:
        ask(f"/{path}", client.get(f"/{path}"))
    ask("person", client.get(f"/people/{person}/"))
    ask("chosen household", client.get("/leaderboard/", {"household": group.pk}))
    ask("household file", client.get(f"/households/{group.pk}/export.json"))
    ask("join", client.get(f"/join/{match.watch_key}"))
    ask("paste", post("/paste", link=f"http://table.test/join/{match.score_key}"))
    ask("add a name", post("/start", name="Eve", add=""))
    ask("toggle a name", post("/start", player=["Eve"], toggle="Anna"))
    ask("bin", post(f"{url}bin/"))
    ask("confirm delete", client.get(f"{url}delete/"))
    ask("delete", post("/bin/delete/", match=match.uid))
    ask("replace the household's link", post("/household", household=group.pk))
    answers["left"] = [Match.objects.filter(group=group).count(), Group.objects.filter(key=group.key).count()]
    return answers
