// @ts-check
// What a change must ask the table first, and what the answers do.
import { filledIn } from "../../rules/absences.js";
import { checkStart } from "../../rules/checks.js";
import { record } from "../../rules/collections.js";
import { replay } from "../../rules/replay.js";
import { startOnReturn } from "../../rules/seating.js";
import { event } from "../events.js";
import { dealPatch } from "./patches.js";

/** @typedef {import("../../rules/sheet.js").Seat} Seat */
/** @typedef {import("../../rules/replay.js").Row} Row */
/** @typedef {import("../events.js").Event} Event */
/** @typedef {Record<string, Partial<import("../copies.js").Player>>} Players */
/** @typedef {Record<string, number>} Hands The hand for each missed deal, by its key. */
/** @typedef {{ starts?: Record<string, number>, returns?: Record<string, Hands | null> }} SentAnswers */

/** The method is switching: are the deals so far read as written, or from their hands? */
export class AskReading extends Error {
  /** @param {import("../copies.js").Settings} asked */
  constructor(asked) {
    super();
    this.asked = asked;
  }
}

/** @type {<T>(sent?: Record<string, T>) => Map<number, T>} */
const bySeat = (sent = {}) => new Map(Object.entries(sent).map(([seat, answer]) => [Number(seat), answer]));

export class Answers {
  /**
   * @param {ReadonlyMap<number, number>} [starts] Starting scores, by seat.
   * @param {ReadonlyMap<number, Hands | null>} [returns] By seat: null to stay out.
   */
  constructor(starts = new Map(), returns = new Map()) {
    this.starts = starts;
    this.returns = returns;
  }

  /** @param {SentAnswers | null} [sent] */
  static of(sent) {
    return sent ? new Answers(bySeat(sent.starts), bySeat(sent.returns)) : null;
  }

  /** @returns {SentAnswers} */
  toJSON() {
    return { starts: Object.fromEntries(this.starts), returns: Object.fromEntries(this.returns) };
  }
}

export class AskPeople extends Error {
  /**
   * @param {import("../../rules/sheet.js").Sheet} sheet Under the new rules.
   * @param {ReadonlyMap<number, number>} starts The fair starting score of each seat that has one.
   * @param {ReadonlyMap<Seat, Row[]>} returns Whoever would be back in, with the deals that they missed.
   */
  constructor(sheet, starts, returns) {
    super();
    this.sheet = sheet;
    this.starts = starts;
    this.returns = returns;
  }

  /**
   * The answers as a patch, and as parts of an event. Throws itself while one is missing.
   * @param {Answers | null} answers
   * @returns {[import("./patches.js").Patch & { players: Players }, Event[]]}
   */
  answered(answers) {
    const { starts, returns } = answers ?? new Answers();
    /** @type {Players} */
    const players = {};
    const parts = [];
    for (const { id, name, startingScore } of this.sheet.seats.filter((seat) => this.starts.has(seat.id))) {
      const start = starts.get(id);
      if (start === undefined) throw this;
      if (start === startingScore) continue;
      if (start !== this.starts.get(id)) checkStart(name, start, this.sheet.rules);
      players[id] = { starting_score: start };
      parts.push(event("start_set", { name, start }));
    }
    /** @type {Record<string, Map<number, number>>} */
    const filled = record([]);
    for (const [seat, missed] of this.returns) {
      const { id, name } = seat;
      const hands = returns.get(id);
      if (hands === null) {
        players[id] = { ...players[id], left: true, stayed_out: true };
        parts.push(event("stays_out", { name }));
        continue;
      }
      if (!hands || missed.some(({ deal }) => typeof hands[deal.key] !== "number")) throw this;
      for (const { deal } of missed) filled[deal.key] = (filled[deal.key] ?? new Map()).set(id, hands[deal.key]);
      const held = missed.map((row) => [row.number, hands[row.deal.key]]);
      parts.push(event(held.length ? "back_in_with_hands" : "back_in", { name, hands: held }));
      if (!seat.left) continue;
      const start = startOnReturn(this.sheet, replay(this.sheet), seat);
      players[id] = { left: false, stayed_out: false, plays_next: null, starting_score: start };
      if (start !== seat.startingScore) parts.push(event("start_set", { name, start }));
    }
    const deals = filledIn([...this.returns.values()].flat(), filled);
    return [{ players, deals: Object.fromEntries(deals.map((deal) => [deal.key, dealPatch(deal)])) }, parts];
  }
}
