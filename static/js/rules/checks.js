// @ts-check
// What a sheet can never hold, and what is refused at entry on top of that.

import { AdjustmentKind } from "./adjustments.js";
import { at, record, same } from "./collections.js";
import { MERCY, overDeck } from "./deals.js";
import { limits } from "./declared.js";
import { cardName } from "./editions.js";
import { checkEach, checkWithin, isCardKey } from "./list-settings.js";
import { grouped, Refused, say } from "./messages.js";
import { checkSpelledApart, cleanLine } from "./names.js";
import { Format, Method } from "./settings.js";
import { printable, quoted, spelled } from "./words.js";

/**
 * @typedef {import("./deals.js").Deal} Deal
 * @typedef {import("./sheet.js").Sheet} Sheet
 */

/** Refuse a sheet that cannot be replayed, naming the place. @param {Sheet} sheet */
export function checkSheet(sheet) {
  checkSeats(sheet);
  const { maxDeals } = limits();
  if (sheet.deals.length > maxDeals) {
    throw new Refused("too_many_deals", { most: grouped(maxDeals), deals: grouped(sheet.deals.length) });
  }
  checkEach(sheet.deals, (deal) => checkDeal(deal, sheet), "in_deal");
  checkAdjustments(sheet);
}

/** @param {Sheet} sheet */
export function checkAdjustments(sheet) {
  const [most, { length }] = [limits().maxAdjustments, sheet.adjustments];
  if (length > most) throw new Refused("too_many_adjustments", { most: grouped(most), length: grouped(length) });
  checkEach(sheet.adjustments, (adjustment) => checkAdjustment(adjustment, sheet), "in_adjustment");
}

/**
 * Refuse a penalty or bonus that the sheet cannot hold. One that would not be counted passes.
 * @param {import("./adjustments.js").Adjustment} adjustment @param {Sheet} sheet
 */
export function checkAdjustment({ seat, kind, points, afterDeal, note }, sheet) {
  if (!sheet.names.has(seat)) throw new Refused("adjusted_not_at_table");
  if (!Object.values(AdjustmentKind).includes(kind))
    throw new Refused("not_an_adjustment_kind", { value: spelled(kind) });
  checkWithin(points, say("adjustment_points"), limits().adjustmentPoints);
  checkWithin(afterDeal, say("adjustment_place"), { least: 0, most: sheet.deals.length });
  cleanNote(note);
}

/**
 * The reason for a penalty or bonus, which may be left out.
 * @type {(text: unknown) => string}
 */
export const cleanNote = (text) => cleanLine(text, say("adjustment_note"), limits().maxLine, { blank: true });

/** @param {Sheet} sheet */
export function checkSeats({ seats }) {
  const most = limits().maxPlayers;
  if (seats.length < 2 || seats.length > most) throw new Refused("table_size", { most, seats: seats.length });
  checkSpelledApart(seats.map((seat) => seat.name));
  for (const seat of seats) checkNumber(seat.startingScore, "start_of", seat.name, seat.id);
}

/** Refuse a deal that breaks the rules of the sheet. What a flag covers passes. @param {Deal} deal @param {Sheet} sheet */
export function checkDeal(deal, sheet) {
  const { out, dealtIn, entries } = deal;
  if ([...dealtIn, ...entries.keys(), out].some((seat) => seat !== null && !sheet.names.has(seat))) {
    throw new Refused("not_at_table");
  }
  if (dealtIn.size < 2) throw new Refused("too_few_dealt_in");
  if (out === null && deal.method === Method.WINNER_COLLECTS) throw new Refused("nobody_out");
  if (out !== null && !dealtIn.has(out)) throw about(out, sheet, "out_not_dealt_in");
  for (const seat of entries.keys()) checkHeld(deal, seat, sheet);
  if (out !== null && deal.pooled) checkPool(deal, out, sheet);
  const cards = [...deal.cards.keys()].map((key) => sheet.rules.cards[key]);
  const sided = record(cards.flatMap(({ side, name }) => (side ? [[side, name]] : [])));
  if (Object.keys(sided).length > 1) throw new Refused("both_sides", sided);
}

