// @ts-check
// Who stands where.

import { at, compared } from "./collections.js";
import { Format } from "./settings.js";

/**
 * @typedef {import("./sheet.js").Seat} Seat
 *
 * @typedef {object} Standing
 * @property {Seat} seat
 * @property {number} total
 * @property {number | null} rank null for someone who played no counted deal of a finished match
 * @property {number | null} knockedOutOn
 * @property {boolean} left
 */

/**
 * @param {import("./sheet.js").Sheet} sheet
 * @param {Map<number, number>} totals
 * @param {Map<number, number>} knockedOut
 * @param {number} counted
 * @param {boolean} finished
 * @returns {Standing[]}
 */
export function rank(sheet, totals, knockedOut, counted, finished) {
  const deals = sheet.deals.slice(0, counted);
  const last = finished ? deals[deals.length - 1] : null;
  const direction = sheet.rules.lowestWins ? 1 : -1;

  /** @type {(seat: Seat) => boolean} */
  const hasLeft = (seat) => seat.left && !last?.dealtIn.has(seat.id);
  /** @type {(seat: Seat) => number} */
  const lastPlayed = (seat) => deals.map((deal) => deal.dealtIn.has(seat.id)).lastIndexOf(true) + 1;

  /** @param {Seat} seat */
  function place(seat) {
    const total = at(totals, seat.id);
    if (sheet.rules.format === Format.ONE_AND_DONE && last && last.out !== null) return [Number(seat.id !== last.out)];
    if (knockedOut.has(seat.id)) return [1, -at(knockedOut, seat.id), total];
    if (seat.stayedOut && sheet.rules.format === Format.KNOCKOUT) return [1, -lastPlayed(seat), total];
    return [hasLeft(seat) ? 2 : 0, 0, direction * total];
  }

  const ranked = sheet.seats.filter((seat) => !finished || lastPlayed(seat));
  const places = ranked.map(place);
  const ranks = new Map(
    ranked.map((seat, index) => [seat.id, 1 + places.filter((other) => compared(other, places[index]) < 0).length]),
  );
  const unranked = sheet.seats.length + 1;
  return sheet.seats
    .map((seat) => ({
      seat,
      total: at(totals, seat.id),
      rank: ranks.get(seat.id) ?? null,
      knockedOutOn: knockedOut.get(seat.id) ?? null,
      left: hasLeft(seat),
    }))
    .sort((one, other) => (one.rank ?? unranked) - (other.rank ?? unranked));
}
