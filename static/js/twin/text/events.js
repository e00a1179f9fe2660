// @ts-check
// For each kind of event: its line in the log, and the name under which it is undone.
// The declaration has every line and name that is one plain sentence, so only the others are here.

import { same } from "../../rules/collections.js";
import { words } from "../../rules/declared.js";
import { editions } from "../../rules/editions.js";
import { ListSetting } from "../../rules/list-settings.js";
import { joined, say } from "../../rules/messages.js";
import { findSetting } from "../../rules/settings.js";
import { ADJUSTMENT_KINDS } from "./adjustment-events.js";
import { factsInWords } from "./deals.js";
import { isolated, subject } from "./names.js";
import { ownSteps, ownUndo } from "./own-rules.js";
import { directions } from "./rules.js";

/**
 * @typedef {import("../events.js").Event} Event
 * @typedef {import("../events.js").Facts} Facts
 * @typedef {(facts: Facts) => string} Words
 */

/** @type {Record<string, string>} */
const READINGS = { as_written: "log_method_as_written", rescored: "log_method_rescored" };

/** @type {Words} */
const dealAdded = (facts) => joined([say("numbered_deal", values(facts)), about(facts.sat_out, "log_sat_out")]);

/** @type {Words} */
const dealCorrected = (facts) =>
  joined([
    say(same(facts.deal, facts.was) ? "log_corrected" : "log_corrected_from", values(facts)),
    about(facts.left_out, "log_not_dealt_in"),
    about(facts.dealt_in, "log_dealt_in"),
  ]);

/** @type {(names: string[], code: string) => string} */
const about = (names, code) => (names.length ? say(code, subject(names)) : "");

/** A sentence for each rule that changed. @param {Facts} facts */
export function ruleLines({ method, reading, settings, edition }) {
  const lines = method ? [say(READINGS[reading] ?? "log_method", { method: directions()[method] })] : [];
  for (const change of settings) {
    const setting = findSetting(change.key, editions()[edition]);
    if (setting instanceof ListSetting) {
      lines.push(...ownSteps(setting.key, change.old, change.new).map(([line]) => line));
      continue;
    }
    lines.push(
      say("log_setting", { label: setting.label, old: setting.show(change.old), new: setting.show(change.new) }),
    );
    if (change.idle) lines.push(say("log_idle"));
  }
  return lines;
}

/** @type {Words} */
const rulesChanged = (facts) => {
  const kept = facts.kept_target ? say("log_target_kept", { target: facts.kept_target }) : "";
  return joined([...ruleLines(facts), kept, parts(facts)]);
};

/** @type {Words} */
const rulesAsked = ({ settings, asked, edition }) => {
  const labels = asked.map((/** @type {string} */ key) => findSetting(key, editions()[edition]).label);
  const { length: count } = labels;
  return ownUndo(settings) ?? (count < 3 ? say("undo_rules", { labels }) : say("undo_many_rules", { count }));
};

/** @type {Words} */
const playingOn = (facts) => joined([say("log_playing_on"), ...ruleLines(facts), parts(facts)]);

/** @type {Words} */
const parts = (facts) => joined(facts.parts.map(logLine));

/** The facts that many kinds share, ready for a sentence. @param {Facts} facts @returns {Facts} */
function values(facts) {
  const { deal, was, old_name, new_name, name, fields, hands, order, undone, method } = facts;
  return {
    ...facts,
    ...(name && subject([name])),
    deal: deal && factsInWords(deal),
    was: was && factsInWords(was),
    old_name: old_name && isolated(old_name),
    new_name: new_name && isolated(new_name),
    fields: fields?.map((/** @type {string} */ field) => words().details[field]),
    hands: hands?.map((/** @type {number[]} */ [number, points]) => say("log_hand_for", { number, points })),
    order: order?.map(isolated).join(", "),
    undone: undone && undoName(undone),
    method: method && directions()[method],
  };
}

/** @type {Record<string, [line: Words, undo?: Words]>} */
const WORDS_BY_KIND = {
  deal_added: [dealAdded],
  deal_corrected: [dealCorrected],
  ...ADJUSTMENT_KINDS,
  rules_changed: [rulesChanged, rulesAsked],
  method_switched: [rulesChanged],
  played_on: [playingOn],
  came_back: [parts],
  player_changed: [parts],
  written: [(facts) => joined([facts.line]), (facts) => joined([facts.undo])],
};

/** @param {Event} event @returns {string} */
export function logLine(event) {
  const [code] = words().events[event.kind];
  return code ? say(code, values(event)) : WORDS_BY_KIND[event.kind][0](event);
}

/** Completes "Undo ...". Empty for a kind that cannot be undone. @param {Event} event @returns {string} */
export function undoName(event) {
  const [, code] = words().events[event.kind];
  return code ? say(code, values(event)) : (WORDS_BY_KIND[event.kind]?.[1]?.(event) ?? "");
}
