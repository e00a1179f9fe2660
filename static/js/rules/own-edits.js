// @ts-check
// Changing one of a table's own cards or rules. The others stay, so two phones can each add one.

import { same } from "./collections.js";
import { checkedCard, checkedRule, listSettings } from "./list-settings.js";
import { Refused } from "./messages.js";
import { fold } from "./names.js";

/**
 * @typedef {import("./house-rules.js").Changes} Changes
 * @typedef {import("./house-rules.js").HouseRules} HouseRules
 * @typedef {import("./list-settings.js").OwnCard} OwnCard
 * @typedef {Omit<OwnCard, "key">} CardFields
 */

const KEYS = 1e9;

/**
 * Made from the name, so that phones with no signal do not give two cards one key.
 * @type {(rules: HouseRules, name: string) => string}
 */
export function keyForCard(rules, name) {
  let number = [...fold(name)].reduce((sum, char) => (sum * 1009 + Number(char.codePointAt(0))) % KEYS, 0);
  while (`custom${number}` in rules.cards) number = (number + 1) % KEYS;
  return `custom${number}`;
}

/**
 * Null removes the card, and a key that is not there is added.
 * @type {(rules: HouseRules, key: string, card: CardFields | null) => Changes}
 */
export function withCard(rules, key, card) {
  const cards = new Map(/** @type {OwnCard[]} */ (rules.get("customCards")).map((each) => [each.key, each]));
  if (card) cards.set(key, checkedCard({ ...card, key }));
  else cards.delete(key);
  return changesTo(rules, "customCards", [...cards.values()], "no_room_for_own_card");
}

/**
 * An empty `typed` removes `old`. If `old` is not there, `typed` is added.
 * @type {(rules: HouseRules, old: string, typed: string) => Changes}
 */
export function withLine(rules, old, typed) {
  const lines = [...rules.tableRules];
  const place = lines.includes(old) ? lines.indexOf(old) : lines.length;
  lines.splice(place, 1);
  const text = typed && checkedRule(typed);
  if (text && !lines.includes(text)) lines.splice(place, 0, text);
  return changesTo(rules, "tableRules", lines, "no_room_for_own_line");
}

/** @type {(rules: HouseRules, key: string, items: OwnCard[] | string[], noRoom: string) => Changes} */
function changesTo(rules, key, items, noRoom) {
  const { most } = listSettings()[key];
  if (items.length > most) throw new Refused(noRoom, { most });
  return same(items, rules.get(key)) ? {} : { [key]: items.length ? items : null };
}
