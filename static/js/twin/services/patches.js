// @ts-check
// A patch is the stored form of a change, as in scoresheet/services/patches.py. Applying one gives back its undoing.
import { dealOf } from "../../rules/scored.js";
import { giveFaces, reseat } from "./reseating.js";

/** @typedef {import("../match.js").Match} Match */
/** @typedef {import("../copies.js").Player} Player */
/** @typedef {import("../../rules/deals.js").Entry} Entry */
/** @typedef {{ method: string, out: number | null, dealer?: number | null, held: Record<string, Entry | null> }} DealPatch */

/**
 * @typedef {object} Patch
 * @property {import("../copies.js").Settings} [settings]
 * @property {Record<string, any>} [match]
 * @property {Record<string, Partial<Player>>} [players] `members` are plain names.
 * @property {Record<string, DealPatch | null>} [deals]
 * @property {Record<string, import("../copies.js").StoredAdjustment["content"]>} [adjustments]
 */

/**
 * @param {import("../../rules/deals.js").Deal} deal
 * @returns {DealPatch}
 */
export function dealPatch(deal) {
  const held = Object.fromEntries([...deal.dealtIn].map((seat) => [seat, deal.entries.get(seat) ?? null]));
  return { method: deal.method, out: deal.out, dealer: deal.dealer, held };
}

/** @type {(key: string, patch: DealPatch) => import("../../rules/deals.js").Deal} */
export const patchedDeal = (key, { method, out, dealer, held }) => dealOf(key, method, out, dealer ?? null, held);

/** @type {(adjustment: import("../../rules/adjustments.js").Adjustment) => import("../copies.js").StoredAdjustment["content"]} */
export const adjustmentPatch = ({ seat, kind, points, note }) => ({ seat, kind, points, note });

/**
 * @template {object} T
 * @param {T | undefined} changes
 * @returns {changes is T}
 */
const hasAny = (changes) => Object.keys(changes ?? {}).length > 0;

/** @type {<T, U>(changes: Record<string, T>, store: (key: string, value: T) => U) => Record<string, U>} */
const eachOf = (changes, store) =>
  Object.fromEntries(Object.entries(changes).map(([key, value]) => [key, store(key, value)]));

/**
 * Changes the match, and replays it.
 * @param {Match} match
 * @param {Patch} patch
 * @returns {Patch} What undoes it.
 */
export function apply(match, { settings, match: fields, players, deals, adjustments }) {
  /** @type {Patch} */
  const undo = {};
  if (hasAny(settings)) {
    undo.settings = eachOf(settings, (key) => match.settings[key] ?? null);
    match.settings = { ...match.scored.sheet.rules.changed(settings).chosen };
    match.editionChanged ||= "edition" in settings;
  }
  if (hasAny(fields)) undo.match = eachOf(fields, (field, value) => setField(match, field, value));
  if (hasAny(players)) {
    undo.players = eachOf(players, (id, changes) => storePlayer(match, Number(id), changes));
    if (Object.values(players).some((changes) => changes.members)) giveFaces(match);
  }
  if (hasAny(deals)) {
    Object.assign(match, { deals: new Map(match.deals), removed: new Set(match.removed) });
    undo.deals = eachOf(deals, (key, content) => storeDeal(match, key, content));
  }
  if (hasAny(adjustments))
    undo.adjustments = eachOf(adjustments, (key, content) => storeAdjustment(match, key, content));
  match.scored = match.score();
  return undo;
}

/** @type {(match: Match, field: string, value: any) => unknown} Gives the old value. */
function setField(match, field, value) {
  const name = field.replace(/_(.)/g, (_, letter) => letter.toUpperCase());
  const old = Reflect.get(match, name);
  Reflect.set(match, name, value && field.endsWith("_at") ? new Date(value) : value);
  return old instanceof Date ? old.toISOString() : old;
}

/** @type {(match: Match, id: number, changes: Partial<Player>) => Partial<Player>} */
function storePlayer(match, id, { members, ...fields }) {
  const player = { .../** @type {Player} */ (match.players.find((each) => each.id === id)) };
  const former = members ? reseat(match, player, members) : {};
  const old = eachOf(fields, (field) => Reflect.get({ voided: false, ...player }, field));
  match.players = match.players.map((each) => (each.id === id ? { ...player, ...fields } : each));
  return { ...old, ...former };
}

/** @type {(match: Match, key: string, content: DealPatch | null) => DealPatch | null} */
function storeDeal({ deals, removed }, key, content) {
  const old = removed.has(key) ? undefined : deals.get(key);
  if (content) {
    deals.set(key, patchedDeal(key, content));
    removed.delete(key);
  } else removed.add(key);
  return old ? dealPatch(old) : null;
}

/**
 * A new one goes after the latest deal. Any other keeps its place.
 * @param {Match} match
 * @param {string} key
 * @param {import("../copies.js").StoredAdjustment["content"]} content
 */
function storeAdjustment(match, key, content) {
  const old = match.adjustments.find((each) => each.key === key);
  const after = [...match.deals.keys()].filter((deal) => !match.removed.has(deal)).pop() ?? "";
  match.adjustments = old
    ? match.adjustments.map((each) => (each === old ? { ...old, content } : each))
    : [...match.adjustments, { key, after, content }];
  return old?.content ?? null;
}
