// @ts-check
// What waits on this phone, and which of it is sent next. docs/waiting-deals.md describes the fields.
import { storedKeys } from "../store.js";
import { forget, learnRealIds, load, loadAll, save } from "./real-ids.js";

/**
 * @typedef {{ key: string, out: number | null, held: Record<string, unknown> }} DealPatch
 * @typedef {{ do: string, key?: string, seat_id?: number, rematch_of?: string | null, deal?: DealPatch, sat_out?: number[] }} Command
 * @typedef {{ kind: string, message?: string, language?: string, mine?: string, theirs?: string, again?: object | null, match?: string, standings?: [string, number][] }} Refusal
 *
 * @typedef {object} Waiting a deal, or with `command` anything else that the table did
 * @property {string} key
 * @property {string} match the path of its match
 * @property {number} order
 * @property {Command} [command]
 * @property {number} [playedAt]
 * @property {number[]} [winners]
 * @property {string | number} [since]
 * @property {number} [notBefore]
 * @property {string} [said] its line in the log
 * @property {{ winners?: string, replaces?: number }} [answer] what the table answered to a question about it
 * @property {boolean} [tried]
 * @property {boolean} [withdrawn]
 * @property {Refusal | null} [refusal]
 *
 * @typedef {{ version: number, renamed?: Record<string, string | number>, winners?: number[] }} Receipt
 * @typedef {Waiting & Receipt} Sent one that the server has, and this phone's copy of the match may lack
 */

/** @type {(uid: string) => string} */
export const pathOf = (uid) => `/m/${uid}/`;

/** @type {(match?: string) => Waiting[]} */
export const queueOf = (match = "") => loadAll(`waiting:${match}`).sort((a, b) => a.order - b.order);

/** @type {(match?: string) => Sent[]} */
export const sentOf = (match = "") => loadAll(`sent:${match}`).sort((a, b) => a.version - b.version);

/** @type {(record: Waiting) => string} */
const sentSlot = ({ match, key }) => `sent:${match}:${key}`;

/** @type {(record: Waiting) => void} */
export const forgetSent = (record) => forget(sentSlot(record));

/** @type {(record: Waiting) => Sent | null} */
export const receiptOf = (record) => load(sentSlot(record));

/** @type {(record: Waiting) => boolean} */
export const startsMatch = ({ command }) => command?.do === "StartMatch";

/** @type {(match: string) => boolean} */
export const isOnlyHere = (match) => queueOf(match).some(startsMatch);

/** The link and the bin are about the whole match, so nothing gets past them. @type {(record: Waiting) => boolean} */
export const isSetAside = (record) =>
  Boolean(record.command && record.refusal && !startsMatch(record) && !/^(link|binned)$/.test(record.refusal.kind));

/** Only a provisional seat is still to be made. @type {(record: Waiting, join: Waiting) => boolean} */
export const needsSeatOf = (record, { command }) =>
  command?.do === "Join" && Number(command.seat_id) >= 1e14 && JSON.stringify(record).includes(`${command.seat_id}`);

/** @type {(match?: string) => Waiting[]} */
const inLine = (match) => queueOf(match).filter((record) => !isSetAside(record));

/**
 * Nothing, while the next in line depends on something that the server has yet to take.
 * @type {(match: string) => Waiting | undefined}
 */
function nextReady(match) {
  const [next] = inLine(match);
  if (!next || queueOf(match).some((join) => isSetAside(join) && needsSeatOf(next, join))) return;
  const previous = next.command?.rematch_of;
  return previous && inLine(pathOf(previous)).length ? undefined : next;
}

/**
 * A start lets earlier arrivals go first, for as long as they are moving. The first match may found the household, and
 * new people get their faces in the order in which they reach the server.
 * @type {(match: string) => Waiting | undefined}
 */
export function nextToSend(match) {
  const next = nextReady(match);
  if (!next || !startsMatch(next)) return next;
  const earlier = inLine().filter((each) => each.match !== match && Number(each.playedAt) < Number(next.playedAt));
  const bringsPeople = earlier.some(({ command }) => /^(StartMatch|Join|ChangePlayer)$/.test(command?.do ?? ""));
  const heads = bringsPeople ? [...new Set(earlier.map((each) => each.match))].map(nextReady) : [];
  return earlier.some(({ key, refusal }) => !refusal && heads.some((head) => head?.key === key)) ? undefined : next;
}

/**
 * The phone goes on showing the record until its copy of the match has it.
 * @type {(record: Waiting, receipt: Receipt) => void}
 */
export function noteArrival(record, { version, renamed, winners }) {
  const isShownHere = storedKeys().includes(`copy:${record.match}`) || sentOf(record.match).length;
  if (isShownHere || record.command) save(sentSlot(record), { ...record, version, renamed });
  learnRealIds(renamed);
  // lost-wins.js compares these. What was set aside arrives after records that were played later.
  const slot = `won:${record.match}`;
  const earlier = load(slot);
  const shown = earlier?.shown.playedAt > Number(record.playedAt) ? earlier.shown : record;
  if (shown.winners?.length && !shown.withdrawn) save(slot, { shown, winners, at: Date.now() });
  else forget(slot);
}

/** By this phone's own clock, which may be wrong but is so all evening. @type {(moment: number) => number} */
export const secondsSince = (moment) => Math.max(0, Math.round((Date.now() - moment) / 1000));
