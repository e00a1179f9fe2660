// @ts-check
// The rule in force, and the flags on a sheet.

import { words } from "../../rules/declared.js";
import { joined, say } from "../../rules/messages.js";
import { Format } from "../../rules/settings.js";

/** @typedef {import("../../rules/house-rules.js").HouseRules} HouseRules */

export const directions = () => words().directions;
export const flags = () => words().flags;

/** Such as "to 500". @param {HouseRules} rules */
export function ending({ format, target, lowestWins, dealLimit }) {
  if (format === Format.MATCH) return say(lowestWins ? "rule_ends_at" : "rule_to", { target });
  if (format === Format.KNOCKOUT) return say("rule_out_at", { target });
  if (format === Format.ONE_AND_DONE) return say("rule_one_and_done");
  return dealLimit ? say("deals", { count: dealLimit }) : say("rule_open_ended");
}

/** @param {HouseRules} rules */
export const direction = (rules) =>
  rules.format === Format.ONE_AND_DONE ? say("rule_first_out") : directions()[rules.method];

/** @param {HouseRules} rules */
export const ruleInForce = (rules) => joined([direction(rules), ending(rules)], " · ");

/** @param {HouseRules} rules */
export const ruleLine = (rules) => joined([rules.edition.name, ruleInForce(rules)], " · ");
