"""All that the rules and their words make of a match, as JSON. readings.js asks the twin the same."""

from collections.abc import Mapping
from dataclasses import replace

from scoresheet import rules
from scoresheet.rules import absences, changing, checks, deals, seating, story
from scoresheet.rules.highlights import highlights
from scoresheet.rules.messages import Message
from scoresheet.scoring import Scored
from scoresheet.text import deals as deal_words
from scoresheet.text import results, say
from scoresheet.text.rules import rule_line


def _seat(facts):
    names = ("id", "name", "startingScore", "left", "sittingOut", "stayedOut", "playsNext")
    return rules.Seat(*(facts[name] for name in names))


def _deal(facts):
    entries = {seat: tuple(entry) if isinstance(entry, list) else entry for seat, entry in facts["entries"]}
    method, dealt_in = rules.Method(facts["method"]), frozenset(facts["dealtIn"])
    return rules.Deal(method, facts["out"], dealt_in, entries, facts["dealer"], facts["key"])


def _adjustment(facts):
    return rules.Adjustment(*(facts[name] for name in ("seat", "kind", "points", "afterDeal", "note")))


def plain(value):
    """A dict becomes pairs, so its order is compared too. A seat goes by its id, and a row by its number."""
    if value is None or isinstance(value, int | float):
        return value
    if isinstance(value, str):
        return str(say(value))
    if isinstance(value, rules.Seat | rules.Row):
        return value.id if isinstance(value, rules.Seat) else value.number
    if isinstance(value, set | frozenset):
        return sorted(value, key=str)
    return [plain(each) for each in (value.items() if isinstance(value, Mapping) else value)]


class Reader:
    """Keeps the code of every sentence in a refusal, to show which were reached."""

    def __init__(self):
        self.codes = set()

    def tried(self, attempt, *arguments):
        try:
            return attempt(*arguments)
        except rules.Refused as refusal:
            self._note(refusal.message)
            return ["refused", refusal.code, say(refusal), refusal.seat]

    def _note(self, message):
        if isinstance(message, Message):
            self.codes.add(message.code)
            for value in message.values.values():
                self._note(value)

    def read(self, match):
        sheet = rules.Sheet(
            rules.HouseRules.checked(match["settings"]),
            tuple(map(_seat, match["seats"])),
            tuple(map(_deal, match["deals"])),
            match["endedEarly"],
            match["abandoned"],
            match["dealer"],
            tuple(map(_adjustment, match["adjustments"])),
        )
        rules.check_sheet(sheet)
        scored = Scored(sheet)
        parts = _outcome(scored) | _table(scored) | _story(scored) | self._tries(scored, match["tries"])
        return {name: plain(part) for name, part in parts.items()}

    def _tries(self, scored, tries):
        sheet, outcome, tried = scored.sheet, scored.outcome, self.tried

        def entering(deal):
            rules.check_entry(deal, sheet)
            checks.check_not_knocked_out(deal, outcome, len(sheet.deals))
            last = sheet.deals[-1] if sheet.deals else deal
            return [
                deal == last,
                deals.alike(deal, last, sheet.rules),
                deal_words.deal_in_words(deal, sheet, last),
            ]

        def adjusting(adjustment):
            rules.check_sheet(replace(sheet, adjustments=(*sheet.adjustments, adjustment)))
            return [adjustment == each for each in (*sheet.adjustments, replace(adjustment, key="other"))]

        def changed_by(asked):
            changes = changing.reconciled(sheet.rules, asked)
            changes |= changing.kept_target(sheet, changes)
            after = changing.under(sheet, changes)
            return [changes, _outcome(Scored(after)), absences.brought_back(outcome, after)]

        return {
            "tried deals": [tried(entering, _deal(each)) for each in tries["deals"]],
            "tried adjustments": [tried(adjusting, _adjustment(each)) for each in tries["adjustments"]],
            "tried seats": [
                tried(checks.check_seats, replace(sheet, seats=tuple(map(_seat, each))))
                for each in tries["seats"]
            ],
            "tried changes": [tried(changed_by, each) for each in tries["changes"]],
            "tried starts": [tried(checks.check_start, "Zoe", each, sheet.rules) for each in tries["starts"]],
        }


def _outcome(scored):
    outcome = scored.outcome
    return {
        "standings": [
            [line.seat, line.total, line.rank, line.knocked_out_on, line.left] for line in outcome.standings
        ],
        "winners": outcome.winners,
        "ending": outcome.ending,
        "counted deals": outcome.counted_deals,
        "flags": [row.flags for row in outcome.rows],
        "rows": [[row.points, row.totals] for row in outcome.rows],
        "landings": [row.landings for row in outcome.rows],
        "adjustments": [[row.uncounted, row.points, row.moved, row.total] for row in outcome.adjustments],
        "lines": [[line.number, line.counted, isinstance(line, rules.Row)] for line in outcome.lines],
    }


def _table(scored):
    sheet, outcome, house_rules = scored.sheet, scored.outcome, scored.sheet.rules
    lift = changing.lift(sheet)
    before_lift = {key: house_rules.chosen.get(key) for key in lift}
    missed = {seat: absences.missed_deals(sheet, outcome, seat) for seat in sheet.seats}
    members = {seat.id: seat.name.split(" & ") for seat in sheet.seats}
    return {
        "prices": [
            [key, house_rules.prices[key], house_rules.copies_in_play.get(key)] for key in house_rules.cards
        ],
        "rules": [house_rules.deck_worth, house_rules.back_to, house_rules.idle],
        "next deal": [scored.over, scored.playing, scored.sitting_out, scored.dealt_in_next],
        "next dealer": scored.next_dealer,
        "newest": [sheet.last_key, scored.row(sheet.last_key), scored.winner_ids],
        "would win": scored.would_win,
        "here": [seating.is_here(seat) for seat in sheet.seats],
        "advice": [seating.wants_two_decks(sheet, members), seating.unusual_above(len(sheet.seats))],
        "fair starts": [seating.fair_start(sheet, outcome), seating.fair_starts(sheet)],
        "starts on return": [seating.start_on_return(sheet, outcome, seat) for seat in sheet.seats],
        "missed": missed,
        "stand-ins": [absences.stand_in(row, sheet) for row in outcome.rows],
        "filled in": [
            [deal.key, deal.dealt_in, deal.entries]
            for seat, rows in missed.items()
            for deal in absences.filled_in(outcome.rows, {row.deal.key: {seat.id: 7} for row in rows})
        ],
        "lift": lift,
        "next match": changing.for_next_match(house_rules.changed(lift), before_lift).chosen,
    }


def _story(scored):
    sheet, outcome = scored.sheet, scored.outcome
    tallies, spans = story.tallies(sheet, outcome), story.spans(outcome)
    return {
        "tallies": {
            seat: [each.deals, each.deals_won, each.haul, each.hand] for seat, each in tallies.items()
        },
        "spans": {seat: [span.start, span.stop - 1] for seat, span in spans.items()},
        "leads": story.leads_taken(sheet, outcome),
        "highlights": [[each.feat, each.amount, each.seats] for each in highlights(sheet, outcome)],
        "rule line": rule_line(sheet.rules),
        "result": results.result(scored),
        "why": [results.why_it_ended(scored, final) for final in (False, True) if scored.over],
        "deals in brief": [deal_words.deal_in_brief(deal, sheet) for deal in sheet.deals],
    }
