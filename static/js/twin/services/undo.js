// @ts-check
// Taking back a match's changes, newest first.
import { under } from "../../rules/changing.js";
import { checkDeal } from "../../rules/checks.js";
import { event } from "../events.js";
import { logLine } from "../text/events.js";
import { Command } from "./command.js";
import { Conflict } from "./conflicts.js";
import { patchedDeal } from "./patches.js";
import { wouldSeatTwice } from "./reseating.js";

/** @typedef {import("../match.js").Match} Match */
/** @typedef {import("../change.js").Change} Change */

const DETAILS = ["title", "note", "started_at"];

/**
 * A guest's Undo passes over the title, note and date, and every Undo over a step that would seat someone twice.
 * Past the copy's history it gives `match.beyond`, which only the server can undo.
 * @param {Match} match
 * @param {{ asOwner?: boolean }} [who]
 */
export function nextToUndo(match, { asOwner = true } = {}) {
  /** @type {(change: Change) => boolean} */
  const isOffered = (change) =>
    change.undoable && (asOwner || !needsOwner(change)) && !wouldSeatTwice(match, change.before);
  return [...match.changes].reverse().find(isOffered) ?? match.beyond;
}

/** @type {(change: Change) => boolean} */
export const needsOwner = (change) => DETAILS.some((field) => field in (change.before.match ?? {}));

/** @type {(change: Change) => number[]} The seats that would win if it were undone, unless they win already. */
export const crownedByUndo = (change) => change.told.dethroned ?? [];

/** @type {(match: Match, undone: Change[]) => void} */
export function markUndone(match, undone) {
  match.changes = match.changes.map((each) => (undone.includes(each) ? each.undone() : each));
}

/** @type {(match: Match, change: Change) => Change[]} Those that stand in the way of undoing it. */
export const undoableAfter = ({ changes }, change) =>
  changes.slice(changes.indexOf(change) + 1).filter((each) => each.undoable && !needsOwner(each));

/** @param {Change} change */
export function undoneEvent({ told: { news, dethroned, ...undone } }) {
  return event("undone", { undone });
}

/** @param {Match} match */
const notUndone = ({ latest }) => new Conflict("not_undone", "changed", { since: latest ? logLine(latest.told) : "" });

export class Undo extends Command {
  /**
   * @param {string} token
   * @param {Pick<Change, "id" | "key">} change The one that the button named, which must still be the newest.
   * @param {{ asOwner?: boolean }} [who]
   */
  constructor(token, change, { asOwner = true } = {}) {
    super(token);
    this.change = change;
    this.asOwner = asOwner;
    this.undoable = false;
  }

  /** @type {Command["decide"]} */
  decide(match) {
    const change = nextToUndo(match, this);
    if (!change || change === match.beyond || change.id !== this.change.id) throw notUndone(match);
    // What was passed over for seating someone twice must not come up later, out of order.
    markUndone(match, [change, ...undoableAfter(match, change)]);
    return { patch: change.before, event: undoneEvent(change) };
  }

  get record() {
    const { id, key } = this.change;
    return key ? { do: "Undo", key } : { do: "Undo", change_id: id };
  }
}

/** An Undo that waits, so other phones' changes may have come after the one that it names. */
export class LateUndo extends Undo {
  /** @type {Command["decide"]} */
  decide(match, scored) {
    const change = match.changes.find(({ id, undoable }) => undoable && id === this.change.id);
    if (!change) return null;
    if (change === nextToUndo(match, this)) return super.decide(match, scored);
    const { players = {}, settings = {}, deals = {} } = change.before;
    // Later deals may rest on who sits where.
    const reseats = Object.values(players).some((fields) => "voided" in fields || "members" in fields);
    if (reseats || (needsOwner(change) && !this.asOwner)) throw notUndone(match);
    // Rules and deals from before may not go with those that have come since.
    const sheet = under(scored.sheet, settings);
    for (const [key, deal] of Object.entries(deals)) if (deal) checkDeal(patchedDeal(key, deal), sheet);
    markUndone(match, [change]);
    return { patch: change.before, event: undoneEvent(change) };
  }
}
