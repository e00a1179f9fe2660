// @ts-check
// What scoresheet/kit/declaration.py declares. The kit arrives after the scripts, so all of it is behind a call.

import { kit } from "./kit.js";

/**
 * @typedef {{ least: number, most: number, step: number }} Range
 *
 * @typedef {object} Limits
 * @property {number} maxPlayers
 * @property {number} maxDeals
 * @property {number} maxPoints
 * @property {number} maxAdjustments
 * @property {number} maxName
 * @property {number} maxLine
 * @property {Range} adjustmentPoints
 * @property {Range} cardPoints
 * @property {Range} cardCopies
 * @property {string} cardKey a pattern
 * @property {number} playOnStep
 * @property {number} twoDecksFrom
 * @property {number} flatPrice of a number card, when they all count the same
 * @property {number[]} unusualAbove by the number of players
 * @property {number} shortestStreak
 * @property {number} fewestLeadChanges
 * @property {number} smallestComeback
 * @property {number} widestCloseFinish
 *
 * @typedef {object} Words
 * @property {Record<string, string>} directions by method
 * @property {Record<string, [string, string]>} flags a word for the row, and a line for the foot of the sheet
 * @property {Record<string, string>} states
 * @property {Record<string, (string | null)[]>} events by kind, the codes of its line and of its Undo, if they are plain
 * @property {Record<string, string>} details
 * @property {Record<"aboutPlayers" | "aboutWinners" | "others", Record<string, string>>} news codes by kind
 * @property {string} rightToLeft a pattern
 *
 * @typedef {object} Declaration
 * @property {Words} words
 * @property {import("./list-settings.js").DeclaredListSetting[]} listSettings
 * @property {Limits} limits
 * @property {import("./editions.js").Card[]} cards
 * @property {import("./settings.js").DeclaredSetting[]} settings
 * @property {import("./editions.js").DeclaredEdition[]} editions
 */

/** @type {() => Declaration} */
export const declaration = () => kit.declaration;

export const limits = () => declaration().limits;
export const words = () => declaration().words;

/**
 * Something that is worked out from the declaration once, and again when another kit is put to use.
 * @type {<T>(make: (declared: Declaration) => T) => () => T}
 */
export const derived = (make) => {
  const made = new WeakMap();
  return () => {
    const declared = declaration();
    if (!made.has(declared)) made.set(declared, make(declared));
    return made.get(declared);
  };
};
