// @ts-check
// Who wins, and why the match ended.

import { at } from "../../rules/collections.js";
import { words } from "../../rules/declared.js";
import { say } from "../../rules/messages.js";
import { Ending } from "../../rules/replay.js";
import { subject } from "./names.js";

/** @typedef {import("../../rules/scored.js").Scored} Scored */

/** By the stored state of a match. */
export const states = () => words().states;

/** @param {Scored} scored */
export const result = ({ sheet, outcome }) => (sheet.abandoned ? say("match_abandoned") : whoWins(outcome.winners));

/** @param {import("../../rules/sheet.js").Seat[]} winners */
export const whoWins = (winners) => namesWin(winners.map((seat) => seat.name));

/** @param {string[]} names */
export function namesWin(names) {
  if (!names.length) return say("nobody_won");
  return say(names.length > 1 ? "share_the_win" : "wins", subject(names));
}

/**
 * How a match stands, looking back.
 * @param {{ state: string, standings: { name: string, won: boolean }[] }} summary
 */
export function verdict({ state, standings }) {
  const names = standings.filter((line) => line.won).map((line) => line.name);
  if (names.length) return say(names.length > 1 ? "shared_the_win" : "won", subject(names));
  return state === "finished" ? say("no_winner") : states()[state];
}

/** @param {import("../../rules/house-rules.js").HouseRules} rules */
export const bestTotalWins = (rules) => say(rules.lowestWins ? "lowest_total_wins" : "highest_total_wins");

/**
 * Its sentences, which the win sets apart. With `finalRow`, the first row holds a whole match's totals.
 * @param {Scored} scored
 */
export function whyItEnded({ outcome, sheet }, finalRow = false) {
  if (sheet.abandoned) return [say("ended_abandoned")];
  const { number, deal, totals } = outcome.rows[outcome.countedDeals - 1];
  const { target, dealLimit } = sheet.rules;
  let why = say("ended_early", { count: number });
  if (finalRow && number === 1) why = say("ended_final_scores");
  else if (outcome.ending === Ending.TARGET) {
    const over = sheet.seats.filter(({ id }) => deal.dealtIn.has(id) && at(totals, id) >= (target ?? 0));
    why = say("ended_target", { ...subject(over.map((seat) => seat.name)), target, number });
  } else if (outcome.ending === Ending.KNOCKOUT) {
    const fallen = outcome.standings.filter((line) => line.knockedOutOn === number);
    return [say("ended_knockout", { ...subject(fallen.map((line) => line.seat.name)), number })];
  } else if (outcome.ending === Ending.WENT_OUT) return [say("ended_went_out")];
  else if (outcome.ending === Ending.DEAL_LIMIT) why = say("ended_deal_limit", { count: dealLimit });
  return [why, bestTotalWins(sheet.rules)];
}
