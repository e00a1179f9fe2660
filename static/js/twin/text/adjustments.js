// @ts-check
// Penalties, bonuses and landings on the target, in a few words.
import { Uncounted } from "../../rules/adjustments.js";
import { say } from "../../rules/messages.js";
import { adjustmentFacts } from "../events.js";
import { isolated, subject } from "./names.js";

const UNCOUNTED = {
  [Uncounted.NO_POINTS]: "uncounted_no_points",
  [Uncounted.AFTER_END]: "uncounted_after_end",
  [Uncounted.KNOCKED_OUT]: "uncounted_knocked_out",
};

/** @param {ReturnType<typeof adjustmentFacts>} facts */
export function adjustmentFactsInWords({ name, bonus, points, note }) {
  const told = say(bonus ? "bonus_for" : "penalty_for", { points, name: isolated(name) });
  return note ? say("with_reason", { adjustment: told, note: isolated(note) }) : told;
}

/** @type {(...given: Parameters<typeof adjustmentFacts>) => string} */
export const adjustmentInWords = (adjustment, sheet) => adjustmentFactsInWords(adjustmentFacts(adjustment, sheet));

/** @type {(why: string, name: string) => string} */
export const whyUncounted = (why, name) => say(UNCOUNTED[why], subject([name]));
