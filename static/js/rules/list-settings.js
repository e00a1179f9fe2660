// @ts-check
// The two settings that hold a list: a table's own cards, and its rules in its own words.

import { record, same } from "./collections.js";
import { derived, limits } from "./declared.js";
import { joined, Refused, say } from "./messages.js";
import { cleanLine } from "./names.js";
import { spelled } from "./words.js";

/**
 * @typedef {{ key: string, name: string, points: number, copies: number }} OwnCard
 * @typedef {{ key: string, label: string, help: string, most: number, none: string }} DeclaredListSetting
 * @typedef {{ checked: (items: unknown[]) => unknown[], shown: (item: any) => string }} Items
 */

const CARD_FIELDS = new Set(["key", "name", "points", "copies"]);

/** Answers to `default`, `check`, `parse` and `show` as a `Setting` does. */
export class ListSetting {
  #none;
  #items;

  /** @param {DeclaredListSetting} declared @param {Items} items */
  constructor({ key, label, help, most, none }, items) {
    this.key = key;
    this.label = label;
    this.help = help;
    this.most = most;
    this.#none = none;
    this.#items = items;
  }

  /** @returns {any[]} */
  get default() {
    return [];
  }

  /** @param {unknown} value @returns {any[]} */
  check(value) {
    const { key, label, most } = this;
    if (!Array.isArray(value)) throw new Refused("not_a_list_setting", { key, label, value: spelled(value) });
    if (value.length > most) throw new Refused("long_list", { key, label, most, length: value.length });
    return this.#items.checked(value);
  }

  /** The list that a form spells out, in JSON. @param {string} text */
  parse(text) {
    let value;
    try {
      value = JSON.parse(text);
    } catch {
      value = text;
    }
    return this.check(value);
  }

  /** @param {any} value */
  show(value) {
    return value.length ? joined(value.map(this.#items.shown), ", ") : this.#none;
  }
}

/** @type {(key: unknown) => boolean} */
export const isCardKey = (key) => typeof key === "string" && new RegExp(`^(?:${limits().cardKey})$`).test(key);

/** One card, with its name tidied. @param {unknown} card @returns {OwnCard} */
export function checkedCard(card) {
  if (!card || !same(new Set(Object.keys(card)), CARD_FIELDS)) throw new Refused("not_an_own_card");
  const { key, name: typed, points, copies } = /** @type {OwnCard} */ (card);
  if (!isCardKey(key)) throw new Refused("bad_card_key", { value: spelled(key) });
  const name = cleanLine(typed, say("own_card_name"), limits().maxName);
  checkWithin(points, say("own_card_price", { name }), limits().cardPoints);
  checkWithin(copies, say("own_card_copies", { name }), limits().cardCopies);
  return { key, name, points, copies };
}

/** @type {(text: unknown) => string} */
export const checkedRule = (text) => cleanLine(text, say("own_rule_text"));

/** @param {unknown} number @param {string} what @param {{ least: number, most: number }} allowed */
export function checkWithin(number, what, { least, most }) {
  if (!Number.isInteger(number) || Number(number) < least || Number(number) > most) {
    throw new Refused("not_within", { what, least, most, value: spelled(number) });
  }
}

/**
 * Checks a list's items, and names the place of one that is refused.
 * @template T, V
 * @param {T[]} items @param {(item: T) => V} checked @param {string} place the code of the sentence that names it
 */
export function checkEach(items, checked, place) {
  return items.map((item, index) => {
    try {
      return checked(item);
    } catch (refusal) {
      if (!(refusal instanceof Refused)) throw refusal;
      throw new Refused(place, { number: index + 1, reason: refusal.message }, { seat: refusal.seat });
    }
  });
}

/** @param {unknown[]} items */
function checkedCards(items) {
  const cards = checkEach(items, checkedCard, "in_own_card");
  const keys = cards.map((card) => card.key);
  const twice = keys.find((key, index) => keys.lastIndexOf(key) > index);
  if (twice) throw new Refused("card_key_twice", { key: twice });
  return cards;
}

/** @type {Record<string, Items>} */
const ITEMS = {
  customCards: { checked: checkedCards, shown: (card) => say("own_card_in_brief", card) },
  tableRules: {
    checked: (items) => checkEach(items, checkedRule, "in_own_rule"),
    shown: (text) => say("own_rule_quoted", { text }),
  },
};

export const listSettings = derived((declared) =>
  record(declared.listSettings.map((setting) => [setting.key, new ListSetting(setting, ITEMS[setting.key])])),
);
