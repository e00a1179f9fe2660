// @ts-check
// What counts as a name, and when two names are one person.

import { limits } from "./declared.js";
import { Refused } from "./messages.js";
import { quoted, SPACE, spelled } from "./words.js";

// These would reorder the text around a name, and phones add them unasked when pasting.
const DIRECTION_MARKS = /[\p{Bidi_Control}\ufeff]/gu;
// Controls, halves of a surrogate pair, and the two code points that SVG and spreadsheets cannot hold.
const NOT_TEXT = /[\p{Cc}\p{Cs}\ufffe\uffff]/u;
// Fillers and variation selectors draw nothing, though Unicode files them under letters, marks and symbols.
const FILLERS = /\u034f|[\u115f\u1160\u2800\u3164\uffa0]|[\ufe00-\ufe0f]|[\u{e0100}-\u{e01ef}]/gu;
// Tag characters are invisible too, but they are all that tells Scotland's flag from England's.
const INVISIBLE = /(?![\u{e0000}-\u{e007f}])\p{Cf}/gu;
const MOST_COMPOSED = 4; // code points that can become one character

/**
 * A phone's keyboard curls an apostrophe or lengthens a dash where a computer's does not.
 * @type {(name: string) => string}
 */
const withPlainMarks = (name) =>
  name
    .replace(/[`´ʹʻʼ‘’‚‛′]/g, "'")
    .replace(/[“”„‟″]/g, '"')
    .replace(/[‐‑‒–—―−]/g, "-");

/**
 * Unicode's case folding, which JavaScript lacks. The way through the capitals gives "ss" for ß, and one sigma.
 * @param {string} letter
 */
function caseFolded(letter) {
  if (letter === "ı") return letter;
  const capital = letter.toLowerCase().toUpperCase();
  return /\p{Script=Cherokee}/u.test(letter) ? capital : capital.toLowerCase();
}

/** @type {(text: string) => string} */
const onOneLine = (text) => text.replace(DIRECTION_MARKS, "").split(SPACE).filter(Boolean).join(" ");

/** @type {(text: string) => boolean} */
const isBlank = (text) => /^\p{Cf}*$/u.test(fold(text));

/** @param {string} text */
export function cleanName(text, longest = limits().maxName) {
  let name = onOneLine(text);
  if (NOT_TEXT.test(name)) throw new Refused("unshowable_name", { name: quoted(name) });
  // Normalising a long run of accents takes quadratic time.
  if ([...name].length <= longest * MOST_COMPOSED) name = name.normalize("NFC");
  const { length } = [...name];
  if (length > longest) throw new Refused("long_name", { most: longest, name: quoted(name), length });
  if (isBlank(name)) throw new Refused("blank_name");
  return name;
}

/** A table's own words, on one line. @param {unknown} text @param {string} what names them in a refusal */
export function cleanLine(text, what, longest = limits().maxLine, { blank = false } = {}) {
  if (typeof text !== "string") throw new Refused("line_not_text", { what, value: spelled(text) });
  const line = onOneLine(text);
  if (NOT_TEXT.test(line)) throw new Refused("unshowable_line", { what });
  const { length } = [...line];
  if (length > longest) throw new Refused("long_line", { what, most: longest, length });
  if (!blank && isBlank(line)) throw new Refused("blank_line", { what });
  return line;
}

/**
 * The same for all the ways to type one person's name.
 * @type {(name: string) => string}
 */
export const fold = (name) => withPlainMarks(spelling(withPlainMarks(name)));

/**
 * The same for names that differ only by case, spaces or invisible characters.
 * @param {string} name
 */
export function spelling(name) {
  const parts = [...name.replace(FILLERS, "").normalize("NFKD")].map(caseFolded).join("");
  const seen = parts.split(SPACE).join("").replace(INVISIBLE, "");
  // The Turkish dotted capital I folds to an i with a second dot.
  return seen.replaceAll("i\u0307", "i").normalize("NFKC");
}

/**
 * For names that come in. Those already `seated` are not compared with each other.
 * @type {(names: Iterable<string>, seated?: Iterable<string>) => void}
 */
export const checkDistinct = (names, seated = []) => checkNoRepeat(names, fold, new Set([...seated].map(fold)));

/**
 * For a stored match, which may seat two people whom only `spelling` tells apart.
 * @type {(names: Iterable<string>) => void}
 */
export const checkSpelledApart = (names) => checkNoRepeat(names, spelling, new Set());

/** @param {Iterable<string>} names @param {(name: string) => string} key @param {Set<string>} seen */
function checkNoRepeat(names, key, seen) {
  for (const name of names) {
    if (seen.has(key(name))) throw seatedTwice(name);
    seen.add(key(name));
  }
}

/** @type {(name: string) => Refused} */
export const seatedTwice = (name) => new Refused("seated_twice", { name });

/** @type {(members: Iterable<string>) => string} */
export const teamName = (members) => [...members].join(" & ");
