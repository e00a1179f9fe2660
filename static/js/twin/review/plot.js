// @ts-check
// The geometry of the race chart. A unit is about a pixel on a 360 px phone.
import { sum } from "../../rules/collections.js";

/** @typedef {[number, number]} Point */

export const WIDTH = 320;
const FONT = 12;
// Scripts cannot ask for a character's East Asian width, so these are the blocks that are wide throughout.
const WIDE =
  /[\p{So}\p{Emoji_Modifier}\u1100-\u115f\u2e80-\ua4cf\uac00-\ud7a3\uf900-\ufaff\ufe30-\ufe6f\uff01-\uff60\uffe0-\uffe6\u{20000}-\u{3fffd}]/u;

/**
 * To one decimal, as Python rounds: an exact half goes to the even digit.
 * @param {number} value
 */
function toTenths(value) {
  const isHalfway = Math.abs(value * 4) % 2 === 1;
  return isHalfway ? (2 * Math.round(value * 5)) / 10 : Number(value.toFixed(1));
}

/**
 * Maps values from `low` to `high` onto positions from `start` to `end`.
 * @param {number} low
 * @param {number} high
 * @param {number} start
 * @param {number} end
 */
export function scale(low, high, start, end) {
  /** @param {number} value */
  const place = (value) => toTenths(start + (high > low ? (value - low) / (high - low) : 0.5) * (end - start));
  return Object.assign(place, { start, end });
}

/**
 * The smallest of 1, 2, 5, 10, 20... that covers the span in so many steps.
 * @type {(span: number, steps: number) => number}
 */
export function roundStep(span, steps) {
  for (let power = 1; ; power *= 10) {
    const digit = [1, 2, 5].find((each) => each * power * steps >= span);
    if (digit) return digit * power;
  }
}

/**
 * A level run needs only its ends.
 * @param {Point[]} points
 */
export const polyline = (points) =>
  points.filter(([, y], index) => points[index - 1]?.[1] !== y || points[index + 1]?.[1] !== y).join(" ");

/**
 * Moves ascending positions as little as keeps them `gap` apart and within bounds.
 * @type {(wanted: number[], gap: number, top: number, bottom: number) => number[]}
 */
export function spread(wanted, gap, top, bottom) {
  const mean = (/** @type {number[]} */ crowd) => sum(crowd) / crowd.length;
  /** @type {number[][]} */
  const crowds = [];
  for (const [index, position] of wanted.entries()) {
    const crowd = [Math.round(10 * (position - index * gap))];
    while (crowds.length && mean(crowds[crowds.length - 1]) > mean(crowd)) crowd.push(...(crowds.pop() ?? []));
    crowds.push(crowd);
  }
  const lowest = bottom - (wanted.length - 1) * gap;
  const bases = crowds.flatMap((crowd) => crowd.map(() => Math.min(Math.max(mean(crowd) / 10, top), lowest)));
  return bases.map((base, index) => toTenths(base + index * gap));
}

/** @param {string} text */
export const textWidth = (text) => (FONT * sum([...text].map(hundredthsOfAnEm))) / 100;

/** @param {string} char */
function hundredthsOfAnEm(char) {
  if (/[\p{Mn}\p{Me}\p{Cf}]/u.test(char)) return 0;
  if (WIDE.test(char)) return 125;
  if ("MWmw@%…".includes(char)) return 100;
  if (" iljtfrI.,'-".includes(char)) return 35;
  return /\p{Uppercase}/u.test(char) ? 78 : 65;
}

/** @type {(text: string, room: number) => string} */
export function shortened(text, room) {
  if (textWidth(text) <= room) return text;
  const kept = [...text];
  while (kept.length && textWidth(`${kept.join("")}…`) > room) kept.pop();
  return `${kept.join("").trimEnd()}…`;
}
