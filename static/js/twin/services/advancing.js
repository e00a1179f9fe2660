// @ts-check
// Moving a stored copy on by the step that comes with the board, so that a deal costs no further request.
import { same } from "../../rules/collections.js";
import { Change } from "../change.js";
import { Role } from "../http.js";
import { rulesMark } from "./marks.js";
import { apply } from "./patches.js";
import { markUndone, needsOwner, undoableAfter, undoneEvent } from "./undo.js";

const HISTORY = 100;

/** @typedef {import("../match.js").Match} Match */

/**
 * What is read here of the board's state.
 * @typedef {object} State
 * @property {string} revision
 * @property {number} version
 * @property {Omit<import("../change.js").CopiedChange, "before"> | null} [step]
 * @property {number} deals
 * @property {string} last
 * @property {boolean} over
 * @property {string} rules
 * @property {{ id: number, name: string, total: number, colour: string, mark: string }[]} seats
 */

/**
 * @param {Match} old
 * @param {State} state
 * @returns {Match | null} Null unless the step leads from the copy to just what the board shows.
 */
export function advanced(old, state) {
  const { step } = state;
  if (!step || state.version !== old.version + 1) return null;
  const match = Object.assign(old.clone(), { version: state.version, revision: state.revision });
  const canUndo = match.role >= Role.SCORER;
  if (canUndo && step.event.kind === "undone") {
    const undone = match.changes.filter((each) => each.undoable && same(each.before, step.after)).pop();
    // The step does not say what became of any change that its Undo passed over.
    if (!undone || !same(undoneEvent(undone).undone, step.event.undone) || undoableAfter(match, undone).length)
      return null;
    markUndone(match, [undone]);
  }
  try {
    const before = apply(match, step.after);
    match.changes = [
      ...match.changes,
      new Change(canUndo ? { ...step, before } : { ...step, before: {}, undoable: false }),
    ];
    if (!shows(state, match)) return null;
  } catch {
    return null; // after a backup was restored, the step may be one of another history
  }
  keepLastSaved(match);
  forgetOldest(match, canUndo ? HISTORY : 1);
  return match;
}

/** @type {(state: State, match: Match) => boolean} */
function shows(state, { scored, faces }) {
  const { sheet, outcome } = scored;
  const seats = sheet.seats.map(({ id, name }) => {
    return [id, name, outcome.totals.get(id), faces.get(id)?.css, faces.get(id)?.mark];
  });
  const shown = state.seats.map(({ id, name, total, colour, mark }) => [id, name, total, colour, mark]);
  return same(
    [state.deals, state.last, state.over, state.rules, shown],
    [sheet.deals.length, sheet.lastKey, scored.over, rulesMark(sheet.rules), seats],
  );
}

/** @param {Match} match */
function keepLastSaved(match) {
  const { over, sheet, outcome } = match.scored;
  const key = over ? sheet.deals[outcome.countedDeals - 1]?.key : undefined;
  const saved = key && match.savedAt(key);
  match.lastSaved = key && saved ? [key, Number(saved)] : null;
}

/** @type {(match: Match, kept: number) => void} */
function forgetOldest(match, kept) {
  if (match.changes.length <= kept) return;
  const [oldest, ...others] = match.changes;
  match.changes = others;
  match.olderChanges += 1;
  if (oldest.undoable && (match.role === Role.OWNER || !needsOwner(oldest))) {
    match.beyond = new Change({ ...oldest.copy, before: {}, after: {} });
  }
}
