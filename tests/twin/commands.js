// @ts-check
// The phone of test_commands.py. It plays an evening from the first copy, as it would with no signal.
import { answer } from "../../static/js/twin/answer.js";
import { Household } from "../../static/js/twin/household.js";
import { Match } from "../../static/js/twin/match.js";
import { nextToUndo } from "../../static/js/twin/services/undo.js";
import { applyWaiting, startedMatch } from "../../static/js/twin/services/waiting.js";

/**
 * @typedef {{ uid: string, path: string, fields: string, key: string, seats: number[], started: string }} Step
 * @typedef {{ household: any, copy: any, steps: Step[] }} Evening
 */

const PROVISIONAL = 10 ** 14;

/** @param {Evening} evening */
function phoneAtTheStart({ household: people, copy }) {
  const household = Household.fromCopy(people);
  return { household, matches: new Map([[copy.uid, Match.fromCopy(copy, household)]]) };
}

/** @param {Map<string, Match>} matches */
const copiesOf = (matches) => Object.fromEntries([...matches].map(([uid, match]) => [uid, match.toCopy()]));

/**
 * As the pad stores it.
 * @param {URLSearchParams} fields
 */
function dealRecord(fields) {
  /** @type {(text: string) => unknown} */
  const entry = (text) => (text.startsWith("cards:") ? text.slice(6).split(",") : text === "mercy" ? text : +text);
  const entries = [...fields].filter(([name, text]) => name.startsWith("entry-") && text);
  return {
    key: fields.get("token"),
    method: fields.get("method"),
    out: Number(fields.get("out")),
    dealtIn: fields.getAll("dealt_in").map(Number),
    entries: Object.fromEntries(entries.map(([name, text]) => [name.slice(6), entry(text)])),
    satOut: `${fields.get("sat_out")}`.split(",").filter(Boolean).map(Number),
    playOn: fields.get("play_on"),
    fields: `${fields}`,
  };
}

/** @param {Evening} evening */
function played(evening) {
  const { household, matches } = phoneAtTheStart(evening);
  const made = new Set();
  const since = new Map([...matches].map(([uid, match]) => [uid, match.scored.sheet.lastKey]));
  /** @type {any[]} */
  const records = [];
  const steps = evening.steps.map(({ uid, key, seats, started, ...asked }, number) => {
    const match = /** @type {Match} */ (matches.get(uid));
    const undo = `${nextToUndo(match, { asOwner: match.role === 3 })?.id ?? 0}`;
    const [path, body] = [asked.path, asked.fields].map((text) =>
      text.replace("~undo~", undo).replace(/~(\d+)~/g, (_, id) => `${made.has(+id) ? PROVISIONAL + +id : id}`),
    );
    for (const seat of seats) made.add(seat);
    const [fields, keys, now] = [new URLSearchParams(body), [key, `${key}-next`], Date.now() + number];
    const phone = {
      household,
      match: (/** @type {string} */ each) => matches.get(each),
      matches: () => [...matches.values()],
      add: (/** @type {Match} */ each) => matches.set(each.uid, each),
      newKey: () => `${keys.shift()}`,
      newSeatId: () => PROVISIONAL + (seats.shift() ?? 0),
      newUid: () => started,
      now: () => new Date(now),
    };
    const before = match.version;
    const seen = { after: match.scored.sheet.lastKey, since: since.get(uid) ?? "" };
    const given = answer({ method: "POST", path: `/m/${uid}/${path}`, fields, htmx: true }, phone);
    if (path === "deals" && match.version > before)
      records.push({ ...dealRecord(fields), ...seen, match: uid, playedAt: now });
    records.push(...(given?.queued ?? []).map((queued) => ({ ...queued, playedAt: now })));
    const refusal = /** @type {{ message?: string } | undefined} */ (given?.json)?.message ?? null;
    const copies = { [uid]: match.toCopy(), [started || uid]: matches.get(started || uid)?.toCopy() };
    return { status: given?.status, refusal, copies, people: household.toCopy().people };
  });
  return { steps, records, copies: copiesOf(matches), replayed: replayed(evening, records) };
}

/**
 * The same evening after a reload: the first copy, and all that waits.
 * @param {Evening} evening
 * @param {any[]} records
 */
function replayed(evening, records) {
  const { household, matches } = phoneAtTheStart(evening);
  for (const record of JSON.parse(JSON.stringify(records))) {
    const match = matches.get(record.match);
    if (match) applyWaiting(match, record);
    else matches.set(record.match, startedMatch(record, household, matches.get(record.command.rematch_of)));
  }
  return copiesOf(matches);
}

/** @param {Evening[]} evenings */
export default function playAll(evenings) {
  return evenings.map(played);
}
