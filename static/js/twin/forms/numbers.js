// @ts-check
// Numbers as people type them.
import { limits } from "../../rules/declared.js";
import { grouped, Refused } from "../../rules/messages.js";
import { decimal, quoted, stripped } from "../../rules/words.js";

/**
 * @param {string} typed
 * @param {string} what Names the field in a refusal: "Ben's hand".
 * @param {number | null} [seat]
 */
export function wholeNumber(typed, what, seat = null) {
  const text = stripped(typed).replace(/^\+/, "");
  const [number, most] = [decimal(text), limits().maxPoints];
  if (number !== null && text.length < 20 && number <= most) return number;
  throw new Refused(fault(text), { what, most: grouped(most), value: quoted(text) }, { seat });
}

/** @param {string} text */
function fault(text) {
  if (!text) return "blank_number";
  if (decimal(text) !== null) return "too_high";
  if (/^[-−–]\s*[\p{Nd}.,]/u.test(text)) return "negative";
  return /^\p{Nd}*[.,/]\p{Nd}*$/u.test(text) ? "not_whole" : "not_a_number";
}

/**
 * The id of a player or a change, from a hidden field.
 * @param {string} text
 */
export function rowId(text) {
  const id = text.length < 18 ? decimal(text) : null;
  if (id === null) throw new Refused("no_id");
  return id;
}

/** @type {(text: string) => number[]} Ids with commas between them. */
export const rowIds = (text) => text.split(",").filter(Boolean).map(rowId);
