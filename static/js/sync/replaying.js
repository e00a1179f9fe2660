// @ts-check
// A match as this phone shows it: its copy, and on top whatever the copy does not have yet.
import { load } from "../store.js";
import { Household } from "../twin/household.js";
import { canRead, Match } from "../twin/match.js";
import { applyWaiting, startedMatch, tellOfRematch } from "../twin/services/waiting.js";
import { copyOf, HOUSEHOLD } from "./copies.js";
import { heldUp } from "./holding.js";
import { pathOf, queueOf, sentOf, startsMatch } from "./records.js";

/**
 * @typedef {import("./records.js").Waiting} Waiting
 * @typedef {{ steps: string[], match: Match, stale: string[] }} Replay `stale` has the keys of what no longer applies
 */

/** @type {Map<string, Replay>} A save then replays one record, however long the evening has been. */
const replays = new Map();
/** @type {Set<string>} The keys of deals that the server is just about to ask about. */
export const doubted = new Set();
/** @type {{ at?: number, household: Household | null }} */
let known = { household: null };

/** Whoever has joined on this phone is added to it as the matches are replayed. */
export function household() {
  const kept = load(`copy:${HOUSEHOLD}`);
  if (kept?.at !== known.at) {
    known = { at: kept?.at, household: kept ? Household.fromCopy(kept.copy) : null };
    replays.clear();
  }
  return known.household;
}

/** @type {(path: string) => Match | null} */
export function storedMatch(path) {
  const copy = copyOf(path);
  return copy && canRead(copy) ? Match.fromCopy(copy, household()) : null;
}

/**
 * What the table is being asked about does not count until it has answered, nor does what is held up behind it.
 * @type {(path?: string) => Waiting[]}
 */
export function recordsOn(path) {
  const waiting = queueOf(path);
  const sent = sentOf(path).filter(
    ({ match, key, version }) => !waiting.some((each) => each.key === key) && version > (copyOf(match)?.version ?? -1),
  );
  const left = new Set([...doubted, ...heldUp(waiting).map(({ key }) => key)]);
  return [...sent, ...waiting.filter((record) => startsMatch(record) || !(record.refusal || left.has(record.key)))];
}

/** The same whether or not it has been tried or sent. @param {Waiting & { edits?: number }} record */
const stepOf = ({ key, edits, withdrawn, command }) => JSON.stringify([key, edits, withdrawn, command]);

/** @param {unknown} record */
const asStart = (record) => /** @type {import("../twin/services/starting.js").StartRecord} */ (record);

/** @type {(start: Waiting | undefined) => Match | null} */
function started(start) {
  const previous = start?.command?.rematch_of && replayOf(pathOf(start.command.rematch_of));
  return start ? startedMatch(asStart(start), household(), previous ? previous.match.clone() : null) : null;
}

/** @type {(path: string) => Replay | null} Its match must not be changed. */
export function replayOf(path) {
  household();
  const [kept, all] = [load(`copy:${path}`), recordsOn(path)];
  const [start, records] = [all.find(startsMatch), all.filter((record) => !startsMatch(record))];
  // The latest renaming stands for the seat ids within each deal.
  const base = JSON.stringify([kept?.copy.revision, kept?.at, start?.command, load("renamed")?.pop()]);
  const steps = [base, ...records.map(stepOf)];
  const before = replays.get(path);
  const goesOn = before?.steps.every((step, index) => step === steps[index]) && before;
  if (goesOn && goesOn.steps.length === steps.length) return goesOn;
  const match = goesOn ? goesOn.match.clone() : (storedMatch(path) ?? started(start));
  if (!match) return null;
  const stale = goesOn ? [...goesOn.stale] : [];
  for (const record of records.slice(goesOn ? goesOn.steps.length - 1 : 0)) {
    if (applyWaiting(match, record) === "stale") stale.push(record.key);
  }
  const replay = { steps, match, stale };
  replays.set(path, replay);
  return replay;
}

/** @type {(path: string) => Match | null} The caller may change it. */
export function matchAt(path) {
  const match = replayOf(path)?.match.clone() ?? null;
  const rematches = recordsOn().filter(({ command }) => command?.rematch_of === match?.uid && command?.rematch_of);
  if (match) for (const start of rematches) tellOfRematch(match, asStart(start));
  return match;
}
