// @ts-check
// Short digests that let a phone say what it saw. Each is of the very text that Python's `repr` gives.
import { Format } from "../../rules/settings.js";
import { ascending } from "../lists.js";
import { sha256 } from "./sha256.js";

/** @typedef {import("../../rules/deals.js").Deal} Deal */

/** @type {(items: readonly unknown[]) => string} */
const tuple = (items) => `(${items.join(", ")}${items.length === 1 ? "," : ""})`;
/** @type {(items: readonly unknown[]) => string} */
const list = (items) => `[${items.join(", ")}]`;
/** @type {(key: string) => string} No key of a method or a card needs escaping. */
const word = (key) => `'${key}'`;
/** @type {(...facts: unknown[]) => string} */
const digest = (...facts) => sha256(tuple(facts)).slice(0, 8);

/** @param {import("../../rules/deals.js").Entry | undefined} entry */
function spelled(entry) {
  if (typeof entry === "object") return tuple(entry.map(word));
  return typeof entry === "string" ? word(entry) : entry;
}

/** @param {Deal} deal */
export function dealMark(deal) {
  const entries = ascending(deal.entries.keys()).map((seat) => tuple([seat, spelled(deal.entries.get(seat))]));
  return digest(word(deal.method), deal.out ?? "None", list(ascending(deal.dealtIn)), list(entries));
}

/** @param {{ deal: Deal } | null} row */
export const storedMark = (row) => (row ? dealMark(row.deal) : "removed");

/**
 * It is short enough to need no digest. Empty if there is none.
 * @param {{ seat: number, kind: string, points: number, note: string } | null | undefined} given
 */
export const adjustmentMark = (given) =>
  given ? `${given.seat} ${given.kind} ${given.points} ${given.note}`.trim() : "";

/**
 * Covers what decides how a deal is counted. Moving the target changes no deal.
 * @param {import("../../rules/house-rules.js").HouseRules} rules
 */
export function rulesMark(rules) {
  const pointless = rules.format === Format.ONE_AND_DONE ? "True" : "False";
  const prices = Object.keys(rules.prices)
    .sort()
    .map((card) => tuple([word(card), rules.prices[card]]));
  return digest(word(rules.method), pointless, list(prices), rules.mercyBonus);
}
