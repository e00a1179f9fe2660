// @ts-check
// Giving up on something that waits, so that nothing which depended on it is left behind.
import { discard, update } from "../outbox.js";
import { needsSeatOf, pathOf, queueOf, startsMatch } from "./records.js";

/** @typedef {import("./records.js").Waiting} Waiting */

/** @type {(record: Waiting) => Waiting | undefined} */
export const undoOf = ({ match, key }) =>
  queueOf(match).find(({ command }) => command?.do === "Undo" && command.key === key);

/** The corrections and removals of a deal that wait, undone ones too. @type {(deal: Waiting) => Waiting[]} */
export const changesOf = ({ match, key }) =>
  queueOf(match).filter(
    ({ command }) => command?.deal?.key === key || (command?.do === "RemoveDeal" && command.key === key),
  );

/** @param {Waiting} start */
function dropMatch({ match }) {
  for (const record of queueOf(match).reverse()) discard(record);
  // What was played after it is kept, as a match of its own.
  for (const next of queueOf().filter(({ command }) => command?.rematch_of && pathOf(command.rematch_of) === match)) {
    update(next, { command: { ...next.command, rematch_of: null, afresh: false } });
  }
}

/**
 * A deal of someone whose joining is dropped stays, and the table is asked to correct it.
 * @param {Waiting} record
 */
export function giveUpOn(record) {
  if (startsMatch(record)) return dropMatch(record);
  const others = queueOf(record.match).filter(({ key, command }) => command && key !== record.key);
  const dependents = [...others.filter((other) => needsSeatOf(other, record)), ...changesOf(record)];
  dependents.forEach(giveUpOn);
  const undo = undoOf(record);
  // The Undo goes last: alone it does no harm.
  discard(record);
  if (undo) discard(undo);
}
