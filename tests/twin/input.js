// @ts-check
// What the twin makes of typed names and settings, for test_input.py.
import { Adjustment } from "../../static/js/rules/adjustments.js";
import { checkSheet } from "../../static/js/rules/checks.js";
import { same } from "../../static/js/rules/collections.js";
import { editions } from "../../static/js/rules/editions.js";
import { HouseRules } from "../../static/js/rules/house-rules.js";
import { checkDistinct, cleanName, fold, spelling } from "../../static/js/rules/names.js";
import { dealOf } from "../../static/js/rules/scored.js";
import { findSetting, Method } from "../../static/js/rules/settings.js";
import { Seat, Sheet } from "../../static/js/rules/sheet.js";
import { decimal, printable } from "../../static/js/rules/words.js";
import { isolated } from "../../static/js/twin/text/names.js";
import { tried } from "./plain.js";

const questions = {
  /** @param {string} typed */
  name: (typed) => [tried(() => cleanName(typed)), fold(typed), spelling(typed), isolated(typed), printable(typed)],

  decimal,
  same,

  /** @param {string} char */
  isKnown: (char) => /\P{Cn}/u.test(char),

  /** @param {string} name @param {string} seated */
  joining: (name, seated) => tried(() => checkDistinct([name], [seated])),

  /** @param {string} edition @param {string} key @param {string[]} texts @param {unknown[]} values */
  setting(edition, key, texts, values) {
    const setting = findSetting(key, editions()[edition]);
    /** @param {unknown} value */
    const shown = (value) => [value, setting.show(value)];
    return [
      [setting.label, setting.help, setting.default],
      ...texts.map((text) => tried(() => shown(setting.parse(text)))),
      ...values.map((value) => tried(() => shown(setting.check(value)))),
    ];
  },

  /** @param {number} deals @param {number} adjustments */
  longSheet(deals, adjustments) {
    const sheet = new Sheet({
      rules: new HouseRules(),
      seats: [new Seat({ id: 1, name: "Anna" }), new Seat({ id: 2, name: "Ben" })],
      deals: Array(deals).fill(dealOf("", Method.WINNER_COLLECTS, 1, null, { 1: 5, 2: null })),
      adjustments: Array(adjustments).fill(new Adjustment({ seat: 1, kind: "bonus", points: 5, afterDeal: 0 })),
    });
    return tried(() => checkSheet(sheet));
  },
};

/** @param {{ question: keyof typeof questions, cases: unknown[][] }} job */
export default ({ question, cases }) => cases.map((each) => Reflect.apply(questions[question], null, each));
