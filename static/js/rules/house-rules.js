// @ts-check
// A match's settings blob, checked, with its edition's defaults filled in.

import { record, sum } from "./collections.js";
import { limits } from "./declared.js";
import { editions } from "./editions.js";
import { Refused } from "./messages.js";
import { ExactTarget, Format, findSetting, Method, settingsOf } from "./settings.js";

/**
 * @typedef {import("./settings.js").Value} Value
 * @typedef {import("./editions.js").Card} Card
 * @typedef {Record<string, Value | null>} Changes
 */

/** @type {(card: import("./list-settings.js").OwnCard) => Card} */
const ownCard = (card) => ({
  ...card,
  face: card.name,
  price: null,
  side: null,
  effect: "",
  isOwn: true,
  isNumber: false,
});

export class HouseRules {
  /** @param {Record<string, Value>} [chosen] only what the table has set */
  constructor(chosen = {}) {
    this.chosen = chosen;
    this.edition = editions()[String(chosen.edition ?? findSetting("edition").default)];
    this.settings = settingsOf(this.edition);
    this.method = String(this.get("scoringMode"));
    this.format = String(this.get("format"));
    this.lowestWins = this.method === Method.OWN_HAND;
    /** The total that ends the match or knocks a player out, in the formats that have one. */
    this.target = [Format.MATCH, Format.KNOCKOUT].includes(this.format) ? this.#number("targetScore") : null;
    this.dealLimit = this.#number("roundLimit");
    this.rescore = Boolean(this.get("rescoreHands"));
    this.mercyBonus = this.edition.hasMercy ? this.#number("mercyBonus") : 0;

    /** Where a total goes that lands exactly on the target; null if it stays there. */
    this.backTo = this.#backTo();

    /** @type {Card[]} */
    this.ownCards = this.get("customCards").map(ownCard);
    /** @type {string[]} */
    this.tableRules = this.get("tableRules");
    const { uncounted, sides } = this.edition;
    const cards = [...this.edition.cards, ...this.ownCards];
    /** The box's, and then the table's own. */
    this.cards = record(cards.map((card) => [card.key, card]));
    this.prices = record(cards.map((card) => [card.key, this.#price(card)]));
    const limited = (uncounted.length ? this.ownCards : cards).filter((card) => card.copies);
    /** Of the cards whose copies are limited: with uncounted cards in the box, only the table's own. */
    this.copiesInPlay = record(limited.map((card) => [card.key, card.copies * this.#number("decks")]));
    this.deckWorth = Math.max(...(sides.length ? sides : [null]).map((side) => this.sideWorth(side)));
  }

  /** @param {Record<string, unknown>} blob */
  static checked(blob) {
    const box = findSetting("edition");
    const edition = editions()[String(box.check("edition" in blob ? blob.edition : box.default))];
    const checked = Object.entries(blob).map(([key, value]) => [key, findSetting(key, edition).check(value)]);
    const rules = new HouseRules(Object.fromEntries(checked));
    if (rules.format === Format.KNOCKOUT && !rules.lowestWins) throw new Refused("knockout_needs_own_hands");
    return rules;
  }

  /** These rules with some settings replaced; null gives one back to the edition's default. @param {Changes} changes */
  changed(changes) {
    const kept = Object.entries({ ...this.chosen, ...changes }).filter(([, value]) => value !== null);
    return HouseRules.checked(Object.fromEntries(kept));
  }

  /** @param {string} key @returns {any} a Value, of the type that the key's setting declares */
  get(key) {
    const setting = findSetting(key, this.edition);
    return this.chosen[key] ?? setting.default;
  }

  /** The settings that have no say in this kind of match. */
  get idle() {
    const pointless = this.format === Format.ONE_AND_DONE;
    const idle = Object.entries({
      targetScore: !this.target,
      scoringMode: pointless,
      roundLimit: pointless,
      exactTarget: !(this.target && this.lowestWins),
      numberCards: !this.edition.hasNumbers,
    });
    return new Set(idle.filter(([, isIdle]) => isIdle).map(([key]) => key));
  }

  /** @param {string | null} side @returns {number} */
  sideWorth(side) {
    const cards = Object.values(this.cards).filter((card) => !card.side || card.side === side);
    const { uncounted, leastPrice } = this.edition;
    const bulk = uncounted.map(([count, keys]) => count * Math.max(leastPrice, ...keys.map(this.#number, this)));
    return (sum(cards.map((card) => card.copies * this.prices[card.key])) + sum(bulk)) * this.#number("decks");
  }

  /** @returns {number | null} */
  #backTo() {
    const landing = this.get("exactTarget");
    if (!this.target || !this.lowestWins || landing === ExactTarget.ENDS) return null;
    return landing === ExactTarget.HALVES ? Math.floor(this.target / 2) : 0;
  }

  /** @param {Card} card */
  #price({ key, price, points }) {
    if (points !== null) return points;
    if (price) return this.#number(price);
    return this.get("numberCards") === "flatTen" ? limits().flatPrice : Number(key);
  }

  /** @param {string} key */
  #number(key) {
    return Number(this.get(key));
  }
}
