// @ts-check
// Every edition, from the declaration.

import { record } from "./collections.js";
import { derived } from "./declared.js";

/**
 * @typedef {object} Card
 * @property {string} key
 * @property {string} name
 * @property {string} face
 * @property {string | null} price the setting that prices it
 * @property {number} copies
 * @property {string | null} side
 * @property {string} effect
 * @property {number | null} points of a table's own card
 * @property {boolean} isOwn
 * @property {boolean} isNumber
 *
 * @typedef {object} Edition
 * @property {string} key
 * @property {string} name
 * @property {string} help
 * @property {Card[]} cards
 * @property {number[]} settings places in the declaration's settings
 * @property {Record<string, number>} prices
 * @property {Record<string, number | boolean>} defaults
 * @property {[number, string[]][]} uncounted
 * @property {string} family
 * @property {boolean} printed
 * @property {string[]} sides
 * @property {number} size
 * @property {boolean} hasMercy
 * @property {boolean} hasNumbers
 * @property {number} leastPrice
 * @property {string} doubt
 *
 * @typedef {Omit<Edition, "cards"> & { cards: number[] }} DeclaredEdition
 */

/** @type {() => Record<string, Edition>} */
export const editions = derived(({ editions, cards }) =>
  record(editions.map((edition) => [edition.key, { ...edition, cards: edition.cards.map((place) => cards[place]) }])),
);

/**
 * A card's name in whichever edition has it.
 * @type {(key: string) => string}
 */
export const cardName = (key) =>
  Object.values(editions())
    .flatMap((edition) => edition.cards)
    .find((card) => card.key === key)?.name ?? key;
