// @ts-check
// A match on the phone: the twin of its rows. Its lists and maps are replaced and never changed, so clones share them.
import { Adjustment } from "../rules/adjustments.js";
import { HouseRules } from "../rules/house-rules.js";
import { Scored } from "../rules/scored.js";
import { Seat, Sheet } from "../rules/sheet.js";
import { Change, tokenMark } from "./change.js";
import { COPY_FORMAT, canRead, packed, unpacked } from "./copies.js";
import { Face } from "./faces.js";
import { Role } from "./http.js";
import { advanced } from "./services/advancing.js";

export { Change, COPY_FORMAT, canRead };

/** @typedef {import("./copies.js").Copy} Copy */
/** @typedef {import("./household.js").Household} Household */

export class Match {
  /**
   * @param {Copy} copy
   * @param {Household | null} household
   */
  constructor(copy, household) {
    this.uid = copy.uid;
    this.origin = copy.origin;
    this.role = copy.role;
    this.householdId = copy.householdId;
    /** @type {Household | null} Its own, if this phone has a copy of that. */
    this.household = household && this.belongsTo(household) ? household : null;
    this.version = copy.version;
    this.revision = copy.revision;
    this.title = copy.title;
    this.note = copy.note;
    this.startedAt = new Date(copy.startedAt);
    this.binnedAt = copy.binnedAt === null ? null : new Date(copy.binnedAt);
    this.imported = copy.imported;
    this.finalScores = copy.finalScores;
    this.settings = copy.settings;
    this.lifted = copy.lifted;
    this.endedEarly = copy.endedEarly;
    this.abandoned = copy.abandoned;
    this.dealerId = copy.dealerId;
    this.players = copy.players;
    /** By key, with the removed ones in their places. */
    this.deals = new Map(copy.deals.map((deal) => [deal[0], unpacked(deal, copy.players)]));
    this.removed = new Set(copy.deals.flatMap(([key, , ...rest]) => (rest.length ? [] : [key])));
    this.adjustments = copy.adjustments;
    this.changes = copy.changes.map((change) => new Change(change));
    this.olderChanges = copy.olderChanges;
    this.beyond = copy.beyond && new Change(copy.beyond);
    this.editionChanged = copy.editionChanged;
    this.lastSaved = copy.lastSaved;
    this.rematchOf = copy.rematchOf;
    this.next = copy.next;
    this.hasRematch = copy.hasRematch;
    this.canFollow = copy.canFollow;
    /** Started on this phone, and not stored yet. */
    this.isLocal = false;
    /** @type {ReadonlyMap<number, number>} The real id of each seat that waiting records know by a provisional one. */
    this.realIds = new Map();
    this.scored = this.score();
  }

  /**
   * @param {unknown} copy
   * @param {Household | null} [household]
   */
  static fromCopy(copy, household = null) {
    if (!canRead(copy)) throw new TypeError(`A match's copy must have format ${COPY_FORMAT}`);
    return new Match(copy, household);
  }

  /** @returns {Copy} */
  toCopy() {
    const { household, removed, isLocal, realIds, scored, ...fields } = /** @type {Match} */ (this);
    const players = this.seated.map(({ voided, ...player }) => player);
    return {
      ...fields,
      format: COPY_FORMAT,
      startedAt: Number(this.startedAt),
      binnedAt: this.binnedAt && Number(this.binnedAt),
      players,
      deals: [...this.deals.values()].map((deal) => packed(deal, removed.has(deal.key), players)),
      changes: this.changes.map((change) => change.copy),
      beyond: this.beyond?.copy ?? null,
    };
  }

  /** @returns {Match} */
  clone() {
    return Object.assign(Object.create(Match.prototype), this);
  }

  /**
   * Moves on to the board's state. If that takes a new copy, it gives false and changes nothing.
   * @param {import("./services/advancing.js").State} state
   */
  advance(state) {
    const moved = state.revision === this.revision ? this : advanced(this, state);
    if (moved) Object.assign(this, moved);
    return Boolean(moved);
  }

  /** What follows from the rows as they are now. Whoever changes them keeps it as `scored`. */
  score() {
    const seats = this.seated.sort((one, other) => one.seat - other.seat).map(seatOf);
    const deals = [];
    const playedBy = new Map([["", 0]]);
    for (const [key, deal] of this.deals) {
      if (!this.removed.has(key)) deals.push(deal);
      playedBy.set(key, deals.length);
    }
    const adjustments = this.adjustments
      .flatMap(({ key, after, content }) =>
        content ? [new Adjustment({ ...content, afterDeal: playedBy.get(after) ?? 0, key })] : [],
      )
      .sort((one, other) => one.afterDeal - other.afterDeal);
    const { endedEarly, abandoned, dealerId: dealer } = this;
    const rules = new HouseRules(this.settings);
    return new Scored(new Sheet({ rules, seats, deals, endedEarly, abandoned, dealer, adjustments }));
  }

  /** In the order of their arrival. */
  get seated() {
    return this.players.filter((player) => !player.voided);
  }

  get members() {
    return new Map(this.seated.map(({ id, members }) => [id, members]));
  }

  get faces() {
    return new Map(this.seated.flatMap(({ id, face }) => (face ? [[id, new Face(...face)]] : [])));
  }

  get state() {
    if (this.abandoned) return "abandoned";
    return this.scored.outcome.finished ? "finished" : "playing";
  }

  /** @returns {Change | null} */
  get latest() {
    return this.changes[this.changes.length - 1] ?? null;
  }

  /** Of the latest change that the server has; empty for none. */
  get lastStoredId() {
    return this.changes.filter((change) => !change.key).pop()?.id ?? "";
  }

  /** @param {{ id: number | null }} household */
  belongsTo(household) {
    return this.role === Role.OWNER && this.householdId === household.id;
  }

  /** @param {string} token */
  changeBy(token) {
    const mark = tokenMark(token);
    return this.changes.find((change) => change.token === mark) ?? null;
  }

  /**
   * When a deal was first written, as far as this phone knows.
   * @param {string} key
   */
  savedAt(key) {
    if (this.lastSaved?.[0] === key) return new Date(this.lastSaved[1]);
    const first = this.changes.find(({ after }) => after.deals?.[key] !== undefined);
    return first && (first.told.kind === "deal_added" || !this.olderChanges) ? first.madeAt : null;
  }
}

/** @type {(player: import("./copies.js").Player) => Seat} */
const seatOf = (player) =>
  new Seat({
    id: player.id,
    name: player.name,
    startingScore: player.starting_score,
    left: player.left,
    sittingOut: player.sitting_out,
    stayedOut: player.stayed_out,
    playsNext: player.plays_next,
  });
