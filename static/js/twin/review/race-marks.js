// @ts-check
// Where a total moved with no deal: the steps in a line of the race, and the marks that explain them.
import { at } from "../../rules/collections.js";
import { say } from "../../rules/messages.js";
import { countedLines } from "../../rules/story.js";
import { textWidth, WIDTH } from "./plot.js";

/** @typedef {{ kind: string, before: number, after: number, markedAt: number }} Step */

export const KEY_ROW = 18;
const [KEY_INDENT, KEY_GAP] = [16, 14];
/** @type {Record<string, { shape: string, label: string }>} */
const KINDS = {
  penalty: { shape: "m-4,-4h8v8h-8z", label: "side_penalty" },
  bonus: { shape: "m0,-5.5l5.5,9.5h-11z", label: "side_bonus" },
  landing: { shape: "m-5,0a5,5 0 1 0 10,0a5,5 0 1 0 -10,0z", label: "side_landing" },
};

/** @type {(kind: string, x: number, y: number) => string} */
export const markPath = (kind, x, y) => `M${x},${y}${KINDS[kind].shape}`;

/**
 * By seat, and then by the number of the deal that they follow.
 * @param {import("../../rules/scored.js").Scored} scored
 */
export function stepsBySeat({ sheet, outcome }) {
  /** @type {Map<number, Map<number, Step[]>>} */
  const steps = new Map(sheet.seats.map((seat) => [seat.id, new Map()]));
  const target = sheet.rules.target ?? 0;
  for (const line of countedLines(outcome)) {
    /** @type {(seat: number, step: Step) => void} */
    const add = (seat, step) => at(steps, seat).set(line.number, [...(at(steps, seat).get(line.number) ?? []), step]);
    if ("adjustment" in line) {
      const { adjustment, total, moved } = line;
      add(adjustment.seat, { kind: adjustment.kind, before: total - moved, after: total, markedAt: total });
    } else {
      for (const [seat, after] of line.landings)
        add(seat, { kind: "landing", before: target, after, markedAt: target });
    }
  }
  return steps;
}

/**
 * An entry for each kind of step that is there, in rows from `top` down.
 * @param {Step[]} steps
 * @param {number} top
 */
export function keyTo(steps, top) {
  const entries = [];
  let [x, y] = [0, top + KEY_ROW / 2];
  for (const kind of Object.keys(KINDS).filter((each) => steps.some((step) => step.kind === each))) {
    const label = say(KINDS[kind].label);
    if (x && x + KEY_INDENT + textWidth(label) > WIDTH) [x, y] = [0, y + KEY_ROW];
    entries.push({ path: markPath(kind, x + 6, y), label, x: x + KEY_INDENT, y });
    x += Math.round(KEY_INDENT + textWidth(label) + KEY_GAP);
  }
  return entries;
}
