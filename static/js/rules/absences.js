// @ts-check
// The deals that someone missed, and what stands in for their hands. On own hands a 0 would reward it.

import { averageHand, hands, MERCY } from "./deals.js";
import { replay } from "./replay.js";
import { Format, Method } from "./settings.js";

/**
 * @typedef {import("./replay.js").Outcome} Outcome
 * @typedef {import("./replay.js").Row} Row
 * @typedef {import("./sheet.js").Seat} Seat
 * @typedef {import("./sheet.js").Sheet} Sheet
 */

/**
 * The deals since their last one that need a hand filled in before they come back.
 * @param {Sheet} sheet @param {Outcome} outcome @param {Seat} seat
 */
export function missedDeals(sheet, outcome, seat) {
  const rows = outcome.rows.slice(0, outcome.countedDeals);
  const last = rows.map((row) => row.deal.dealtIn.has(seat.id)).lastIndexOf(true) + 1;
  if (!last || !sheet.rules.lowestWins || outcome.knockedOut.has(seat.id)) return [];
  return rows.slice(last).filter((row) => countsOwnHands(row, sheet));
}

/** @type {(row: Row, sheet: Sheet) => boolean} */
const countsOwnHands = ({ deal }, sheet) => deal.method === Method.OWN_HAND || (sheet.rules.rescore && !deal.pooled);

/**
 * Knocked-out players whom the sheet's new rules let back in, with the own-hand deals they missed.
 * @param {Outcome} before @param {Sheet} sheet
 */
export function broughtBack(before, sheet) {
  /** @type {Map<Seat, Row[]>} */
  const back = new Map();
  if (!before.knockedOut.size || !sheet.rules.lowestWins) return back;
  const after = replay(sheet);
  const stillOpen = sheet.rules.format === Format.KNOCKOUT && !after.finished;
  for (const { seat, knockedOutOn } of before.standings) {
    if (!knockedOutOn || after.knockedOut.has(seat.id) || seat.left) continue;
    const missed = after.rows.slice(knockedOutOn, after.countedDeals).filter((row) => !row.deal.dealtIn.has(seat.id));
    const toFill = missed.filter((row) => countsOwnHands(row, sheet));
    if (missed.length || stillOpen) back.set(seat, toFill);
  }
  return back;
}

/** The average of the hands that were left. The mercy bonus is no hand. @param {Row} row @param {Sheet} sheet */
export function standIn({ deal }, sheet) {
  const held = [...(hands(deal, sheet.rules) ?? [])];
  return averageHand(held.filter(([seat]) => deal.entries.get(seat) !== MERCY).map(([, worth]) => worth));
}

/**
 * These rows' deals with more players dealt in, each holding the hand given for that deal's key.
 * @param {Iterable<Row>} rows @param {Record<string, Map<number, number>>} handsByKey
 */
export function filledIn(rows, handsByKey) {
  return [...rows].flatMap(({ deal }) => {
    const more = handsByKey[deal.key];
    if (!more?.size) return [];
    return deal.with({
      dealtIn: new Set([...deal.dealtIn, ...more.keys()]),
      entries: new Map([...deal.entries, ...more]),
    });
  });
}
