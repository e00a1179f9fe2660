// @ts-check
// A person's colour and mark, and how a table is kept from having two alike.
import { kit } from "../rules/kit.js";
import { letters } from "./initials.js";

export class Face {
  /**
   * @param {number} colour
   * @param {string} mark An emoji or an initial; a team has those of its first two people.
   * @param {boolean} [isPair] The mark is two characters wide.
   */
  constructor(colour, mark, isPair = false) {
    this.colour = colour;
    this.mark = mark;
    this.isPair = isPair;
  }

  get css() {
    return `c${this.colour}`;
  }
}

/** @typedef {{ colours: number[], emoji: string }} Offer What a newcomer may be given, with the best colour first. */
/** @typedef {[colour: number | null, emoji: string]} Worn */

/** @type {(name: string, colour: number | null, emoji: string) => Face} */
export const ownFace = (name, colour, emoji) => new Face(colour ?? 0, emoji || letters(name, 1));

/**
 * Lowest first, by the first number of their rank and then by the second.
 * @template T
 * @param {readonly T[]} items
 * @param {(item: T) => [number, number]} rank
 */
const ranked = (items, rank) =>
  items
    .map((item) => ({ item, by: rank(item) }))
    .sort((one, other) => one.by[0] - other.by[0] || one.by[1] - other.by[1])
    .map(({ item }) => item);

/**
 * For each newcomer to a household in turn, starting from what the fewest people have.
 * @param {Iterable<Worn>} worn
 * @returns {Generator<Offer, never>}
 */
export function* offers(worn) {
  /** @type {Map<string | number | null, number>} Of each colour, each emoji and each pair. */
  const counts = new Map();
  /** @type {(key: string | number | null) => number} */
  const count = (key) => counts.get(key) ?? 0;
  /** @type {(face: Worn) => void} */
  const wear = ([colour, emoji]) => {
    for (const key of [colour, emoji, `${colour} ${emoji}`]) counts.set(key, count(key) + 1);
  };
  for (const face of worn) wear(face);
  while (true) {
    const [colour] = ranked(kit.faces.colours, (each) => [count(each), 0]);
    const [emoji] = ranked(kit.faces.emoji, (each) => [count(`${colour} ${each}`), count(each)]);
    yield { colours: ranked(kit.faces.colours, (each) => [count(`${each} ${emoji}`), count(each)]), emoji };
    wear([colour, emoji]);
  }
}

/**
 * Each newcomer takes their best colour that is free at the table.
 * @param {Iterable<Offer>} coming
 * @param {Iterable<number | null>} atTable
 * @returns {Generator<[colour: number, emoji: string]>}
 */
export function* sittingDown(coming, atTable) {
  const taken = new Set(atTable);
  for (const offer of coming) {
    const colour = offer.colours.find((each) => !taken.has(each)) ?? offer.colours[0];
    taken.add(colour);
    yield [colour, offer.emoji];
  }
}

/**
 * A face for each seat, given its name and its people's own faces, in the order of their arrival.
 * Whoever finds their colour or mark taken borrows one that is nobody's own at this table.
 * @param {[name: string, people: Face[]][]} seats
 */
export function atOneTable(seats) {
  const ownColours = new Set(seats.map(([, people]) => people[0]?.colour));
  const ownMarks = new Set(seats.flatMap(([, people]) => (people.length === 1 ? [people[0].mark] : [])));
  /** @type {Face[]} */
  const faces = [];
  for (const [name, people] of seats) {
    /** @type {(colour: number) => number} */
    const worn = (colour) => faces.filter((face) => face.colour === colour).length;
    const spare = [...people.map((face) => face.colour), ...[...kit.faces.colours].reverse()];
    const [colour] =
      people.length && !worn(spare[0]) ? spare : ranked(spare, (each) => [worn(each), Number(ownColours.has(each))]);
    /** @type {(mark: string) => boolean} */
    const isTaken = (mark) =>
      faces.some((face) => face.mark === mark) || (ownMarks.has(mark) && !people.some((face) => face.mark === mark));
    const [mark, isPair] = marks(name, people).find(([each]) => !isTaken(each)) ?? ["", false];
    faces.push(new Face(colour, mark, isPair));
  }
  return faces;
}

/**
 * What a seat could wear, best first, and whether that is two characters.
 * @param {string} name
 * @param {Face[]} people
 */
function marks(name, people) {
  const own = people.slice(0, 2).map((face) => face.mark);
  return /** @type {[string, boolean][]} */ ([
    ...(own.length ? [[own.join(""), own.length > 1]] : []),
    [letters(name, 1), false],
    [letters(name, 2), true],
    ...[...kit.faces.emoji].reverse().map((emoji) => [emoji, false]),
  ]);
}
