// @ts-check
// Deals in, standings out.

import { AdjustmentRow, signedPoints, Uncounted } from "./adjustments.js";
import { at, mapValues, without } from "./collections.js";
import { Flag, overDeck, points } from "./deals.js";
import { rank } from "./ranks.js";
import { Format } from "./settings.js";

/**
 * @typedef {import("./deals.js").Deal} Deal
 * @typedef {import("./ranks.js").Standing} Standing
 * @typedef {import("./sheet.js").Seat} Seat
 * @typedef {import("./sheet.js").Sheet} Sheet
 *
 * @typedef {object} Row
 * @property {number} number
 * @property {Deal} deal
 * @property {Map<number, number>} points by seat id; whoever is missing scored nothing
 * @property {Map<number, number>} totals after this deal and its landings, before the adjustments that follow it
 * @property {Map<number, number>} landings who landed on the target: the total after
 * @property {string[]} flags
 * @property {boolean} counted
 *
 * @typedef {object} OutcomeFacts
 * @property {Row[]} rows
 * @property {Standing[]} standings
 * @property {number} countedDeals
 * @property {string | null} ending
 * @property {Seat[]} winners
 * @property {AdjustmentRow[]} adjustments in the order of the sheet
 */

export const Ending = {
  TARGET: "target",
  KNOCKOUT: "knockout",
  WENT_OUT: "wentOut",
  DEAL_LIMIT: "dealLimit",
  EARLY: "early",
};

/** @type {(standings: Standing[]) => Seat[]} */
const rankedFirst = (standings) => standings.filter((line) => line.rank === 1).map((line) => line.seat);

export class Outcome {
  /** @param {OutcomeFacts} facts */
  constructor({ rows, standings, countedDeals, ending, winners, adjustments }) {
    this.rows = rows;
    this.standings = standings;
    this.countedDeals = countedDeals;
    this.ending = ending;
    this.winners = winners;
    this.adjustments = adjustments;
    this.finished = ending !== null;
    this.totals = new Map(standings.map((line) => [line.seat.id, line.total]));
    /** The deal on which each knocked-out seat went. */
    this.knockedOut = new Map(
      standings.flatMap((line) => (line.knockedOutOn ? [[line.seat.id, line.knockedOutOn]] : [])),
    );
    this.leaders = rankedFirst(standings);
  }

  /** Deals and adjustments together. The sort is stable, so a deal stays above the adjustments that follow it. */
  get lines() {
    return [...this.rows, ...this.adjustments].sort((one, other) => one.number - other.number);
  }

  /** @param {string} flag */
  flagged(flag) {
    return this.rows.filter((row) => row.flags.includes(flag));
  }
}

/** @param {Sheet} sheet */
export function replay(sheet) {
  const play = new Play(sheet);
  const rows = sheet.deals.map((deal, index) => play.add(index + 1, deal));
  const ending = play.ending ?? (sheet.endedEarly && rows.length ? Ending.EARLY : null);
  const standings = rank(sheet, play.totals, play.knockedOut, play.counted, ending !== null);
  const decided = play.pointless ? ending === Ending.WENT_OUT : ending !== null;
  const winners = decided && !sheet.abandoned ? rankedFirst(standings) : [];
  return new Outcome({ rows, standings, countedDeals: play.counted, ending, winners, adjustments: play.adjusted });
}

/**
 * Whoever wins if the match ends now. That can be someone who has left since the last deal.
 * @param {Sheet} sheet @param {Outcome} outcome
 */
export function wouldWin(sheet, outcome) {
  // One and done is won only by going out.
  if (!outcome.countedDeals || sheet.rules.format === Format.ONE_AND_DONE) return outcome.winners;
  return rankedFirst(rank(sheet, outcome.totals, outcome.knockedOut, outcome.countedDeals, true));
}

/** The state of the table while its deals are added in order. */
class Play {
  /** @type {Set<number>} dealt in so far, and not knocked out */
  playing = new Set();
  /** @type {Map<number, number>} */
  knockedOut = new Map();
  counted = 0;
  /** @type {string | null} */
  ending = null;
  /** @type {AdjustmentRow[]} */
  adjusted = [];

