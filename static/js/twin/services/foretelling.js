// @ts-check
// No write ends a match, or changes its winner, unless the table was first told who would win.
import { same } from "../../rules/collections.js";
import { result } from "../text/results.js";
import { Conflict } from "./conflicts.js";

/** @typedef {import("../../rules/scored.js").Scored} Scored */

/** @type {(before: Scored, after: Scored) => boolean} */
const crowns = (before, after) => after.winnerIds.size > 0 && !same(after.winnerIds, before.winnerIds);

/** The write was not made. It would have led from `before` to `after`. */
export class AskWinner extends Conflict {
  /**
   * @param {Scored} before
   * @param {Scored} after
   */
  constructor(before, after) {
    const question = before.outcome.winners.length ? "changes_the_winner" : "ends_the_match";
    const asks = crowns(before, after);
    super(asks ? question : "clear", asks ? "winner" : "clear", { result: result(after) });
    this.after = after;
  }
}

export class MovedOn extends Conflict {
  constructor() {
    super("moved_on", "changed");
  }
}

/** What the page showed before the tap. */
export class Told {
  /**
   * @param {object} [shown]
   * @param {readonly number[] | null} [shown.winners] Seat ids; empty if it named nobody.
   * @param {string | null} [shown.revision] Of the match, where it showed a preview of the standings.
   * @param {boolean} [shown.onlyAsking] Work out the question, and change nothing.
   */
  constructor({ winners = null, revision = null, onlyAsking = false } = {}) {
    this.winners = winners;
    this.revision = revision;
    this.onlyAsking = onlyAsking;
  }

  /**
   * Refuses a write that led from `before`, at `revision`, to something that the table was not shown.
   * @param {string} revision
   * @param {Scored} before
   * @param {Scored} after
   */
  check(revision, before, after) {
    if ((this.revision ?? revision) !== revision && after !== before) throw new MovedOn();
    const untold = this.winners !== null && !same(after.winnerIds, new Set(this.winners));
    if (this.onlyAsking || (untold && crowns(before, after))) throw new AskWinner(before, after);
  }
}
