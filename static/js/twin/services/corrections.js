// @ts-check
// Correcting and removing the deals on the sheet.
import { checkEntry, checkNotKnockedOut } from "../../rules/checks.js";
import { without } from "../../rules/collections.js";
import { nextDealer } from "../../rules/seating.js";
import { dealFacts, event } from "../events.js";
import { dealInWords } from "../text/deals.js";
import { Command } from "./command.js";
import { Conflict } from "./conflicts.js";
import { dealMark, storedMark } from "./marks.js";
import { dealPatch } from "./patches.js";

/** @typedef {import("../../rules/scored.js").Scored} Scored */
/** @typedef {import("../../rules/replay.js").Row} Row */
/** @typedef {import("../../rules/deals.js").Deal} Deal */
/** @typedef {import("./command.js").Edit} Edit */

/** @type {(scored: Scored, row: Row, entered: Deal, satOut?: readonly number[]) => Edit | null} */
export function correcting({ sheet, outcome }, row, entered, satOut = []) {
  const old = row.deal;
  let deal = entered.with({ method: old.method, dealer: old.dealer });
  if (deal.equals(old)) return null;
  checkEntry(deal, sheet);
  if (deal.out !== old.out && row.counted) checkNotKnockedOut(deal, outcome, row.number);
  // The deal passes over whoever turns out not to have played it.
  if (old.dealer)
    deal = deal.with({ dealer: nextDealer(sheet.with({ dealer: old.dealer }), without(deal.dealtIn, satOut)) });
  /** @type {(one: Deal, other: Deal) => string[]} */
  const onlyIn = (one, other) =>
    sheet.seats.filter(({ id }) => one.dealtIn.has(id) && !other.dealtIn.has(id)).map((seat) => seat.name);
  const corrected = event("deal_corrected", {
    number: row.number,
    deal: dealFacts(deal, sheet, old),
    was: dealFacts(old, sheet, deal),
    left_out: onlyIn(old, deal),
    dealt_in: onlyIn(deal, old),
  });
  return { patch: { deals: { [old.key]: dealPatch(deal) } }, event: corrected };
}

/** @type {(scored: Scored, deal: Deal) => Edit} */
export function restoring({ sheet }, deal) {
  checkEntry(deal, sheet);
  const restored = event("deal_restored", { deal: dealFacts(deal, sheet) });
  return { patch: { deals: { [deal.key]: dealPatch(deal) } }, event: restored };
}

/** @type {(scored: Scored, row: Row) => Edit} */
export function removing({ sheet }, { deal, number }) {
  /** @type {import("./patches.js").Patch} */
  const patch = { deals: { [deal.key]: null } };
  if (sheet.deals.length === 1) patch.match = { ended_early: false }; // or the next deal would end it at once
  return { patch, event: event("deal_removed", { number, deal: dealFacts(deal, sheet) }) };
}

/** @type {(scored: Scored, row: Row, seen: string | null) => void} */
export function checkUnchanged({ sheet }, { deal, number }, seen) {
  if (seen === null || seen === dealMark(deal)) return;
  throw new Conflict("corrected", "corrected", { number, deal: dealInWords(deal, sheet) });
}

export class CorrectDeal extends Command {
  /**
   * @param {string} token
   * @param {Deal} deal
   * @param {string | null} [seen] The mark of the deal when the correction began; without it, this goes on top.
   * @param {readonly number[]} [satOut]
   */
  constructor(token, deal, seen = null, satOut = []) {
    super(token);
    this.deal = deal;
    this.seen = seen;
    this.satOut = satOut;
  }

  /** @type {Command["decide"]} */
  decide(match, scored) {
    const { deal, seen } = this;
    const row = scored.row(deal.key);
    if (row) {
      if (!deal.with({ method: row.deal.method }).equals(row.deal)) checkUnchanged(scored, row, seen);
      return correcting(scored, row, deal, this.satOut);
    }
    if (seen !== null && seen !== storedMark(null)) throw new Conflict("removed", "corrected");
    // A deal that was dropped on the phone never came to the sheet.
    return match.deals.has(deal.key) ? restoring(scored, deal) : null;
  }

  get record() {
    const { method, out, held } = dealPatch(this.deal);
    return { do: "CorrectDeal", deal: { key: this.deal.key, method, out, held }, sat_out: this.satOut };
  }
}

export class RemoveDeal extends Command {
  /**
   * @param {string} token
   * @param {string} key
   * @param {string | null} [seen]
   */
  constructor(token, key, seen = null) {
    super(token);
    this.key = key;
    this.seen = seen;
  }

  /** @type {Command["decide"]} */
  decide(_match, scored) {
    const row = scored.row(this.key);
    if (!row) return null;
    checkUnchanged(scored, row, this.seen);
    return removing(scored, row);
  }

  get record() {
    return { do: "RemoveDeal", key: this.key };
  }
}
