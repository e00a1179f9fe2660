// @ts-check
// The words of the standings.
import { say } from "../../rules/messages.js";
import { Format } from "../../rules/settings.js";

/** @typedef {import("../../rules/house-rules.js").HouseRules} HouseRules */

/**
 * How far a total is from the target. A penalty or a bonus can take it there, and ends nothing.
 * @type {(count: number, rules: HouseRules) => string}
 */
export function stillNeeded(count, rules) {
  if (!count) return say("board_next_decides");
  if (rules.format === Format.KNOCKOUT) return say("board_from_out", { count });
  return say(rules.lowestWins ? "board_from_the_end" : "board_to_go", { count });
}

/** @type {(number: number, rules: HouseRules) => string} */
export const dealNumber = (number, { dealLimit }) =>
  dealLimit ? say("board_deal_of", { number, limit: dealLimit }) : say("board_deal", { number });
