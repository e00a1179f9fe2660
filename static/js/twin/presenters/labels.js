// @ts-check
// How the match page labels a seat: a face, and a short form where long names would be cut off alike.
import { at } from "../../rules/collections.js";

/** @typedef {import("../faces.js").Face} Face */
/** @typedef {{ seat: string, name: string, short: string, face: Face, label: { short: string, size: string } }} Column */

const FITS = 10;
const ON_A_CARD = 7;
const LINE = 11;

/** @type {(text: string) => number} Python counts code points, where a script's `length` counts halves of them. */
export const lengthOf = (text) => [...text].length;

/** @type {(text: string) => string[]} */
const wordsOf = (text) => text.match(/\S+/g) ?? [];

/**
 * By seat id, in seat order.
 * @param {import("../match.js").Match} match
 * @param {import("../../rules/sheet.js").Sheet} sheet
 * @returns {Map<number, Column>}
 */
export function columnsOf(match, sheet) {
  const shorts = shortLabels(sheet.names);
  return new Map(
    sheet.seats.map(({ id, name }) => {
      const [short, face] = [shorts.get(id) ?? "", at(match.faces, id)];
      return [id, { seat: `${id}`, name, short, face, label: labelOf(name, short) }];
    }),
  );
}

/** @type {(name: string, shortForm: string) => Column["label"]} */
function labelOf(name, shortForm) {
  const lines = wrapped(name);
  const short = lines.length > 2 || lines.some((line) => lengthOf(line) > LINE) ? shortForm : "";
  const shown = short || name;
  const widest = Math.max(0, ...wordsOf(shown.replaceAll("-", "- ")).map(lengthOf));
  if (widest > 8 || lengthOf(shown) > 16) return { short, size: "longer" };
  return { short, size: lengthOf(shown) > 6 ? "long" : "" };
}

/**
 * As a browser breaks it: at a space, or after a hyphen.
 * @param {string} name
 */
function wrapped(name) {
  /** @type {string[]} */
  const lines = [];
  for (const piece of name.match(/[^ -]+-* ?|-+ ?/g) ?? []) {
    if (lines.length && lengthOf((lines[lines.length - 1] + piece).trimEnd()) <= LINE) lines[lines.length - 1] += piece;
    else lines.push(piece);
  }
  return lines.map((line) => line.trimEnd());
}

/**
 * By key, for own cards whose names would be cut off alike. A card shows two short words whole.
 * @param {readonly { key: string, name: string }[]} cards
 */
export function cardLabels(cards) {
  const shorts = [...shortLabels(new Map(cards.map(({ name }, place) => [place, name])), ON_A_CARD)];
  return new Map(
    shorts.filter(([place]) => overflows(cards[place].name)).map(([place, short]) => [cards[place].key, short]),
  );
}

/** @param {string} name */
function overflows(name) {
  const words = name.split(" ");
  return words.length > 2 || words.some((word) => lengthOf(word) > ON_A_CARD);
}

/**
 * Beside "Christopher Junior", "Christopher Senior" becomes "Senior". Others have no entry.
 * @param {ReadonlyMap<number, string>} names
 */
export function shortLabels(names, fits = FITS) {
  /** @type {Map<number, string>} */
  const labels = new Map();
  for (const [seat, name] of names) {
    const letters = [...name];
    if (letters.length <= fits) continue;
    const others = [...names.values()].filter((other) => other !== name);
    const shared = Math.max(0, ...others.map((other) => sharedStart(letters, [...other])));
    if (fits - 3 <= shared && shared < letters.length) labels.set(seat, whatDiffers(letters, shared, others, fits));
  }
  return labels;
}

/**
 * One word if that is nobody else's, and otherwise the initial with it.
 * @type {(letters: string[], shared: number, others: string[], fits: number) => string}
 */
function whatDiffers(letters, shared, others, fits) {
  const start = letters.lastIndexOf(" ", shared - 1) + 1;
  if (shared - start >= fits - 3) return `${letters[0]}…${letters.slice(shared - 3).join("")}`;
  const rest = letters.slice(start).join("");
  const [word] = wordsOf(rest);
  const isOwn = /^\p{L}{3,}$/u.test(word) && !others.some((other) => wordsOf(other).includes(word));
  return isOwn ? word : `${letters[0]}. ${rest}`;
}

/** @type {(letters: string[], other: string[]) => number} */
function sharedStart(letters, other) {
  const differs = letters.findIndex((letter, index) => letter !== other[index]);
  return differs < 0 ? letters.length : differs;
}

/**
 * Scripts cannot ask for a combining class, but normalising moves any mark that has one in front of U+0345.
 * @param {string} char
 */
const combines = (char) => char === "\u0345" || !`\u0345${char}`.normalize("NFD").startsWith("\u0345");

/**
 * As Django's `Truncator.chars`, which does not count accents.
 * @type {(name: string, longest: number) => string}
 */
export function truncated(name, longest) {
  const chars = [...name.normalize("NFC")];
  const counted = [...chars.keys()].filter((index) => !combines(chars[index]));
  return counted.length > longest ? `${chars.slice(0, counted[longest - 1]).join("")}…` : chars.join("");
}
