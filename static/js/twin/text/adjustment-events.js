// @ts-check
// The log's lines for penalties and bonuses, and the names under which they are undone.
import { say } from "../../rules/messages.js";
import { adjustmentFactsInWords } from "./adjustments.js";
import { isolated } from "./names.js";

/** @typedef {(facts: import("../events.js").Facts) => string} Words */

/** @type {(code: string) => Words} */
const line = (code) => (facts) =>
  say(code, {
    adjustment: adjustmentFactsInWords(facts.adjustment),
    was: facts.was && adjustmentFactsInWords(facts.was),
  });

/** @type {(ofPenalty: string, ofBonus: string) => Words} */
const name = (ofPenalty, ofBonus) => (facts) =>
  say(facts.adjustment.bonus ? ofBonus : ofPenalty, { name: isolated(facts.adjustment.name) });

/** @type {Record<string, [Words, Words]>} */
export const ADJUSTMENT_KINDS = {
  adjustment_added: [line("log_adjustment"), name("undo_penalty", "undo_bonus")],
  adjustment_corrected: [line("log_adjustment_corrected"), name("undo_penalty_correction", "undo_bonus_correction")],
  adjustment_removed: [line("log_adjustment_removed"), name("undo_penalty_removal", "undo_bonus_removal")],
};
