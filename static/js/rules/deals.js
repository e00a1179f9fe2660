// @ts-check
// What happened in one deal, and what it is worth under a set of rules.

import { at, mapValues, same, sum, without } from "./collections.js";
import { say } from "./messages.js";
import { Format, Method } from "./settings.js";

/**
 * @typedef {import("./house-rules.js").HouseRules} HouseRules
 * @typedef {number | string[] | "mercy"} Entry typed, tapped, or put out by the mercy rule
 *
 * @typedef {object} DealFacts
 * @property {string} method
 * @property {number | null} out
 * @property {Set<number>} dealtIn
 * @property {Map<number, Entry>} entries
 * @property {number | null} [dealer]
 * @property {string} [key]
 */

export const MERCY = "mercy";
export const Flag = {
  AFTER_END: "afterEnd",
  OTHER_METHOD: "otherMethod",
  CANNOT_RESCORE: "cannotRescore",
  MISSING_HAND: "missingHand",
  SAT_OUT: "satOut",
  OVER_DECK: "overDeck",
};

/** Players are named by seat id. Whoever is not in `dealtIn` was absent. */
export class Deal {
  /** @param {DealFacts} facts */
  constructor({ method, out, dealtIn, entries, dealer = null, key = "" }) {
    this.method = method;
    this.out = out;
    this.dealtIn = dealtIn;
    // On own hands, paper sheets write a 0 for whoever went out. That is no entry, and no pool.
    this.entries = new Map(
      [...entries].filter(([seat, entry]) => !(method === Method.OWN_HAND && seat === out && entry === 0)),
    );
    this.dealer = dealer;
    this.key = key;

    const held = [...this.entries.values()];
    this.opponents = without(dealtIn, [out]);
    this.pooled = out !== null && this.entries.has(out);
    this.missingHands = without(this.pooled ? [] : this.opponents, this.entries.keys());
    this.tapped = held.filter((entry) => Array.isArray(entry)).flat();
    /** @type {Map<string, number>} how often each was tapped */
    this.cards = new Map();
    for (const card of this.tapped) this.cards.set(card, (this.cards.get(card) ?? 0) + 1);
    this.typedPoints = sum(held.filter((entry) => typeof entry === "number"));
    this.mercies = held.filter((entry) => entry === MERCY).length;
    this.typed = held.some((entry) => typeof entry === "number");
  }

  /** @param {Partial<DealFacts>} changes */
  with(changes) {
    return new Deal({ ...this, ...changes });
  }

  /** Whoever dealt it, and whatever its key. @param {Deal} other */
  equals({ method, out, dealtIn, entries }) {
    return same([this.method, this.out, this.dealtIn, this.entries], [method, out, dealtIn, entries]);
  }
}

/** @param {Entry} entry @param {HouseRules} rules */
export function worth(entry, rules) {
  if (Array.isArray(entry)) return sum(entry.map((card) => rules.prices[card]));
  return typeof entry === "number" ? entry : rules.mercyBonus;
}

/** @type {(deal: Deal, rules: HouseRules) => Map<number, number>} */
export const worths = (deal, rules) => mapValues(deal.entries, (entry) => worth(entry, rules));

/**
 * All the entries together, the mercy bonus aside.
 * @type {(deal: Deal, rules: HouseRules) => number}
 */
export const leftovers = (deal, rules) => deal.typedPoints + worth(deal.tapped, rules);

/**
 * What each opponent was left holding, or null for a pool that cannot be split.
 * @param {Deal} deal @param {HouseRules} rules
 */
export function hands(deal, rules) {
  const held = worths(deal, rules);
  if (deal.out !== null && deal.pooled) {
    const holders = [...without(deal.opponents, deal.entries.keys())];
    if (holders.length !== 1) return null;
    held.set(holders[0], at(held, deal.out)).delete(deal.out);
  }
  return held;
}

/**
 * The deal's row under a method, or null where that would mean inventing a number.
 * @param {Deal} deal @param {HouseRules} rules @param {string} method
 */
export function points(deal, rules, method) {
  if (method === Method.OWN_HAND) return hands(deal, rules);
  return deal.out === null ? null : new Map([[deal.out, leftovers(deal, rules) + deal.mercies * rules.mercyBonus]]);
}

/**
 * The deal's row as the table hears it: under its own method, unless it can be rescored.
 * @param {Deal} deal @param {HouseRules} rules @returns {Map<number, number>}
 */
export function shownPoints(deal, rules) {
  if (rules.format === Format.ONE_AND_DONE) return new Map();
  const rescored = rules.rescore ? points(deal, rules, rules.method) : null;
  return rescored?.size ? rescored : (points(deal, rules, deal.method) ?? new Map());
}

/**
 * Whether two entries could be of one deal, be it typed or tapped, pooled or hand by hand.
 * @param {Deal} one @param {Deal} other @param {HouseRules} rules
 */
export function alike(one, other, rules) {
  const [mine, theirs] = [worths(one, rules), worths(other, rules)];
  if (one.pooled || other.pooled) return one.out === other.out && sum(mine.values()) === sum(theirs.values());
  return one.out === other.out && same(mine, theirs);
}

/**
 * Why the decks in play cannot have held this deal; empty if they can.
 * @param {Deal} deal @param {HouseRules} rules
 */
export function overDeck(deal, rules) {
  for (const [card, tapped] of deal.cards) {
    const count = rules.copiesInPlay[card] ?? tapped;
    if (tapped > count) return say("too_many_copies", { tapped, card: rules.cards[card].name, count });
  }
  const total = leftovers(deal, rules);
  return total > rules.deckWorth ? say("over_all_cards", { points: total, most: rules.deckWorth }) : "";
}

/**
 * The stand-in for a hand that was not played. Halves round up, as they do on the pad.
 * @type {(held: number[]) => number}
 */
export const averageHand = (held) => (held.length ? Math.round(sum(held) / held.length) : 0);
