// @ts-check
// What is held up behind an open question. The answer may change what it comes to, so it stays out of the totals.
import { isSetAside, queueOf, startsMatch } from "./records.js";

/** @typedef {import("./records.js").Waiting} Waiting */

// Further deals are entered for these players and under these rules, so the table goes on seeing them.
const SETS_THE_TABLE = new Set([
  ...["Join", "SetLeft", "SetSittingOut", "SetDealer", "MoveSeat"],
  ...["ChangeRules", "SwitchBack", "PlayOn", "SetOwnCard", "SetOwnLine"],
]);

/** @type {(record: Waiting | undefined, waiting: Waiting[]) => boolean} */
function setsTheTable(record, waiting) {
  const { do: name = "", key } = record?.command ?? {};
  if (name !== "Undo") return SETS_THE_TABLE.has(name);
  const undone = waiting.find((each) => each.key === key);
  return setsTheTable(undone, waiting);
}

/** @type {(record: Waiting) => boolean} */
const stopsTheRest = (record) => Boolean(record.refusal) && !isSetAside(record) && !startsMatch(record);

/** @type {(waiting: Waiting[]) => Waiting[]} In their order, of one match or of several. */
export function heldUp(waiting) {
  const stops = waiting.filter(stopsTheRest);
  /** @param {Waiting} record */
  const isBehind = ({ match, order }) => stops.some((stop) => stop.match === match && stop.order < order);
  return waiting.filter((record) => isBehind(record) && !setsTheTable(record, waiting));
}

/** @type {(record: { match: string, key: string }) => boolean} */
export const isHeldUp = ({ match, key }) => heldUp(queueOf(match)).some((held) => held.key === key);

/** Whether whatever is entered next would be held up. @type {(match: string) => boolean} */
export const isStopped = (match) => queueOf(match).some(stopsTheRest);