  /** @param {Sheet} sheet */
  constructor({ rules, seats, adjustments }) {
    this.adjustments = adjustments;
    this.rules = rules;
    this.pointless = rules.format === Format.ONE_AND_DONE;
    this.totals = new Map(seats.map((seat) => [seat.id, this.pointless ? 0 : seat.startingScore]));
    this.left = seats.filter((seat) => seat.left).map((seat) => seat.id);
    this.#adjustAfter(0);
  }

  /** @param {number} number @param {Deal} deal */
  add(number, deal) {
    const row = this.#count(number, deal);
    this.#adjustAfter(number);
    return row;
  }

  /** @param {number} number @param {Deal} deal @returns {Row} */
  #count(number, deal) {
    const [points, flags] = this.pointless ? [new Map(), []] : this.#score(deal);
    if (this.ending) {
      return {
        number,
        deal,
        points,
        totals: this.totals,
        landings: new Map(),
        flags: [Flag.AFTER_END],
        counted: false,
      };
    }
    for (const seat of this.knockedOut.keys()) points.delete(seat);
    this.totals = mapValues(this.totals, (total, seat) => total + (points.get(seat) ?? 0));
    const landings = this.#landings(points);
    for (const [seat, total] of landings) this.totals.set(seat, total);
    for (const seat of without(deal.dealtIn, this.knockedOut.keys())) this.playing.add(seat);
    this.counted = number;
    this.ending = this.#settle(deal) ?? (number === this.rules.dealLimit ? Ending.DEAL_LIMIT : null);
    return { number, deal, points, totals: this.totals, landings, flags, counted: true };
  }

  /**
   * It takes points to land: someone whom a penalty put on the target has reached it.
   * @param {Map<number, number>} row @returns {Map<number, number>}
   */
  #landings(row) {
    const { backTo, target } = this.rules;
    if (backTo === null) return new Map();
    const landed = [...this.totals].filter(([seat, total]) => total === target && row.get(seat));
    return new Map(landed.map(([seat]) => [seat, backTo]));
  }

  /** @param {number} number */
  #adjustAfter(number) {
    for (const adjustment of this.adjustments.filter((each) => each.afterDeal === number)) {
      const [signed, uncounted] = [signedPoints(adjustment, this.rules), this.#uncounted(adjustment.seat)];
      const before = at(this.totals, adjustment.seat);
      const after = uncounted ? before : Math.max(before + signed, 0);
      this.totals = new Map(this.totals).set(adjustment.seat, after);
      this.adjusted.push(new AdjustmentRow(adjustment, signed, after - before, this.totals, uncounted));
    }
  }

  /** @param {number} seat */
  #uncounted(seat) {
    if (this.pointless) return Uncounted.NO_POINTS;
    if (this.ending) return Uncounted.AFTER_END;
    return this.knockedOut.has(seat) ? Uncounted.KNOCKED_OUT : null;
  }

  /** A deal's row, as written or from its hands. @param {Deal} deal @returns {[Map<number, number>, string[]]} */
  #score(deal) {
    const { rules } = this;
    const row = points(deal, rules, rules.rescore ? rules.method : deal.method);
    const flags = [];
    if (!row) flags.push(Flag.CANNOT_RESCORE);
    else if (!rules.rescore && deal.method !== rules.method) flags.push(Flag.OTHER_METHOD);
    if (deal.missingHands.size) flags.push(Flag.MISSING_HAND);
    if (rules.lowestWins && without(this.playing, [...this.left, ...deal.dealtIn]).size) flags.push(Flag.SAT_OUT);
    if (overDeck(deal, rules)) flags.push(Flag.OVER_DECK);
    return [row ?? new Map(), flags];
  }

  /** Knock out whoever this deal knocks out, and say whether the format ends here. @param {Deal} deal */
  #settle(deal) {
    if (this.pointless) return deal.out === null ? null : Ending.WENT_OUT;
    const { target, format } = this.rules;
    const reached = [...deal.dealtIn].filter(
      (seat) => target && this.playing.has(seat) && at(this.totals, seat) >= target,
    );
    if (!reached.length) return null;
    if (format === Format.MATCH) return Ending.TARGET;
    for (const seat of reached) this.knockedOut.set(seat, this.counted);
    this.playing = without(this.playing, reached);
    const contenders = without(this.playing, without(this.left, deal.dealtIn));
    return contenders.size <= 1 ? Ending.KNOCKOUT : null;
  }
}
