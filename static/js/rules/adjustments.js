// @ts-check
// Penalties and bonuses, which stand on the sheet beside the deals.

import { at, same } from "./collections.js";

/**
 * @typedef {object} AdjustmentFacts
 * @property {number} seat
 * @property {string} kind
 * @property {number} points without a sign, which follows the method
 * @property {number} afterDeal 0 is before the first
 * @property {string} [note]
 * @property {string} [key]
 */

export const AdjustmentKind = { PENALTY: "penalty", BONUS: "bonus" };
/** Why an adjustment is shown but not counted. */
export const Uncounted = { NO_POINTS: "noPoints", AFTER_END: "afterEnd", KNOCKED_OUT: "knockedOut" };

export class Adjustment {
  /** @param {AdjustmentFacts} facts */
  constructor({ seat, kind, points, afterDeal, note = "", key = "" }) {
    this.seat = seat;
    this.kind = kind;
    this.points = points;
    this.afterDeal = afterDeal;
    this.note = note;
    this.key = key;
  }

  /** @param {Partial<AdjustmentFacts>} changes */
  with(changes) {
    return new Adjustment({ ...this, ...changes });
  }

  /** Whatever its key. @param {Adjustment} other */
  equals(other) {
    return same(this, other.with({ key: this.key }));
  }
}

/** An adjustment as the replay met it. */
export class AdjustmentRow {
  /**
   * @param {Adjustment} adjustment
   * @param {number} points with today's sign, counted or not
   * @param {number} moved what the total really moved by, since none goes below 0
   * @param {Map<number, number>} totals after this adjustment
   * @param {string | null} uncounted
   */
  constructor(adjustment, points, moved, totals, uncounted) {
    this.adjustment = adjustment;
    this.points = points;
    this.moved = moved;
    this.totals = totals;
    this.uncounted = uncounted;
    this.number = adjustment.afterDeal;
    this.counted = uncounted === null;
    this.total = at(totals, adjustment.seat);
  }
}

/**
 * A penalty always hurts, and a bonus always helps.
 * @type {(adjustment: Adjustment, rules: import("./house-rules.js").HouseRules) => number}
 */
export const signedPoints = ({ kind, points }, rules) =>
  (kind === AdjustmentKind.PENALTY) === rules.lowestWins ? points : -points;
