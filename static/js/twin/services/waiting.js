// @ts-check
// Replaying what waits on this phone over its copy of a match. docs/waiting-deals.md describes the records.
import { same } from "../../rules/collections.js";
import { Refused } from "../../rules/messages.js";
import { fold } from "../../rules/names.js";
import { dealOf } from "../../rules/scored.js";
import { Role } from "../http.js";
import { Adjust, RemoveAdjustment } from "./adjustments.js";
import { ChangePlayer, Join } from "./columns.js";
import { CorrectDeal, RemoveDeal } from "./corrections.js";
import { AddDeal, WithdrawDeal } from "./deals.js";
import { Abandon, EndNow } from "./ending.js";
import { ChangeRules, PlayOn } from "./house-rules.js";
import { SetOwnCard, SetOwnLine } from "./own-rules.js";
import { patchedDeal } from "./patches.js";
import { MoveSeat, SetDealer, SetLeft, SetSittingOut } from "./players.js";
import { Answers, AskPeople, AskReading } from "./questions.js";
import { SwitchBack } from "./switch-back.js";
import { LateUndo } from "./undo.js";
import { perform } from "./writing.js";

export { startedMatch, tellOfRematch } from "./starting.js";

/** @typedef {import("../match.js").Match} Match */
/** @typedef {import("./command.js").Command} Command */
/** @typedef {import("./command.js").Sent} Sent */

/**
 * What is read here of a waiting record. One with no `command` is a deal.
 * @typedef {object} Waiting
 * @property {string} key
 * @property {Sent} [command]
 * @property {{ replaces?: number }} [answer]
 * @property {number} [playedAt]
 * @property {{ kind?: string, same?: string } | null} [refusal]
 * @property {string} [method]
 * @property {number | null} [out]
 * @property {number[]} [dealtIn]
 * @property {Record<string, import("../../rules/deals.js").Entry>} [entries]
 * @property {number[]} [satOut]
 * @property {number} [edits]
 * @property {number} [began]
 * @property {string | null} [seen]
 * @property {unknown} [playOn]
 * @property {unknown} [withdrawn]
 */

/** @type {Record<string, (key: string, sent: Sent, match: Match, record: Waiting) => Command | null>} Null: nothing to do. */
const COMMANDS = {
  CorrectDeal: (key, { deal, sat_out }) => new CorrectDeal(key, patchedDeal(deal.key, deal), null, sat_out),
  RemoveDeal: (key, sent) => new RemoveDeal(key, sent.key),
  EndNow: (key) => new EndNow(key),
  Abandon: (key) => new Abandon(key),
  SwitchBack: (key) => new SwitchBack(key),
  ChangeRules: (key, { asked, answers }) => new ChangeRules(key, asked, Answers.of(answers)),
  PlayOn: (key, { answers }) => new PlayOn(key, Answers.of(answers)),
  Join: joining,
  ChangePlayer: (key, { seat_id, names, starting_score }) => new ChangePlayer(key, seat_id, names, starting_score),
  SetLeft: (key, { seat_id, left, hands }) => new SetLeft(key, seat_id, left, hands),
  SetSittingOut: (key, { seat_id, sitting_out }) => new SetSittingOut(key, seat_id, sitting_out),
  SetDealer: (key, { seat_id }) => new SetDealer(key, seat_id),
  MoveSeat: (key, { seat_id, step }) => new MoveSeat(key, seat_id, step),
  Undo: undoing,
  Adjust: (key, sent) => new Adjust(key, sent.key, sent.seat_id, sent.kind, sent.points, sent.note),
  RemoveAdjustment: (key, sent) => new RemoveAdjustment(key, sent.key),
  SetOwnCard: (key, sent) => new SetOwnCard(key, sent.key, sent.card, Answers.of(sent.answers)),
  SetOwnLine: (key, sent) => new SetOwnLine(key, sent.old, sent.new),
  StartMatch: alreadyStarted,
};

