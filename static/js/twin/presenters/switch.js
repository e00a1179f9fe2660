// @ts-check
// What a switch of method would do, under each reading of the deals so far.
import { reconciled, under } from "../../rules/changing.js";
import { same } from "../../rules/collections.js";
import { Flag } from "../../rules/deals.js";
import { joined, say } from "../../rules/messages.js";
import { Scored } from "../../rules/scored.js";
import { fairStarts } from "../../rules/seating.js";
import { Format, otherMethod } from "../../rules/settings.js";
import { winnersField } from "../forms/told.js";
import { switchTo, wouldScore } from "../text/house-rules.js";
import { result } from "../text/results.js";
import { inALine } from "./standings.js";

/** @typedef {import("../../rules/house-rules.js").Changes} Changes */

/**
 * @param {Scored} scored
 * @param {Changes} asked
 * @param {boolean} rescore
 */
function reading(scored, asked, rescore) {
  const sheet = under(scored.sheet, { ...reconciled(scored.sheet.rules, asked), rescoreHands: rescore });
  // With the starting scores that the next question will propose.
  const starts = Object.keys(asked).length ? fairStarts(sheet) : new Map();
  const seats = sheet.seats.map((seat) => seat.with({ startingScore: starts.get(seat.id) ?? seat.startingScore }));
  const after = new Scored(sheet.with({ seats }));
  const warnings = [];
  if (after.outcome.finished && !sheet.abandoned) {
    warnings.push(say(scored.over ? "switch_stays_over" : "ends_the_match", { result: result(after) }));
  } else if (scored.over && !after.over) warnings.push(say("switch_reopens"));
  const count = after.outcome.flagged(Flag.CANNOT_RESCORE).length;
  if (count) warnings.push(say(sheet.rules.lowestWins ? "switch_only_sums" : "switch_nobody_out", { count }));
  return {
    standings: inALine(after, 12),
    warnings: joined(warnings),
    winners: winnersField(after.outcome.winners),
    totals: after.outcome.standings.map(({ seat, total }) => [seat.id, total]),
  };
}

/**
 * @param {Scored} scored
 * @param {Changes} asked
 */
export function switchContext(scored, asked) {
  const { rules, deals, seats } = scored.sheet;
  const mixed = deals.some((deal) => deal.method !== rules.method);
  const [asWritten, rescored] = [reading(scored, asked, false), reading(scored, asked, true)];
  return {
    asked,
    switchTitle: switchTo(otherMethod(rules.method)),
    otherMethod: wouldScore(otherMethod(rules.method)),
    endsKnockout: rules.format === Format.KNOCKOUT,
    isCrowded: seats.length > 6,
    deals: deals.length,
    asWritten,
    rescored,
    areAlike: same(asWritten.totals, rescored.totals) && asWritten.winners === rescored.winners,
    // Deals of the other method can be read the other way without switching back and forth.
    reread: mixed ? reading(scored, {}, !rules.rescore) : null,
    rescoring: rules.rescore,
  };
}
