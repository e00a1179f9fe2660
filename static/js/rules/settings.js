// @ts-check
// A setting's validation and its words, from the declaration.

import { record } from "./collections.js";
import { derived } from "./declared.js";
import { editions } from "./editions.js";
import { listSettings } from "./list-settings.js";
import { anyOf, Refused } from "./messages.js";
import { numberIn, quoted, SWITCH_WORDS, spelled, stripped } from "./words.js";

/**
 * @typedef {import("./editions.js").Edition} Edition
 * @typedef {import("./declared.js").Range} Range
 * @typedef {boolean | number | string} Scalar
 * @typedef {Scalar | any[]} Value only a ListSetting holds a list
 *
 * @typedef {object} DeclaredSetting
 * @property {string} key
 * @property {string} label
 * @property {string} help
 * @property {Scalar} default
 * @property {Range | Scalar[]} allowed
 * @property {[Scalar, string][]} names
 * @property {[Scalar, string][]} hints
 * @property {string} section
 */

export const Method = { WINNER_COLLECTS: "winnerCollects", OWN_HAND: "ownHandCounts" };
export const Format = { MATCH: "match", OPEN_ENDED: "openEnded", KNOCKOUT: "knockout", ONE_AND_DONE: "oneAndDone" };
export const ExactTarget = { ENDS: "ends", HALVES: "halves", RESETS: "resets" };

/** @type {(method: string) => string} */
export const otherMethod = (method) => (method === Method.OWN_HAND ? Method.WINNER_COLLECTS : Method.OWN_HAND);

export class Setting {
  /** @param {DeclaredSetting} declared */
  constructor(declared) {
    this.key = declared.key;
    this.label = declared.label;
    this.help = declared.help;
    this.default = declared.default;
    this.section = declared.section;
    this.names = new Map(declared.names);
    this.hints = new Map(declared.hints);
    this.range = Array.isArray(declared.allowed) ? null : declared.allowed;
    this.allowed = Array.isArray(declared.allowed) ? declared.allowed : stepsOf(declared.allowed);
  }

  get isSwitch() {
    return typeof this.default === "boolean";
  }

  /** @param {unknown} value @returns {Scalar} */
  check(value) {
    const found = this.allowed.find((each) => each === value);
    if (found === undefined) throw this.#refusal(spelled(value));
    return found;
  }

  /** The value that a form spells out. @param {string} typed */
  parse(typed) {
    const text = stripped(typed);
    return this.check((this.isSwitch ? SWITCH_WORDS.get(text.toLowerCase()) : numberIn(text)) ?? text);
  }

  /** @param {any} value @returns {string} */
  show(value) {
    return this.names.get(value) ?? String(value);
  }

  /** @param {string} value */
  #refusal(value) {
    const { key, label, range } = this;
    if (range) return new Refused(range.step > 1 ? "not_in_steps" : "not_in_range", { key, label, value, ...range });
    if (this.isSwitch) return new Refused("not_a_switch", { key, label, value });
    return new Refused("not_a_choice", { key, label, value, choices: anyOf(this.allowed) });
  }
}

/** @type {(range: Range) => Scalar[]} */
const stepsOf = ({ least, most, step }) =>
  Array.from({ length: (most - least) / step + 1 }, (_, index) => least + index * step);

const byEdition = derived(({ editions, settings }) => {
  const all = settings.map((declared) => new Setting(declared));
  return record(editions.map((box) => [box.key, record(box.settings.map((place) => [all[place].key, all[place]]))]));
});

/**
 * The settings of one value that apply to an edition, with that edition's defaults.
 * @type {(edition: Edition) => Record<string, Setting>}
 */
export const settingsOf = (edition) => byEdition()[edition.key];

/**
 * The setting as this edition declares it, or as another does: its price keys are kept and ignored.
 * @param {string} key
 * @param {Edition | null} [edition]
 */
export function findSetting(key, edition) {
  if (key in listSettings()) return listSettings()[key];
  if (edition && key in settingsOf(edition)) return settingsOf(edition)[key];
  const all = Object.values(editions()).map(settingsOf);
  const declared = all.find((settings) => key in settings);
  if (declared) return declared[key];
  throw new Refused("no_such_setting", {
    key: quoted(key),
    keys: [...new Set([...all, listSettings()].flatMap(Object.keys))],
  });
}