/**
 * It never throws. The server decides every record again, and asks about one that no longer applies.
 * @param {Match} match
 * @param {Waiting} waiting
 * @returns {"applied" | "held" | "stale"} "held" if the copy has it already, or if it changes nothing.
 */
export function applyWaiting(match, waiting) {
  const { version } = match;
  try {
    const record = withRealIds(waiting, match.realIds);
    if (isSetAside(record) && !match.changeBy(record.key)) return "stale";
    const { key, command, playedAt, began } = record;
    const commands = command ? [COMMANDS[command.do](key, command, match, record) ?? []].flat() : ofDeal(record, match);
    perform(match, commands, { now: new Date(playedAt ?? began ?? Date.now()) });
  } catch (error) {
    const isExpected = error instanceof Refused || error instanceof AskPeople || error instanceof AskReading;
    if (!isExpected) console.warn(error);
    return "stale";
  }
  return match.version > version ? "applied" : "held";
}

/** @type {(record: Waiting) => boolean} A refused deal still counts, unless it may be another phone's over again. */
const isSetAside = ({ command, refusal }) => Boolean(command ? refusal : refusal?.same || refusal?.kind === "twin");

/** @type {(record: Waiting, match: Match) => Command[]} */
function ofDeal(record, match) {
  const { key, out = null, dealtIn = [], entries = {}, edits, satOut, seen } = record;
  if (record.withdrawn) return [new WithdrawDeal(key, seen)];
  const held = new Map(dealtIn.map((seat) => [seat, entries[seat] ?? null]));
  const deal = dealOf(key, record.method ?? match.scored.sheet.rules.method, out, null, held);
  const add = new AddDeal(deal, { edits, satOut, seen });
  return record.playOn && !match.deals.has(key) ? [new PlayOn(`${key}-play-on`, null, { ask: false }), add] : [add];
}

/** @type {(key: string, sent: Sent, match: Match, record: Waiting) => Command | null} */
function joining(key, { names, starting_score, seat_id }, match, { answer }) {
  const own = Object.keys(match.changeBy(key)?.after.players ?? {}).map(Number);
  const [seated = null] = [...own, ...seatsOf(match, names)];
  if (seated === null) return new Join(key, names, starting_score, seat_id);
  match.realIds = new Map(match.realIds).set(seat_id, seated);
  return answer?.replaces === undefined ? null : new ChangePlayer(key, seated, null, starting_score);
}

/** @type {(key: string, sent: Sent, match: Match) => null} The copy has the match, and the reply was lost. */
function alreadyStarted(_key, sent, match) {
  const { columns } = /** @type {import("./starting.js").StartMatch} */ (sent);
  const realIds = new Map(match.realIds);
  for (const [place, { seat_id }] of columns.entries()) realIds.set(seat_id, match.players[place].id);
  match.realIds = realIds;
  return null;
}

/** @type {(match: Match, names: string[]) => number[]} */
const seatsOf = (match, names) =>
  match.seated.filter(({ members }) => same(new Set(members.map(fold)), new Set(names.map(fold)))).map(({ id }) => id);

/** @type {(key: string, sent: Sent, match: Match) => Command | null} */
function undoing(key, sent, match) {
  const byDeal = match.changes.filter((each) => each.undoable && each.token.startsWith(`${sent.key}.`)).pop();
  const change = sent.key
    ? (byDeal ?? match.changeBy(sent.key))
    : match.changes.find(({ id }) => id === sent.change_id);
  return change ? new LateUndo(key, change, { asOwner: match.role === Role.OWNER }) : null;
}

/** @type {(record: Waiting, realIds: ReadonlyMap<number, number>) => Waiting} Provisional ids are long and random. */
function withRealIds(record, realIds) {
  if (!realIds.size) return record;
  return JSON.parse(JSON.stringify(record).replace(/\b\d{15}\b/g, (id) => `${realIds.get(Number(id)) ?? id}`));
}
