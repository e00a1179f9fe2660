// @ts-check
// A match's facts, and what follows from them: the twin of `scoring.Scored`.

import { without } from "./collections.js";
import { Deal } from "./deals.js";
import { replay, wouldWin } from "./replay.js";
import { nextDealer, sittingOut, stillPlaying } from "./seating.js";

/** @typedef {import("./deals.js").Entry} Entry */

export class Scored {
  /** @param {import("./sheet.js").Sheet} sheet */
  constructor(sheet) {
    this.sheet = sheet;
    this.outcome = replay(sheet);
    this.over = this.outcome.finished || sheet.abandoned;
    this.playing = stillPlaying(sheet, this.outcome);
    this.sittingOut = sittingOut(this.playing);
    const ids = this.playing.map((seat) => seat.id);
    this.dealtInNext = without(ids, this.sittingOut);
    this.nextDealer = nextDealer(sheet, this.dealtInNext);
    this.winnerIds = new Set(this.outcome.winners.map((seat) => seat.id));
  }

  get wouldWin() {
    return wouldWin(this.sheet, this.outcome);
  }

  /** @param {string} key */
  row(key) {
    return this.outcome.rows.find((row) => row.deal.key === key) ?? null;
  }
}

/**
 * A deal from its stored form.
 * @param {string} key
 * @param {string} method
 * @param {number | null} out
 * @param {number | null} dealer
 * @param {Record<string, Entry | null> | Map<number, Entry | null>} held a value for everyone dealt in
 */
export function dealOf(key, method, out, dealer, held) {
  const [dealtIn, entries] = [new Set(), new Map()];
  for (const [seat, entry] of held instanceof Map ? held : Object.entries(held)) {
    dealtIn.add(Number(seat));
    if (entry !== null) entries.set(Number(seat), entry);
  }
  return new Deal({ method, out, dealtIn, entries, dealer, key });
}
