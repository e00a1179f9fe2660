// @ts-check
// A match as it is sent and stored. scoresheet/presenters/match_copy.py writes it.
import { dealOf } from "../rules/scored.js";
import { Method } from "../rules/settings.js";

export const COPY_FORMAT = 1;

/** @typedef {import("../rules/deals.js").Deal} Deal */
/** @typedef {import("../rules/deals.js").Entry} Entry */
/** @typedef {import("./change.js").CopiedChange} CopiedChange */
/** @typedef {Record<string, any>} Settings */

/**
 * A column of the sheet. Its keys are those that patches use.
 * @typedef {object} Player
 * @property {number} id
 * @property {string} name
 * @property {number} seat Its place round the table.
 * @property {number} starting_score
 * @property {boolean} left
 * @property {boolean} stayed_out
 * @property {boolean} sitting_out
 * @property {boolean | null} plays_next
 * @property {string[]} members
 * @property {[colour: number, mark: string, isPair: boolean] | null} face Null until they have sat down.
 * @property {boolean} [voided] Their joining was undone. No copy holds them.
 */

/**
 * @typedef {object} StoredAdjustment
 * @property {string} key
 * @property {string} after The key of the deal that it follows, which may be a removed one; empty for none.
 * @property {{ seat: number, kind: string, points: number, note: string } | null} content Null once it is removed.
 */

/**
 * Its key, 1 for own hands, who went out, the dealer, and an entry for each player: false if they were not dealt in.
 * A removed deal has only the first two.
 * @typedef {[string, number] | [string, number, number | null, number | null, ...(Entry | null | false)[]]} PackedDeal
 */

/**
 * Times are in milliseconds.
 * @typedef {object} Copy
 * @property {number} format
 * @property {string} uid
 * @property {string} origin Its id in exported files.
 * @property {number} role
 * @property {number | null} householdId
 * @property {number} version
 * @property {string} revision
 * @property {string} title
 * @property {string} note
 * @property {number} startedAt
 * @property {number | null} binnedAt
 * @property {boolean} imported
 * @property {boolean} finalScores
 * @property {Settings} settings
 * @property {Settings} lifted
 * @property {boolean} endedEarly
 * @property {boolean} abandoned
 * @property {number | null} dealerId
 * @property {Player[]} players In the order of their arrival.
 * @property {PackedDeal[]} deals
 * @property {StoredAdjustment[]} adjustments
 * @property {CopiedChange[]} changes The latest, oldest first.
 * @property {number} olderChanges How many are left out.
 * @property {CopiedChange | null} beyond The next to undo among those, without its patches.
 * @property {boolean} editionChanged
 * @property {[key: string, at: number] | null} lastSaved The last counted deal of a match that is over.
 * @property {string | null} rematchOf
 * @property {string | null} next The table's current match, if that is another.
 * @property {boolean} hasRematch
 * @property {boolean} canFollow
 */

/**
 * @param {unknown} copy
 * @returns {copy is Copy}
 */
export const canRead = (copy) => Object(copy).format === COPY_FORMAT;

/** @type {(packed: PackedDeal, players: Player[]) => Deal} */
export function unpacked([key, ownHands, out = null, dealer = null, ...entries], players) {
  /** @type {[number, Entry | null][]} */
  const held = entries.flatMap((entry, index) => (entry === false ? [] : [[players[index].id, entry]]));
  return dealOf(key, ownHands ? Method.OWN_HAND : Method.WINNER_COLLECTS, out, dealer, new Map(held));
}

/** @type {(deal: Deal, isRemoved: boolean, players: Player[]) => PackedDeal} */
export function packed(deal, isRemoved, players) {
  const ownHands = Number(deal.method === Method.OWN_HAND);
  if (isRemoved) return [deal.key, ownHands];
  const held = players.map(({ id }) => deal.dealtIn.has(id) && (deal.entries.get(id) ?? null));
  return [deal.key, ownHands, deal.out, deal.dealer, ...held];
}
