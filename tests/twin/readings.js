// @ts-check
// All that the twin makes of a match, part for part as readings.py has it.
import * as absences from "../../static/js/rules/absences.js";
import { Adjustment, AdjustmentRow } from "../../static/js/rules/adjustments.js";
import * as changing from "../../static/js/rules/changing.js";
import * as checks from "../../static/js/rules/checks.js";
import { mapValues } from "../../static/js/rules/collections.js";
import { alike, Deal } from "../../static/js/rules/deals.js";
import { highlights } from "../../static/js/rules/highlights.js";
import { HouseRules } from "../../static/js/rules/house-rules.js";
import { Scored } from "../../static/js/rules/scored.js";
import * as seating from "../../static/js/rules/seating.js";
import { Seat, Sheet } from "../../static/js/rules/sheet.js";
import * as story from "../../static/js/rules/story.js";
import { dealInBrief, dealInWords } from "../../static/js/twin/text/deals.js";
import { result, whyItEnded } from "../../static/js/twin/text/results.js";
import { ruleLine } from "../../static/js/twin/text/rules.js";
import { plain, tried } from "./plain.js";

/**
 * @typedef {import("../../static/js/rules/adjustments.js").AdjustmentFacts} AdjustmentFacts
 * @typedef {import("../../static/js/rules/sheet.js").SeatFacts} SeatFacts
 * @typedef {import("../../static/js/rules/deals.js").DealFacts} DealFacts with lists for its Set and Map
 * @typedef {import("../../static/js/rules/house-rules.js").Changes} Changes
 * @typedef {{ seats: SeatFacts[], deals: DealFacts[], adjustments: AdjustmentFacts[] }} Played
 * @typedef {Omit<Played, "seats"> & { seats: SeatFacts[][], changes: Changes[], starts: number[] }} Tries
 */

/** @param {SeatFacts[]} seats */
const seatsOf = (seats) => seats.map((seat) => new Seat(seat));
/** @param {DealFacts} deal */
const dealOf = (deal) => new Deal({ ...deal, dealtIn: new Set(deal.dealtIn), entries: new Map(deal.entries) });

/** @param {(Played & { settings: Changes, tries: Tries })[]} matches */
export default (matches) =>
  matches.map((match) => {
    const sheet = new Sheet({
      ...match,
      rules: HouseRules.checked(match.settings),
      seats: seatsOf(match.seats),
      deals: match.deals.map(dealOf),
      adjustments: match.adjustments.map((each) => new Adjustment(each)),
    });
    checks.checkSheet(sheet);
    const scored = new Scored(sheet);
    const parts = { ...outcomeOf(scored), ...tableOf(scored), ...storyOf(scored), ...triesOf(scored, match.tries) };
    return Object.fromEntries(Object.entries(parts).map(([name, part]) => [name, plain(part)]));
  });

/** @param {Scored} scored @param {Tries} tries */
function triesOf({ sheet, outcome }, tries) {
  /** @param {Deal} deal */
  function entering(deal) {
    checks.checkEntry(deal, sheet);
    checks.checkNotKnockedOut(deal, outcome, sheet.deals.length);
    const last = sheet.deals[sheet.deals.length - 1] ?? deal;
    return [deal.equals(last), alike(deal, last, sheet.rules), dealInWords(deal, sheet, last)];
  }

  /** @param {Adjustment} adjustment */
  function adjusting(adjustment) {
    checks.checkSheet(sheet.with({ adjustments: [...sheet.adjustments, adjustment] }));
    return [...sheet.adjustments, adjustment.with({ key: "other" })].map((each) => adjustment.equals(each));
  }

  /** @param {Changes} asked */
  function changedBy(asked) {
    const changes = changing.reconciled(sheet.rules, asked);
    Object.assign(changes, changing.keptTarget(sheet, changes));
    const after = changing.under(sheet, changes);
    return [changes, outcomeOf(new Scored(after)), absences.broughtBack(outcome, after)];
  }

  return {
    "tried deals": tries.deals.map((each) => tried(() => entering(dealOf(each)))),
    "tried adjustments": tries.adjustments.map((each) => tried(() => adjusting(new Adjustment(each)))),
    "tried seats": tries.seats.map((each) => tried(() => checks.checkSeats(sheet.with({ seats: seatsOf(each) })))),
    "tried changes": tries.changes.map((each) => tried(() => changedBy(each))),
    "tried starts": tries.starts.map((each) => tried(() => checks.checkStart("Zoe", each, sheet.rules))),
  };
}

