// @ts-check
// What a change did, as it is stored: a kind with facts.

import { AdjustmentKind } from "../rules/adjustments.js";
import { at } from "../rules/collections.js";
import { shownPoints } from "../rules/deals.js";

/**
 * @typedef {Record<string, any>} Facts JSON, with Python's keys
 * @typedef {Facts & { kind: string }} Event
 * @typedef {{ out: string | null, scores: [string, number][] }} DealFacts
 * @typedef {import("../rules/deals.js").Deal} Deal
 * @typedef {import("../rules/sheet.js").Sheet} Sheet
 */

/** @type {(kind: string, facts?: Facts) => Event} */
export const event = (kind, facts) => ({ kind, ...facts });

/**
 * Who scored what, and who went out unless that shows it.
 * @param {Deal} deal @param {Sheet} sheet @param {Deal | null} [unlike] then only what differs from it
 * @returns {DealFacts}
 */
export function dealFacts(deal, sheet, unlike) {
  const row = shownPoints(deal, sheet.rules);
  const other = unlike && unlike.out === deal.out ? shownPoints(unlike, sheet.rules) : new Map();
  const differing = new Map([...row].filter(([seat, scored]) => other.get(seat) !== scored));
  const told = differing.size ? differing : row;
  return {
    out: deal.out === null || row.has(deal.out) || (other.size && differing.size) ? null : at(sheet.names, deal.out),
    scores: sheet.seats.filter((seat) => told.has(seat.id)).map((seat) => [seat.name, at(told, seat.id)]),
  };
}

/** @param {import("../rules/adjustments.js").Adjustment} adjustment @param {Sheet} sheet */
export const adjustmentFacts = ({ seat, kind, points, note }, sheet) => ({
  name: at(sheet.names, seat),
  bonus: kind === AdjustmentKind.BONUS,
  points,
  note,
});
