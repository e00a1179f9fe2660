// @ts-check
// What a match is remembered for. Only what counted is part of it, and a penalty is no haul and no hand.

import { at } from "./collections.js";
import { hands } from "./deals.js";
import { Format } from "./settings.js";

/**
 * @typedef {import("./replay.js").Outcome} Outcome
 * @typedef {import("./sheet.js").Sheet} Sheet
 *
 * @typedef {object} Tally one column's match, without what only statistics read
 * @property {number} deals dealt into
 * @property {number} dealsWon
 * @property {number} haul the most banked in one deal
 * @property {number} hand the most left holding, where the sheet tells
 */

/** @type {(outcome: Outcome) => import("./replay.js").Row[]} */
export const countedRows = (outcome) => outcome.rows.slice(0, outcome.countedDeals);

/** Every step by which the totals moved. @param {Outcome} outcome */
export const countedLines = (outcome) => outcome.lines.filter((line) => line.counted);

/** @param {Sheet} sheet @param {Outcome} outcome @returns {Map<number, Tally>} by seat id */
export function tallies(sheet, outcome) {
  const bySeat = new Map(sheet.seats.map((seat) => [seat.id, { deals: 0, dealsWon: 0, haul: 0, hand: 0 }]));
  for (const { deal, points } of countedRows(outcome)) {
    const held = sheet.rules.format === Format.ONE_AND_DONE ? null : hands(deal, sheet.rules);
    for (const seat of deal.dealtIn) {
      const tally = at(bySeat, seat);
      tally.deals++;
      tally.hand = Math.max(tally.hand, held?.get(seat) ?? 0);
      if (seat !== deal.out) continue;
      tally.dealsWon++;
      tally.haul = Math.max(tally.haul, points.get(seat) ?? 0);
    }
  }
  return bySeat;
}

/**
 * The first and the last deal during which each seat was in the race, sat out or not.
 * @param {Outcome} outcome @returns {Map<number, { first: number, last: number }>}
 */
export function spans(outcome) {
  const rows = countedRows(outcome);
  const racing = new Map();
  for (const { seat, knockedOutOn, left } of outcome.standings) {
    const dealt = rows.map((row) => row.deal.dealtIn.has(seat.id));
    const last = knockedOutOn ?? (left ? dealt.lastIndexOf(true) + 1 : rows.length);
    if (dealt.includes(true)) racing.set(seat.id, { first: dealt.indexOf(true) + 1, last });
  }
  return racing;
}

/** @type {(span: { first: number, last: number } | undefined, number: number) => boolean} */
export const within = (span, number) => !!span && span.first <= number && number <= span.last;

/**
 * Each [deal number, seat] at which someone new led alone. Drawing level takes no lead.
 * @param {Sheet} sheet @param {Outcome} outcome
 */
export function leadsTaken(sheet, outcome) {
  const racing = spans(outcome);
  const best = sheet.rules.lowestWins ? Math.min : Math.max;
  /** @type {[number, number][]} */
  const taken = [];
  const lines = countedLines(outcome);
  for (const [index, { number, totals }] of lines.entries()) {
    const seats = [...racing.keys()].filter(
      (seat) => within(racing.get(seat), number) && outcome.knockedOut.get(seat) !== number,
    );
    const top = best(...seats.map((seat) => at(totals, seat)));
    let leaders = seats.filter((seat) => totals.get(seat) === top);
    // The standings have the last word.
    if (number && index === lines.length - 1) leaders = outcome.leaders.map((seat) => seat.id);
    if (leaders.length === 1 && leaders[0] !== taken[taken.length - 1]?.[1]) taken.push([number, leaders[0]]);
  }
  return taken;
}
