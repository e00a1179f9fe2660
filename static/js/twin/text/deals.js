// @ts-check
// A deal in a few words.

import { sum } from "../../rules/collections.js";
import { joined, say } from "../../rules/messages.js";
import { dealFacts } from "../events.js";
import { isolated, subject } from "./names.js";

/**
 * @typedef {import("../events.js").DealFacts} DealFacts
 * @typedef {import("../../rules/deals.js").Deal} Deal
 * @typedef {import("../../rules/sheet.js").Sheet} Sheet
 */

/** @param {DealFacts} deal */
export function factsInWords(deal) {
  const scores = deal.scores.map(([name, points]) => `${isolated(name)} +${points}`).join(", ");
  return withWhoWentOut(deal, scores) || say("no_scores");
}

/**
 * Such as "Anna +87", or "Anna went out; Ben +34, Cara +51". With `unlike`, only what differs from it.
 * @type {(deal: Deal, sheet: Sheet, unlike?: Deal | null) => string}
 */
export const dealInWords = (deal, sheet, unlike) => factsInWords(dealFacts(deal, sheet, unlike));

/** For where a large table's hands would not fit. @param {Deal} deal @param {Sheet} sheet */
export function dealInBrief(deal, sheet) {
  const facts = dealFacts(deal, sheet);
  const scores = facts.scores.map(([, points]) => points);
  if (scores.length <= 3) return factsInWords(facts);
  return withWhoWentOut(facts, say("hands_in_all", { count: scores.length, points: sum(scores) }));
}

/** @type {(deal: DealFacts, scores: string) => string} */
const withWhoWentOut = ({ out }, scores) => joined([out && say("went_out", subject([out])), scores], "; ");
