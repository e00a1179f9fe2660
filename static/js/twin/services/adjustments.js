// @ts-check
// Giving, correcting and removing penalties and bonuses.
import { Adjustment, AdjustmentKind } from "../../rules/adjustments.js";
import { checkAdjustment, cleanNote } from "../../rules/checks.js";
import { limits } from "../../rules/declared.js";
import { grouped, Refused } from "../../rules/messages.js";
import { adjustmentFacts, event } from "../events.js";
import { adjustmentInWords } from "../text/adjustments.js";
import { Command } from "./command.js";
import { Conflict } from "./conflicts.js";
import { adjustmentMark } from "./marks.js";
import { adjustmentPatch } from "./patches.js";

/** @typedef {import("../../rules/sheet.js").Sheet} Sheet */

/** @type {(sheet: Sheet, key: string) => Adjustment | null} */
export const findAdjustment = (sheet, key) => sheet.adjustments.find((each) => each.key === key) ?? null;

/** @type {(sheet: Sheet, stored: Adjustment | null, seen: string | null) => void} */
function checkUnchanged(sheet, stored, seen) {
  if (seen === null || seen === adjustmentMark(stored)) return;
  if (!stored) throw new Conflict("adjustment_removed", "corrected");
  throw new Conflict("adjustment_corrected", "corrected", { adjustment: adjustmentInWords(stored, sheet) });
}

/**
 * Two people seldom word one reason alike, so that is not compared.
 * @type {(sheet: Sheet, fresh: Adjustment, known: string[] | null) => void}
 */
function checkNotGiven(sheet, { seat, kind, points }, known) {
  if (known === null) return;
  for (const each of [...sheet.adjustments].reverse()) {
    if (known.includes(each.key)) return;
    if (each.seat === seat && each.kind === kind && each.points === points) {
      throw new Conflict("adjustment_twin", "twin", { adjustment: adjustmentInWords(each, sheet) });
    }
  }
}

/** A new key goes after the latest deal, and a known one is corrected in its place. */
export class Adjust extends Command {
  /**
   * @param {string} token
   * @param {string} key
   * @param {number} seatId
   * @param {string} kind
   * @param {number} points
   * @param {string | null} seen The mark of what the panel showed; without it, this goes on top.
   * @param {string[] | null} known The newest keys when the panel opened; an equal one after them is asked about.
   */
  constructor(token, key, seatId, kind, points, note = "", seen = null, known = null) {
    super(token);
    this.key = key;
    this.seatId = seatId;
    this.kind = kind;
    this.points = points;
    this.note = note;
    this.seen = seen;
    this.known = known;
  }

  /**
   * As it would stand on this sheet.
   * @param {Sheet} sheet
   */
  checked(sheet) {
    const { key, seatId, kind, points } = this;
    const [old, most] = [findAdjustment(sheet, key), limits().maxAdjustments];
    if (!old && sheet.adjustments.length >= most) throw new Refused("full_of_adjustments", { most: grouped(most) });
    if (!Object.values(AdjustmentKind).includes(kind)) throw new Refused("which_kind");
    const afterDeal = old ? old.afterDeal : sheet.deals.length;
    const adjustment = new Adjustment({ seat: seatId, kind, points, afterDeal, note: cleanNote(this.note), key });
    checkAdjustment(adjustment, sheet);
    return adjustment;
  }

  /** @type {Command["decide"]} */
  decide(_match, { sheet }) {
    const [old, fresh] = [findAdjustment(sheet, this.key), this.checked(sheet)];
    if (old?.equals(fresh)) return null;
    checkUnchanged(sheet, old, this.seen);
    if (!old) checkNotGiven(sheet, fresh, this.known);
    const adjustment = adjustmentFacts(fresh, sheet);
    const told = old
      ? event("adjustment_corrected", { adjustment, was: adjustmentFacts(old, sheet) })
      : event("adjustment_added", { adjustment });
    return { patch: { adjustments: { [this.key]: adjustmentPatch(fresh) } }, event: told };
  }

  get record() {
    const { key, seatId, kind, points, note } = this;
    return { do: "Adjust", key, seat_id: seatId, kind, points, note };
  }
}

export class RemoveAdjustment extends Command {
  /**
   * @param {string} token
   * @param {string} key
   * @param {string | null} seen
   */
  constructor(token, key, seen = null) {
    super(token);
    this.key = key;
    this.seen = seen;
  }

  /** @type {Command["decide"]} */
  decide(_match, { sheet }) {
    const old = findAdjustment(sheet, this.key);
    if (!old) return null;
    checkUnchanged(sheet, old, this.seen);
    const removed = event("adjustment_removed", { adjustment: adjustmentFacts(old, sheet) });
    return { patch: { adjustments: { [this.key]: null } }, event: removed };
  }

  get record() {
    return { do: "RemoveAdjustment", key: this.key };
  }
}
