// @ts-check
// A household as a phone knows it: its people, found by name, and its usual rules.
import { forNextMatch } from "../rules/changing.js";
import { HouseRules } from "../rules/house-rules.js";
import { fold, spelling } from "../rules/names.js";
import { offers, ownFace, sittingDown } from "./faces.js";

/** @typedef {import("./match.js").Match} Match */

/**
 * @typedef {object} CopiedPerson
 * @property {string} name
 * @property {number | null} colour
 * @property {string} emoji
 * @property {boolean} hidden
 * @property {string | null} onlyIn The uid of the match where their name was first typed, if they are in no other.
 * @property {string[]} [alsoIn] The other matches in which this phone has seated them.
 */

/**
 * @typedef {object} CopiedHousehold
 * @property {number | null} id Null until the device has a household.
 * @property {string} name
 * @property {CopiedPerson[]} people Those who played last come first.
 * @property {Record<string, any>} usualRules
 * @property {number} usualSince When the match with those rules was started.
 */

/** @typedef {CopiedPerson & { face: import("./faces.js").Face }} Person */

/** @type {(person: CopiedPerson) => Person} */
const withFace = (person) => ({ ...person, face: ownFace(person.name, person.colour, person.emoji) });

// Latin letters that Unicode does not take apart into a plain letter and an accent.
/** @type {Record<string, string>} */
const PLAIN_LETTERS = { æ: "ae", œ: "oe", þ: "th", ð: "d", đ: "d", ħ: "h", ı: "i", ł: "l", ø: "o" };

/** @type {(name: string) => string} Sorts Émile with the other Es. Accents and punctuation only break ties. */
function alphabetical(name) {
  const letters =
    fold(name)
      .normalize("NFKD")
      .match(/[\p{L}\p{N}]/gu) ?? [];
  return `${letters.map((letter) => PLAIN_LETTERS[letter] ?? letter).join("")} ${fold(name)}`;
}

/** @type {<T extends { name: string }>(people: readonly T[]) => T[]} */
export const inNameOrder = (people) =>
  people
    .map((person) => ({ person, key: alphabetical(person.name) }))
    .sort((one, other) => Number(one.key > other.key) - Number(one.key < other.key))
    .map(({ person }) => person);

export class Household {
  /** @param {CopiedHousehold & Record<string, any>} copy Its further keys become fields. */
  constructor(copy) {
    const { id, name, people, usualRules, ...others } = copy;
    Object.assign(this, others);
    this.copy = copy;
    this.id = id;
    this.name = name;
    this.evenings = copy.evenings;
    /** Replaced and never changed, so that a clone can share it. */
    this.people = people.map(withFace);
  }

  /** @param {CopiedHousehold & Record<string, any>} copy */
  static fromCopy(copy) {
    return new Household(copy);
  }

  toCopy() {
    return { ...this.copy, people: this.people.map(({ face, ...person }) => person) };
  }

  /** @returns {Household} */
  clone() {
    return Object.assign(Object.create(Household.prototype), this);
  }

  /**
   * Who has this name today. Of two namesakes, each is found by their own spelling.
   * @param {string} name
   * @returns {Person | null}
   */
  present(name) {
    const folded = fold(name);
    const alike = this.people.filter((person) => fold(person.name) === folded);
    return alike.find((person) => spelling(person.name) === spelling(name)) ?? alike[0] ?? null;
  }

  /** @param {number} count */
  nextFaces(count) {
    const coming = offers(this.people.map(({ colour, emoji }) => [colour, emoji]));
    return Array.from({ length: count }, () => coming.next().value);
  }

  /**
   * The rules of the last match that the household played, which may be one that only this phone knows.
   * @param {Iterable<Match>} [matches]
   */
  usualRules(matches = []) {
    const [last] = [...matches]
      .filter((match) => match.belongsTo(this) && !match.binnedAt && !match.imported)
      .filter((match) => match.isLocal || Number(match.startedAt) >= this.copy.usualSince)
      .sort((one, other) => Number(other.isLocal) - Number(one.isLocal) || +other.startedAt - +one.startedAt);
    return last ? forNextMatch(last.scored.sheet.rules, last.lifted) : new HouseRules(this.copy.usualRules);
  }

  /**
   * Adds whoever is new among the names typed in a match, with faces in the order of the table.
   * @param {readonly string[]} names
   * @param {string} uid
   * @param {number[]} seated The colours that the match's seats wear.
   */
  addNewcomers(names, uid, seated) {
    const newcomers = names.filter((name) => !this.present(name));
    const taken = [...seated, ...names.map((name) => this.present(name)?.colour ?? null)];
    const added = [...sittingDown(this.nextFaces(newcomers.length), taken)].map(([colour, emoji], index) =>
      withFace({ name: newcomers[index], colour, emoji, hidden: false, onlyIn: uid }),
    );
    this.people = [...added, ...this.people];
  }

  /** @param {readonly string[]} names Of those who have just started a match. */
  putFirst(names) {
    const playing = new Set(names.map((name) => this.present(name)));
    const first = inNameOrder(this.people.filter((person) => playing.has(person)));
    this.people = [...first, ...this.people.filter((person) => !playing.has(person))];
  }

  /**
   * Notes who has sat down at one column of a match, and who has got up. Only the match that is all that someone is
   * known from can respell them, or have them forgotten as a slip of the finger.
   * @param {string} uid
   * @param {readonly string[]} come
   * @param {readonly string[]} [gone]
   */
  reseat(uid, come, gone = []) {
    const written = new Map(come.map((name) => [this.present(name), name]));
    const former = new Set(gone.map((name) => this.present(name)));
    this.people = this.people.flatMap((person) => {
      if (!written.has(person) && !former.has(person)) return [person];
      const others = (person.alsoIn ?? []).filter((each) => each !== uid);
      const name = written.get(person);
      if (person.onlyIn !== uid) return [{ ...person, alsoIn: name ? [...others, uid] : others }];
      if (others.length) return [person];
      return name ? [withFace({ ...person, name })] : [];
    });
  }
}
