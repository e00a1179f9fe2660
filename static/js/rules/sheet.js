// @ts-check
// All the facts of a match. Standings are replayed from these and never stored as the truth.

/**
 * @typedef {object} SeatFacts
 * @property {number} id
 * @property {string} name
 * @property {number} [startingScore]
 * @property {boolean} [left]
 * @property {boolean} [sittingOut] of the next deal
 * @property {boolean} [stayedOut] marked left only to stay knocked out when the limit rose
 * @property {boolean | null} [playsNext] set by coming or going after the end, which changes no result
 *
 * @typedef {object} SheetFacts
 * @property {import("./house-rules.js").HouseRules} rules
 * @property {Seat[]} seats
 * @property {import("./deals.js").Deal[]} [deals]
 * @property {boolean} [endedEarly]
 * @property {boolean} [abandoned]
 * @property {number | null} [dealer] chosen by the table for the next deal
 * @property {import("./adjustments.js").Adjustment[]} [adjustments]
 */

/** One column of the sheet: a player, or a team. */
export class Seat {
  /** @param {SeatFacts} facts */
  constructor({ id, name, startingScore = 0, left = false, sittingOut = false, stayedOut = false, playsNext = null }) {
    this.id = id;
    this.name = name;
    this.startingScore = startingScore;
    this.left = left;
    this.sittingOut = sittingOut;
    this.stayedOut = stayedOut;
    this.playsNext = playsNext;
  }

  /** @param {Partial<SeatFacts>} changes */
  with(changes) {
    return new Seat({ ...this, ...changes });
  }
}

export class Sheet {
  /** @param {SheetFacts} facts */
  constructor({ rules, seats, deals = [], endedEarly = false, abandoned = false, dealer = null, adjustments = [] }) {
    this.rules = rules;
    this.seats = seats;
    this.deals = deals;
    this.endedEarly = endedEarly;
    this.abandoned = abandoned;
    this.dealer = dealer;
    this.adjustments = adjustments;
    this.names = new Map(seats.map((seat) => [seat.id, seat.name]));
  }

  /** @param {Partial<SheetFacts>} changes */
  with(changes) {
    return new Sheet({ ...this, ...changes });
  }

  /** As it stood when the deal after this one was dealt. @param {number} number */
  upTo(number) {
    const adjustments = this.adjustments.filter((each) => each.afterDeal <= number);
    return this.with({ deals: this.deals.slice(0, number), adjustments });
  }

  /** Of the newest deal; empty before the first. */
  get lastKey() {
    return this.deals[this.deals.length - 1]?.key ?? "";
  }
}
