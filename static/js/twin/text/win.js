// @ts-check
// The facts of the win. Who won, and why, is in results.js.
import { at } from "../../rules/collections.js";
import { say } from "../../rules/messages.js";
import { Format } from "../../rules/settings.js";
import { isolated } from "./names.js";

/** @type {Record<string, [string, string]>} For each feat, the sentences of its label and of its amount. */
const FEATS = {
  comeback: ["feat_comeback", "win_comeback"],
  margin: ["feat_margin", "win_margin"],
  haul: ["feat_haul", "win_names_and_points"],
  worstHand: ["feat_worst_hand", "win_names_and_points"],
  streak: ["feat_streak", "win_streak"],
  dealsWon: ["feat_deals_won", "win_deals_won"],
  firstKnockedOut: ["feat_first_knocked_out", "win_first_knocked_out"],
  leadChanges: ["feat_lead_changes", "win_lead_changes"],
};

/**
 * A label and a few words, such as "Biggest haul" and "Anna, 175".
 * @param {import("../../rules/highlights.js").Highlight} highlight
 * @param {ReadonlyMap<number, string>} names
 */
export function fact({ feat, amount, seats }, names) {
  const [label, words] = FEATS[feat];
  return [say(label), say(words, { names: seats.map((seat) => isolated(at(names, seat))), count: amount })];
}

/**
 * The label of the target in the race chart.
 * @param {import("../../rules/house-rules.js").HouseRules} rules
 */
export function finishLine({ format, lowestWins, target }) {
  if (format === Format.KNOCKOUT) return say("chart_out_at", { target });
  return say(lowestWins ? "chart_ends_at" : "chart_target", { target });
}
