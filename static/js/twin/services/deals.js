// @ts-check
// Adding a deal. Only the server asks whether another phone was first, or changed the rules meanwhile.
import { checkDeal, checkEntry, checkNotKnockedOut } from "../../rules/checks.js";
import { without } from "../../rules/collections.js";
import { limits } from "../../rules/declared.js";
import { grouped, Refused } from "../../rules/messages.js";
import { nextDealer } from "../../rules/seating.js";
import { dealFacts, event } from "../events.js";
import { dealInWords } from "../text/deals.js";
import { result } from "../text/results.js";
import { Command } from "./command.js";
import { Conflict } from "./conflicts.js";
import { checkUnchanged, correcting, removing, restoring } from "./corrections.js";
import { dealMark, storedMark } from "./marks.js";
import { dealPatch } from "./patches.js";
import { landingsUndone } from "./playing-on.js";

/** @typedef {import("../match.js").Match} Match */
/** @typedef {import("../../rules/scored.js").Scored} Scored */
/** @typedef {import("./command.js").Edit} Edit */

export class AddDeal extends Command {
  /**
   * @param {import("../../rules/deals.js").Deal} deal
   * @param {object} [known]
   * @param {number} [known.edits] How often it was corrected while it waited on the phone.
   * @param {readonly number[] | null} [known.satOut] Whoever only holds a stand-in hand.
   * @param {string | null} [known.seen] The mark of another phone's version, which the table agreed to replace.
   */
  constructor(deal, { edits = 0, satOut = null, seen = null } = {}) {
    // Each correction of a waiting deal is a write of its own.
    super(`${deal.key}.${edits}.${dealMark(deal)}`);
    this.recordKey = deal.key;
    this.deal = deal;
    this.edits = edits;
    this.satOut = satOut;
    this.seen = seen;
  }

  /** @type {Command["decide"]} */
  decide(match, scored) {
    if (match.deals.has(this.deal.key)) return this.amendment(scored, lastSent(match, this.deal.key));
    checkDeal(this.deal, scored.sheet);
    const undone = scored.over && landingsUndone(scored);
    if (undone) throw new Conflict("over_after_landing", "ended", { result: result(scored), undone });
    if (scored.over) throw new Conflict("over", "ended", { result: result(scored) });
    const most = limits().maxDeals;
    if (scored.sheet.deals.length >= most) throw new Refused("full", { most: grouped(most) });
    return this.addition(scored);
  }

  /** @type {(scored: Scored) => Edit} */
  addition(scored) {
    const { sheet } = scored;
    const number = sheet.deals.length + 1;
    checkEntry(this.deal, sheet);
    checkNotKnockedOut(this.deal, scored.outcome, number);
    const played = without(this.deal.dealtIn, without(this.satOut ?? scored.sittingOut, [this.deal.out]));
    const deal = this.deal.with({ dealer: nextDealer(sheet, played) });
    /** @type {import("./patches.js").Patch} */
    const patch = { deals: { [deal.key]: dealPatch(deal) } };
    // Sitting out and the choice of dealer were for this deal only, and whoever plays has not gone home.
    const marked = sheet.seats.filter((seat) => seat.sittingOut || (played.has(seat.id) && seat.playsNext === false));
    if (marked.length) {
      patch.players = Object.fromEntries(marked.map(({ id }) => [id, { sitting_out: false, plays_next: null }]));
    }
    if (sheet.dealer) patch.match = { dealer_id: null };
    const away = scored.playing.filter((seat) => !played.has(seat.id)).map((seat) => seat.name);
    return { patch, event: event("deal_added", { number, deal: dealFacts(deal, sheet), sat_out: away }) };
  }

  /**
   * The deal is here already: it got through, and the phone has corrected it since.
   * @type {(scored: Scored, sent: Sent) => Edit | null}
   */
  amendment(scored, sent) {
    const { deal } = this;
    const row = scored.row(deal.key);
    const now = storedMark(row);
    if (row && (deal.equals(row.deal) || this.edits < sent.edits)) return null;
    if (this.seen === now || (this.edits && sent.mark === now)) {
      return row ? correcting(scored, row, deal) : restoring(scored, deal);
    }
    if (!row) throw new Conflict("saved_and_removed", "saved");
    throw new Conflict("already_saved", "saved", { number: row.number, deal: dealInWords(row.deal, scored.sheet) });
  }
}

/** @typedef {{ edits: number, mark: string }} Sent A deal as its own phone last sent it. */

/**
 * Its token tells. Where that is older than the copy's history, the deal is taken to stand as it was sent.
 * @type {(match: Match, key: string) => Sent}
 */
function lastSent(match, key) {
  const last = match.changes.filter((change) => change.token.startsWith(`${key}.`)).pop();
  if (last) return { edits: Number(last.token.split(".")[1]), mark: last.token.split(".")[2] };
  const row = match.scored.row(key);
  return { edits: 0, mark: row ? dealMark(row.deal) : "" };
}

/** Takes back a waiting deal that may or may not have got through. */
export class WithdrawDeal extends Command {
  /**
   * @param {string} key
   * @param {string | null} [seen]
   */
  constructor(key, seen = null) {
    super(`${key}-withdrawn`);
    this.key = key;
    this.seen = seen;
  }

  /** @type {Command["decide"]} */
  decide(match, scored) {
    const row = scored.row(this.key);
    if (!row) return null;
    checkUnchanged(scored, row, this.seen || lastSent(match, this.key).mark);
    return removing(scored, row);
  }
}
