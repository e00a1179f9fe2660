// @ts-check
// A deal as the pad sends it. docs/waiting-deals.md describes the fields.
import { Deal, MERCY } from "../../rules/deals.js";
import { grouped, Refused, say } from "../../rules/messages.js";
import { findSetting } from "../../rules/settings.js";
import { CorrectDeal } from "../services/corrections.js";
import { AddDeal, WithdrawDeal } from "../services/deals.js";
import { PlayOn } from "../services/house-rules.js";
import { lastValues } from "./fields.js";
import { rowId, rowIds, wholeNumber } from "./numbers.js";

/** @typedef {import("../../rules/scored.js").Scored} Scored */

const MAX_CARDS = 400; // more than two decks of any edition

/**
 * What a new deal asks for.
 * @param {URLSearchParams} data
 * @param {Scored} scored
 * @returns {import("../services/command.js").Command[]}
 */
export function dealCommands(data, scored) {
  const { token: key = "", edits = "0", sat_out, seen } = lastValues(data);
  if (!/^[\w-]{8,64}$/.test(key)) throw new Refused("no_token");
  if (data.has("withdraw")) return [new WithdrawDeal(key, seen)];
  const known = { edits: rowId(edits), satOut: sat_out === undefined ? null : rowIds(sat_out), seen };
  const add = new AddDeal(readDeal(data, scored, key), known);
  return data.has("play_on") ? [new PlayOn(`${key}-play-on`, null, { ask: false }), add] : [add];
}

/** @type {(data: URLSearchParams, scored: Scored, token: string, stored: Deal) => CorrectDeal} */
export function correction(data, scored, token, { key, method }) {
  const { seen, sat_out = "" } = lastValues(data);
  return new CorrectDeal(token, readDeal(data, scored, key, method), seen, rowIds(sat_out));
}

/** @type {(data: URLSearchParams, scored: Scored, key: string, storedMethod?: string) => Deal} */
function readDeal(data, { sheet, dealtInNext }, key, storedMethod) {
  const sent = lastValues(data);
  const dealtIn = data.has("dealt_in") ? new Set(data.getAll("dealt_in").map(rowId)) : dealtInNext;
  const out = sent.out ? rowId(sent.out) : null;
  const method = storedMethod ?? `${findSetting("scoringMode").check(sent.method ?? sheet.rules.method)}`;
  const entries = new Map();
  for (const [field, text] of Object.entries(sent)) {
    if (!field.startsWith("entry-") || !text) continue;
    const seat = rowId(field.slice("entry-".length));
    entries.set(seat, readEntry(sheet.names.get(seat), seat, text));
  }
  return new Deal({ method, out, dealtIn, entries, key });
}

/** @type {(name: string | undefined, seat: number, text: string) => import("../../rules/deals.js").Entry} */
function readEntry(name, seat, text) {
  if (name === undefined) throw new Refused("not_at_table");
  if (text === MERCY) return MERCY;
  if (!text.startsWith("cards:")) return wholeNumber(text, say("number_of", { name }), seat);
  const cards = text.slice("cards:".length).split(",").filter(Boolean);
  if (cards.length > MAX_CARDS) throw new Refused("too_many_cards", { cards: grouped(cards.length) }, { seat });
  return cards;
}
