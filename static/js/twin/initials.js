// @ts-check
// The first letters of a name, as a reader counts letters.

const JOINER = "\u200d";
const FLAG_HALF = /^[\u{1f1e6}-\u{1f1ff}]$/u;
// Marks, skin tones, the tags of a regional flag, the halves of a Hangul syllable, and the vowel am of Thai and Lao.
const TRAILING = /\p{M}|\u200d|\p{Emoji_Modifier}|[\u{e0020}-\u{e007f}\u1160-\u11ff\u0e33\u0eb3\uff9e\uff9f]/u;
// These Indic and Khmer signs fuse the next consonant with the one before.
const FUSING = "\u094d\u09cd\u0acd\u0b4d\u0c4d\u0ccd\u0d4d\u17d2";
// Thai and Lao write these vowels before the consonant with which the name begins.
const LEADING_VOWEL = /^[\u0e40-\u0e44\u0ec0-\u0ec4]/;
const DRAWN = /^[\p{Lu}\p{Ll}\p{Lt}\p{Lo}\p{N}\p{So}\p{Cn}]|\ufe0f/u;
const GEORGIAN = /\p{Script=Georgian}/u;

/**
 * With a capital first. Punctuation is passed over, unless the name has nothing else.
 * @param {string} name
 * @param {number} count
 */
export function letters(name, count) {
  const every = characters(name.normalize("NFC"));
  const initials = every.filter((each) => DRAWN.test(each) && !LEADING_VOWEL.test(each));
  const [first = "", ...rest] = (initials.length ? initials : every).slice(0, count).join("");
  const capital = GEORGIAN.test(first) ? first : first.toUpperCase();
  return ([...capital].length === 1 ? capital : first) + rest.join("");
}

/** @param {string} text */
function characters(text) {
  /** @type {string[]} */
  const found = [];
  for (const char of text) {
    if (found.length && continues(found[found.length - 1], char)) found[found.length - 1] += char;
    else found.push(char);
  }
  return found;
}

/** @type {(before: string, char: string) => boolean} */
const continues = (before, char) =>
  TRAILING.test(char) ||
  (before.endsWith(JOINER) && /\p{S}/u.test(char)) ||
  (FUSING.includes(before.slice(-1)) && /\p{Lo}/u.test(char)) ||
  (FLAG_HALF.test(before) && FLAG_HALF.test(char));
