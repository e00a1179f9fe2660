// @ts-check
// Starting a match on the phone: a new one, a rematch, or afresh under a new method.
import { forNextMatch } from "../../rules/changing.js";
import { checkSheet } from "../../rules/checks.js";
import { same } from "../../rules/collections.js";
import { HouseRules } from "../../rules/house-rules.js";
import { checkDistinct, checkSpelledApart, teamName } from "../../rules/names.js";
import { isHere, nextDealer } from "../../rules/seating.js";
import { Seat, Sheet } from "../../rules/sheet.js";
import { event } from "../events.js";
import { Role } from "../http.js";
import { COPY_FORMAT, Match } from "../match.js";
import { emptyColumn } from "./columns.js";
import { Command } from "./command.js";
import { giveFaces } from "./reseating.js";
import { sha256 } from "./sha256.js";
import { perform } from "./writing.js";

/** @typedef {import("../household.js").Household} Household */

/**
 * All that the phone started with.
 * @typedef {object} StartMatch
 * @property {"StartMatch"} do
 * @property {string} uid
 * @property {number | null} household
 * @property {{ seat_id: number, names: string[], name?: string }[]} columns a team from a file may have a name of its own
 * @property {import("../copies.js").Settings} settings
 * @property {number | null} dealer
 * @property {string | null} rematch_of
 * @property {boolean} afresh
 */

/** @typedef {{ key: string, command: StartMatch, playedAt: number }} StartRecord */

/** @type {(command: StartMatch) => void} Refuses a table that no match can have. */
export function checkTable({ columns, settings, rematch_of }) {
  // A stored match may seat two people whom only their spelling tells apart, and so may its rematch.
  (rematch_of ? checkSpelledApart : checkDistinct)(columns.flatMap(({ names }) => names));
  const seats = columns.map(({ seat_id, names }) => new Seat({ id: seat_id, name: teamName(names) }));
  checkSheet(new Sheet({ rules: HouseRules.checked(settings), seats }));
}

/**
 * The match of a StartMatch record. New people are added to the household.
 * @param {StartRecord} record
 * @param {Household | null} household
 * @param {Match | null} [previous] The match that it follows, which is told of it.
 */
export function startedMatch(record, household, previous = null) {
  const { uid, columns, rematch_of: rematchOf } = record.command;
  const isGuest = previous ? previous.role < Role.OWNER : Boolean(rematchOf) && record.command.household === null;
  const match = new Match(emptyCopy(record, isGuest ? Role.SCORER : Role.OWNER), household);
  const people = match.household;
  const names = columns.flatMap((column) => column.names);
  people?.addNewcomers(names, uid, []);
  match.players = columns.map((column, seat) => {
    // A rematch keeps the columns' names. Any other match takes the household's spellings.
    const members = rematchOf ? column.names : column.names.map((name) => people?.present(name)?.name ?? name);
    const former = previous?.seated.find((player) => same(player.members, members));
    const name = column.name ?? teamName(members);
    people?.reseat(uid, members);
    return { ...emptyColumn(column.seat_id, seat), name, members, face: former?.face ?? null };
  });
  people?.putFirst(names);
  giveFaces(match);
  if (previous) tellOfRematch(previous, record);
  return Object.assign(match, { isLocal: true, scored: match.score() });
}

/** @type {(record: StartRecord, role: number) => import("../copies.js").Copy} */
function emptyCopy({ key, command, playedAt }, role) {
  const origin = sha256(key).slice(0, 32);
  return {
    format: COPY_FORMAT,
    uid: command.uid,
    origin,
    role,
    householdId: command.household,
    version: 0,
    revision: origin,
    title: "",
    note: "",
    startedAt: playedAt,
    binnedAt: null,
    imported: false,
    finalScores: false,
    settings: command.settings,
    lifted: {},
    endedEarly: false,
    abandoned: false,
    dealerId: command.dealer,
    players: [],
    deals: [],
    adjustments: [],
    changes: [],
    olderChanges: 0,
    beyond: null,
    editionChanged: false,
    lastSaved: null,
    rematchOf: command.rematch_of,
    next: null,
    hasRematch: false,
    canFollow: true,
  };
}

/** @type {(match: Match, record: StartRecord) => void} */
export function tellOfRematch(match, { key, command, playedAt }) {
  if (match.binnedAt) return;
  const kind = command.afresh ? "started_afresh" : "rematch_started";
  perform(match, [new Announce(`${key}-rematch`, kind)], { now: new Date(playedAt) });
  Object.assign(match, { next: command.uid, hasRematch: true, canFollow: true });
}

class Announce extends Command {
  /**
   * @param {string} token
   * @param {string} kind
   */
  constructor(token, kind) {
    super(token);
    this.kind = kind;
    this.undoable = false;
  }

  /** @type {Command["decide"]} */
  decide(match) {
    const { rules, names } = nextSheet(match);
    return { patch: {}, event: event(this.kind, { settings: { ...rules.chosen }, seats: [...names.keys()] }) };
  }
}

/** @param {Match} match */
export function nextSheet(match) {
  const old = match.scored.sheet;
  const present = old.seats.filter(isHere);
  const seats = (present.length > 1 ? present : old.seats).map(({ id, name }) => new Seat({ id, name }));
  const dealer = nextDealer(old, new Set(seats.map((seat) => seat.id)));
  return new Sheet({ rules: forNextMatch(old.rules, match.lifted), seats, dealer });
}

/**
 * If the table went back to the match before and changed its rules or seats: the sheet to play now.
 * @param {Match} unplayed
 * @param {Iterable<Match>} chain
 * @returns {[Sheet, Match] | null} With the match that it comes from.
 */
export function secondThoughts(unplayed, chain) {
  const [began] = [...chain]
    .flatMap((match) => match.changes.flatMap(({ told, madeAt }) => (told.seats ? [{ match, told, madeAt }] : [])))
    .sort((one, other) => +other.madeAt - +one.madeAt);
  if (!began) return null;
  const [then, now, begun] = [began.told, nextSheet(began.match), nextSheet(unplayed)];
  const rules = same(now.rules.chosen, then.settings) ? begun.rules : now.rules;
  const sheet = (same([...now.names.keys()], then.seats) ? begun : now).with({ rules });
  const [wanted, started] = [sheet, begun].map((each) => [each.rules.chosen, [...each.names.values()]]);
  return same(wanted, started) ? null : [sheet, began.match];
}
