// @ts-check
// Who plays the next deal, who deals it, and what is fair for a newcomer.

import { at, sum } from "./collections.js";
import { limits } from "./declared.js";
import { replay } from "./replay.js";
import { Format } from "./settings.js";

/**
 * @typedef {import("./replay.js").Outcome} Outcome
 * @typedef {import("./sheet.js").Seat} Seat
 * @typedef {import("./sheet.js").Sheet} Sheet
 */

/** @type {(sheet: Sheet, outcome: Outcome) => Seat[]} */
export const stillPlaying = (sheet, outcome) =>
  sheet.seats.filter((seat) => !seat.left && !outcome.knockedOut.has(seat.id));

/** Who sits the next deal out. Nobody does once that would leave fewer than two to play it. @param {Seat[]} playing */
export function sittingOut(playing) {
  const resting = playing.filter((seat) => seat.sittingOut).map((seat) => seat.id);
  return new Set(playing.length - resting.length >= 2 ? resting : []);
}

/**
 * Whether they sit down for the next match.
 * @type {(seat: Seat) => boolean}
 */
export const isHere = (seat) => seat.playsNext ?? (!seat.left || seat.stayedOut);

/**
 * @param {Sheet} sheet
 * @param {ReadonlyMap<number, readonly unknown[]>} members the people behind each seat: a team holds a hand for each
 */
export function wantsTwoDecks(sheet, members) {
  const people = sum(sheet.seats.map((seat) => (seat.left ? 0 : (members.get(seat.id)?.length ?? 0))));
  return people >= limits().twoDecksFrom && sheet.rules.get("decks") === 1;
}

/**
 * Typed points beyond this are more likely a slip than a deal.
 * @type {(players: number) => number}
 */
export const unusualAbove = (players) => limits().unusualAbove[players];

/** The deal passes to the left, over anyone who is not dealt in. @param {Sheet} sheet @param {Set<number>} dealtIn */
export function nextDealer(sheet, dealtIn) {
  const order = sheet.seats.map((seat) => seat.id);
  /** @type {(start: number, dealt: Set<number>) => number | null} */
  const firstFrom = (start, dealt) => [...order.slice(start), ...order].find((seat) => dealt.has(seat)) ?? null;

  if (sheet.dealer !== null && order.includes(sheet.dealer)) return firstFrom(order.indexOf(sheet.dealer), dealtIn);
  let start = 0;
  for (const deal of sheet.deals) {
    const dealer = order.find((seat) => seat === deal.dealer) ?? firstFrom(start, deal.dealtIn);
    if (dealer !== null) start = order.indexOf(dealer) + 1;
  }
  return firstFrom(start, dealtIn);
}

/** The starting score that gives a newcomer no advantage. @param {Sheet} sheet @param {Outcome} outcome */
export function fairStart(sheet, outcome) {
  const { lowestWins, format, target } = sheet.rules;
  if (!lowestWins) return 0;
  const worst = Math.max(0, ...stillPlaying(sheet, outcome).map((seat) => at(outcome.totals, seat.id)));
  // A penalty can take someone past the limit between two deals, and nobody may start there.
  return target && format === Format.KNOCKOUT && !outcome.finished ? Math.min(worst, target - 1) : worst;
}

/**
 * Someone who left before their first deal has no hands to fill in, and starts as a newcomer would.
 * @param {Sheet} sheet @param {Outcome} outcome @param {Seat} seat
 */
export function startOnReturn(sheet, outcome, seat) {
  const played = sheet.deals.some((deal) => deal.dealtIn.has(seat.id));
  return played ? seat.startingScore : Math.max(seat.startingScore, fairStart(sheet, outcome));
}

/** For everyone who joined late or has a starting score, what would have been fair on arrival. @param {Sheet} sheet */
export function fairStarts(sheet) {
  const { seats, deals } = sheet;
  const firsts = seats.map((seat) => deals.findIndex((deal) => deal.dealtIn.has(seat.id)));
  const arrivals = new Map(seats.map((seat, index) => [seat, firsts[index] < 0 ? deals.length : firsts[index]]));
  /** @type {Map<number, number>} */
  const fair = new Map();
  for (const [seat, missed] of [...arrivals].sort((one, other) => one[1] - other[1])) {
    if (missed) {
      const stayed = deals[missed]?.dealtIn;
      const earlier = seats
        .filter((other) => at(arrivals, other) < missed)
        .map((other) =>
          other.with({ startingScore: fair.get(other.id) ?? 0, left: other.left && !stayed?.has(other.id) }),
        );
      const then = among(earlier, sheet.upTo(missed));
      fair.set(seat.id, fairStart(then, replay(then)));
    } else if (seat.startingScore) fair.set(seat.id, 0);
  }
  return fair;
}

/** @type {(seats: Seat[], sheet: Sheet) => Sheet} */
const among = (seats, sheet) =>
  sheet.with({ seats, adjustments: sheet.adjustments.filter((each) => seats.some((seat) => seat.id === each.seat)) });
