// @ts-check
// The few things that a table retells about a match.

import { at, mapValues } from "./collections.js";
import { limits } from "./declared.js";
import { Format } from "./settings.js";
import { countedLines, countedRows, leadsTaken, spans, tallies, within } from "./story.js";

/**
 * @typedef {import("./replay.js").Outcome} Outcome
 * @typedef {import("./sheet.js").Sheet} Sheet
 * @typedef {{ feat: string, amount: number, seats: number[] }} Highlight
 */

export const Feat = {
  COMEBACK: "comeback",
  MARGIN: "margin",
  HAUL: "haul",
  WORST_HAND: "worstHand",
  STREAK: "streak",
  DEALS_WON: "dealsWon",
  FIRST_KNOCKED_OUT: "firstKnockedOut",
  LEAD_CHANGES: "leadChanges",
};

/**
 * Those that this match has, the most remarkable first.
 * @param {Sheet} sheet @param {Outcome} outcome @returns {Highlight[]}
 */
export function highlights(sheet, outcome) {
  const { lowestWins, format } = sheet.rules;
  if (!outcome.countedDeals || format === Format.ONE_AND_DONE) return [];
  const { shortestStreak, fewestLeadChanges, widestCloseFinish } = limits();
  const bySeat = tallies(sheet, outcome);
  /** @type {(field: keyof import("./story.js").Tally) => Map<number, number>} */
  const each = (field) => mapValues(bySeat, (tally) => tally[field]);
  const changes = leadsTaken(sheet, outcome).length - 1;
  const [wonBy, widest] = [margin(outcome), widestCloseFinish * Math.max(...outcome.totals.values())];
  return [
    ...comeback(sheet, outcome),
    ...wonBy.filter((close) => close.amount <= widest),
    // When lowest wins, points are never a prize, even those of a deal kept as written.
    ...(lowestWins ? [] : recordOf(Feat.HAUL, each("haul"))),
    // With one opponent, the worst hand is only the biggest haul over again.
    ...(!lowestWins && bySeat.size === 2 ? [] : recordOf(Feat.WORST_HAND, each("hand"))),
    ...firstKnockedOut(outcome),
    ...recordOf(Feat.STREAK, streaks(outcome), shortestStreak),
    ...recordOf(Feat.DEALS_WON, each("dealsWon")),
    ...(changes >= fewestLeadChanges ? [{ feat: Feat.LEAD_CHANGES, amount: changes, seats: [] }] : []),
    ...wonBy.filter((clear) => clear.amount > widest),
  ];
}

/**
 * The winner's margin, if it was the totals that decided between first and second.
 * @param {Outcome} outcome @returns {Highlight[]}
 */
export function margin({ winners, standings: [first, second] }) {
  if (winners.length !== 1 || !second?.rank || second.left || second.knockedOutOn) return [];
  const amount = Math.abs(first.total - second.total);
  return amount ? [{ feat: Feat.MARGIN, amount, seats: [] }] : [];
}

/** @type {(feat: string, amount: number, amounts: Map<number, number>) => Highlight} */
const shared = (feat, amount, amounts) => ({
  feat,
  amount,
  seats: [...amounts.keys()].filter((seat) => amounts.get(seat) === amount),
});

/** @param {string} feat @param {Map<number, number>} amounts */
function recordOf(feat, amounts, least = 1) {
  const most = Math.max(...amounts.values());
  return most >= least ? [shared(feat, most, amounts)] : [];
}

/** @param {Outcome} outcome */
function streaks(outcome) {
  /** @type {Map<number, number>} */
  const longest = new Map();
  const outs = countedRows(outcome).map((row) => row.deal.out);
  let run = 0;
  for (const [index, seat] of outs.entries()) {
    run = seat === outs[index - 1] ? run + 1 : 1;
    if (seat !== null) longest.set(seat, Math.max(longest.get(seat) ?? 0, run));
  }
  return longest;
}

/**
 * Measured against those who were in the race at the time and stayed to be beaten.
 * @param {Sheet} sheet @param {Outcome} outcome
 */
function comeback(sheet, outcome) {
  if (outcome.winners.length !== 1) return [];
  const [winner, racing] = [outcome.winners[0].id, spans(outcome)];
  const direction = sheet.rules.lowestWins ? -1 : 1;
  const rivals = outcome.standings.filter((line) => !line.left).map((line) => line.seat.id);
  let behind = 0;
  for (const { number, totals } of countedLines(outcome)) {
    for (const rival of rivals) {
      if (!within(racing.get(winner), number) || !within(racing.get(rival), number)) continue;
      behind = Math.max(behind, direction * (at(totals, rival) - at(totals, winner)));
    }
  }
  const remarkable = behind > limits().smallestComeback * Math.max(...outcome.totals.values());
  return remarkable ? [{ feat: Feat.COMEBACK, amount: behind, seats: [winner] }] : [];
}

/** @type {(outcome: Outcome) => Highlight[]} */
const firstKnockedOut = ({ knockedOut }) =>
  knockedOut.size ? [shared(Feat.FIRST_KNOCKED_OUT, Math.min(...knockedOut.values()), knockedOut)] : [];