/**
 * Refuse a deal that someone is entering now, while the cards are still there to be counted.
 * @param {Deal} deal @param {Sheet} sheet
 */
export function checkEntry(deal, sheet) {
  checkDeal(deal, sheet);
  if (sheet.rules.format === Format.ONE_AND_DONE) return;
  /** @type {(seat: number) => boolean} */
  const untapped = (seat) => same(deal.entries.get(seat), []);
  if (deal.out !== null && untapped(deal.out)) throw about(deal.out, sheet, "no_cards");
  const missing = sheet.seats.filter((seat) => deal.missingHands.has(seat.id) || untapped(seat.id));
  if (missing.length)
    throw new Refused("no_hand", { names: missing.map((seat) => seat.name) }, { seat: missing[0].id });
  const reason = overDeck(deal, sheet.rules);
  if (reason) throw new Refused(sheet.rules.get("decks") === 1 ? "over_one_deck" : "over_two_decks", { reason });
}

/**
 * Refuse, as deal `number`, one in which someone went out who was knocked out before it.
 * @param {Deal} deal @param {import("./replay.js").Outcome} outcome @param {number} number
 */
export function checkNotKnockedOut(deal, outcome, number) {
  const line = outcome.standings.find(({ seat }) => seat.id === deal.out);
  if (!line) return;
  const { id, name, stayedOut } = line.seat;
  const lastPlayed = outcome.rows.map((row) => row.deal.dealtIn.has(id)).lastIndexOf(true) + 1;
  const fell = line.knockedOutOn ?? (stayedOut ? lastPlayed : 0);
  if (fell && fell < number) throw new Refused("out_knocked_out", { name, number: fell });
}

/** @param {string} name @param {number} startingScore @param {import("./house-rules.js").HouseRules} rules */
export function checkStart(name, startingScore, { format, target }) {
  if (format === Format.KNOCKOUT && target && startingScore >= target) {
    throw new Refused("out_at_once", { name, target });
  }
}

/**
 * A refusal of one player's input, which may name them.
 * @type {(seat: number, sheet: Sheet, code: string, values?: Record<string, string>) => Refused}
 */
const about = (seat, sheet, code, values) => new Refused(code, { name: at(sheet.names, seat), ...values }, { seat });

/** @param {number} number @param {string} field a sentence's code @param {string} name @param {number} seat */
function checkNumber(number, field, name, seat) {
  const [what, most] = [say(field, { name }), limits().maxPoints];
  if (!Number.isInteger(number)) throw new Refused("not_whole", { what, value: quoted(number) }, { seat });
  if (number < 0) throw new Refused("negative", { what }, { seat });
  if (number > most) throw new Refused("too_high", { what, most: grouped(most) }, { seat });
}

/** @param {Deal} deal @param {number} seat @param {Sheet} sheet */
function checkHeld(deal, seat, sheet) {
  const [entry, { edition, cards }] = [at(deal.entries, seat), sheet.rules];
  if (!deal.dealtIn.has(seat)) throw about(seat, sheet, "hand_not_dealt_in");
  if (Array.isArray(entry)) {
    const card = entry.find((key) => !(key in cards));
    if (isCardKey(card)) throw about(seat, sheet, "no_such_own_card");
    if (card !== undefined) {
      throw about(seat, sheet, "no_such_card", { edition: edition.name, card: cardName(printable(card)) });
    }
  } else if (entry !== MERCY) checkNumber(entry, "number_of", at(sheet.names, seat), seat);
  else if (!edition.hasMercy) throw about(seat, sheet, "no_mercy_rule", { edition: edition.name });
  else if (seat === deal.out) throw about(seat, sheet, "mercy_for_winner");
}

/** @param {Deal} deal @param {number} out @param {Sheet} sheet */
function checkPool(deal, out, sheet) {
  if (deal.method === Method.OWN_HAND) throw about(out, sheet, "hand_of_winner");
  const held = [...deal.opponents].map((seat) => deal.entries.get(seat));
  if (held.some((entry) => entry !== undefined && entry !== MERCY)) throw about(out, sheet, "hands_and_sum");
  if (!held.includes(undefined)) throw about(out, sheet, "mercy_for_all");
}
