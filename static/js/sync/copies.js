// @ts-check
// This phone's copies of matches and of the household, each stored under the path that it is a copy of.
import { emit, on } from "../dom.js";
import { askServer } from "../server.js";
import { forget, load, save, spareCopies, storedKeys } from "../store.js";
import { withRealIds } from "./real-ids.js";
import { forgetSent, isOnlyHere, pathOf, queueOf, sentOf, startsMatch } from "./records.js";

/** @typedef {{ version: number, revision: string, id?: number | null, now?: number, households?: number[] }} Copy */

export const HOUSEHOLD = "/";
const MOST = 12;
// Browsers give a site about 2.5 million characters.
const MOST_CHARACTERS = 1_200_000;

/** @type {Map<string, Promise<boolean>>} */
const fetching = new Map();

export const copiedPaths = () => storedKeys().flatMap((key) => (key.startsWith("copy:") ? [key.slice(5)] : []));

/** @type {(path: string) => Copy | null} */
export const copyOf = (path) => load(`copy:${path}`)?.copy ?? null;

/**
 * The server may have given a seat its real id without this phone having heard. In a newer copy, what waits for that
 * seat would find nobody.
 * @param {string} match
 */
const awaitsRealIds = (match) =>
  queueOf(match).some(
    (record) => record.tried && !record.refusal && (startsMatch(record) || record.command?.do === "Join"),
  );

/** @param {string} kept the path of the newest copy */
function trim(kept) {
  const sizes = new Map(copiedPaths().map((path) => [`copy:${path}`, load(`copy:${path}`)?.size ?? 0]));
  const tooMuch = () => sizes.size > MOST || [...sizes.values()].reduce((all, size) => all + size, 0) > MOST_CHARACTERS;
  for (const key of tooMuch() ? spareCopies() : []) {
    if (!tooMuch() || [kept, HOUSEHOLD].includes(key.slice(5))) continue;
    forget(key);
    sizes.delete(key);
  }
}

/**
 * @param {string} path
 * @param {Copy} copy
 * @param {import("./records.js").Sent[]} included sent before it was asked for, whatever its version says
 */
export function keepCopy(path, copy, included = []) {
  if (path !== HOUSEHOLD && awaitsRealIds(path)) return;
  const isNew = !copiedPaths().includes(path);
  const kept = { at: Date.now(), size: JSON.stringify(copy).length, copy };
  const lasts = save(`copy:${path}`, kept);
  // Out of room, the older copy and the sent records together still tell the story, for as long as something needs it.
  if (path !== HOUSEHOLD && (lasts || !queueOf(path).length)) {
    for (const record of [...sentOf(path).filter(({ version }) => version <= copy.version), ...included])
      forgetSent(record);
    if (!lasts) {
      forget(`copy:${path}`);
      save(`copy:${path}`, kept);
    }
  }
  if (isNew) trim(path);
  emit("copy", path);
}

/** What has not been sent stays. @param {string} path */
export function forgetCopy(path) {
  forget(`copy:${path}`);
  if (path !== HOUSEHOLD) sentOf(path).forEach(forgetSent);
  emit("copy", path);
}

/** One link that was replaced may have opened any of them. @param {string} known */
function checkOtherCopies(known) {
  for (const path of copiedPaths()) if (path !== known) refreshCopy(path);
}

/** @type {(copy: Copy | null) => string} */
const householdsIn = (copy) => `${copy?.id} ${copy?.households}`;

/** @param {string} path */
async function fetchCopy(path) {
  const [before, included] = [copyOf(path), path === HOUSEHOLD ? [] : sentOf(path)];
  const { status, json } = await askServer(`${path}copy`);
  if (status === 404 || status === 403) {
    forgetCopy(path);
    if (before) checkOtherCopies(path);
  }
  if (status !== 200) return false;
  const now = copyOf(path);
  // A deal may have moved the stored copy on meanwhile. Otherwise an older version is the truth, as after a restore.
  if (now?.revision === before?.revision || !now || json.version >= now.version) keepCopy(path, json, included);
  if (path === HOUSEHOLD && before && householdsIn(before) !== householdsIn(json)) checkOtherCopies(path);
  return true;
}

/**
 * Resolves to whether a copy came. One that this phone may no longer see is forgotten.
 * @type {(path: string) => Promise<boolean>}
 */
export async function refreshCopy(path) {
  if (path !== HOUSEHOLD && isOnlyHere(path)) return false;
  const asked = fetching.get(path) ?? fetchCopy(path).finally(() => fetching.delete(path));
  fetching.set(path, asked);
  return asked;
}

/** Brings in what has been sent, so that its records can go. @param {string} match */
export async function catchUp(match) {
  const copy = copyOf(match);
  // Its start was announced in the match before it.
  const previous = sentOf(match).find(startsMatch)?.command?.rematch_of;
  if (previous && copyOf(pathOf(previous))) refreshCopy(pathOf(previous));
  const isBehind = () => sentOf(match).some(({ version }) => version > (copyOf(match)?.version ?? -1));
  if (copy && !isBehind() && sentOf(match).length) keepCopy(match, copy);
  // A copy that was on its way already may be too old.
  await fetching.get(match);
  if (isBehind()) await refreshCopy(match);
}

on("flushed", (/** @type {string} */ match) => catchUp(withRealIds(match)));