/** @param {Scored} scored */
const outcomeOf = ({ outcome }) => ({
  standings: outcome.standings.map((line) => [line.seat, line.total, line.rank, line.knockedOutOn, line.left]),
  winners: outcome.winners,
  ending: outcome.ending,
  "counted deals": outcome.countedDeals,
  flags: outcome.rows.map((row) => row.flags),
  rows: outcome.rows.map((row) => [row.points, row.totals]),
  landings: outcome.rows.map((row) => row.landings),
  adjustments: outcome.adjustments.map((row) => [row.uncounted, row.points, row.moved, row.total]),
  lines: outcome.lines.map((line) => [line.number, line.counted, !(line instanceof AdjustmentRow)]),
});

/** @param {Scored} scored */
function tableOf(scored) {
  const { sheet, outcome } = scored;
  const { rules, seats } = sheet;
  const lift = changing.lift(sheet);
  const beforeLift = Object.fromEntries(Object.keys(lift).map((key) => [key, rules.chosen[key] ?? null]));
  const missed = new Map(seats.map((seat) => [seat, absences.missedDeals(sheet, outcome, seat)]));
  const members = new Map(seats.map((seat) => [seat.id, seat.name.split(" & ")]));
  const filledIn = [...missed].flatMap(([{ id }, rows]) =>
    absences.filledIn(outcome.rows, Object.fromEntries(rows.map((row) => [row.deal.key, new Map([[id, 7]])]))),
  );
  return {
    prices: Object.keys(rules.cards).map((key) => [key, rules.prices[key], rules.copiesInPlay[key]]),
    rules: [rules.deckWorth, rules.backTo, rules.idle],
    "next deal": [scored.over, scored.playing, scored.sittingOut, scored.dealtInNext],
    "next dealer": scored.nextDealer,
    newest: [sheet.lastKey, scored.row(sheet.lastKey), scored.winnerIds],
    "would win": scored.wouldWin,
    here: seats.map(seating.isHere),
    advice: [seating.wantsTwoDecks(sheet, members), seating.unusualAbove(seats.length)],
    "fair starts": [seating.fairStart(sheet, outcome), seating.fairStarts(sheet)],
    "starts on return": seats.map((seat) => seating.startOnReturn(sheet, outcome, seat)),
    missed,
    "stand-ins": outcome.rows.map((row) => absences.standIn(row, sheet)),
    "filled in": filledIn.map((deal) => [deal.key, deal.dealtIn, deal.entries]),
    lift,
    "next match": changing.forNextMatch(rules.changed(lift), beforeLift).chosen,
  };
}

/** @param {Scored} scored */
function storyOf(scored) {
  const { sheet, outcome } = scored;
  return {
    tallies: mapValues(story.tallies(sheet, outcome), (each) => [each.deals, each.dealsWon, each.haul, each.hand]),
    spans: mapValues(story.spans(outcome), (span) => [span.first, span.last]),
    leads: story.leadsTaken(sheet, outcome),
    highlights: highlights(sheet, outcome).map((each) => [each.feat, each.amount, each.seats]),
    "rule line": ruleLine(sheet.rules),
    result: result(scored),
    why: scored.over ? [false, true].map((final) => whyItEnded(scored, final).join(" ")) : [],
    "deals in brief": sheet.deals.map((deal) => dealInBrief(deal, sheet)),
  };
}
