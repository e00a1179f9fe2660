// @ts-check
// The phone in the server's place: it answers a request from what it holds, and keeps each write until it is sent.
import { enqueue, flushAll, newDealKey } from "../outbox.js";
import { csrfToken, newToken } from "../server.js";
import { answer } from "../twin/answer.js";
import { logLine } from "../twin/text/events.js";
import { copiedPaths, copyOf, HOUSEHOLD } from "./copies.js";
import { isHeldUp } from "./holding.js";
import { withRealIds } from "./real-ids.js";
import { pathOf, queueOf, startsMatch } from "./records.js";
import { household, matchAt, recordsOn, replayOf, storedMatch } from "./replaying.js";

/**
 * @typedef {import("../twin/match.js").Match} Match
 * @typedef {import("./records.js").Waiting} Waiting
 */

const FIFTEEN_DIGITS = 1e14;

function newSeatId() {
  return FIFTEEN_DIGITS + (Number.parseInt(newToken().slice(0, 13), 16) % (9 * FIFTEEN_DIGITS));
}

/**
 * What the phone holds now. Its matches are the caller's own.
 * @param {string} [key] for the first write, which the server may have had already under that name
 * @returns {import("../twin/http.js").Phone}
 */
export function phoneNow(key) {
  // In the order of play, so that new people get their faces in the order that the server will give them.
  const played = recordsOn().sort((a, b) => Number(a.playedAt) - Number(b.playedAt));
  const playedHere = [...new Set(played.map(({ match }) => match))].filter(replayOf);
  /** @type {Map<string, Match | null>} */
  const matches = new Map();
  /** @param {string} path */
  const at = (path) => matches.get(path) ?? matches.set(path, matchAt(path)).get(path) ?? null;
  const keys = key ? [key] : [];
  const paths = () => new Set([...copiedPaths(), ...playedHere, ...matches.keys()]);
  return {
    household: household(),
    match: (uid) => at(pathOf(uid)),
    matches: () => [...paths()].flatMap((path) => (path !== HOUSEHOLD && at(path)) || []),
    add: (match) => void matches.set(pathOf(match.uid), match),
    newKey: () => keys.pop() ?? newDealKey(),
    newSeatId,
    newUid: () => newToken().slice(0, 16),
    now: () => new Date(),
  };
}

/** @type {(queued: import("../twin/http.js").Queued, phone: import("../twin/http.js").Phone) => void} */
function keep({ match: uid, ...record }, phone) {
  const match = pathOf(uid);
  const change = phone.match(uid)?.changes.find(({ key }) => key === record.key);
  const said = change && logLine(change.told);
  const notBefore = record.command.do === "StartMatch" ? copyOf(HOUSEHOLD)?.now : undefined;
  enqueue({ ...record, match, said, since: storedMatch(match)?.lastStoredId ?? "", notBefore });
}

/**
 * Null if only the server can answer it. What it writes is stored, and sent when it can be.
 * @param {import("../twin/http.js").Asked} asked
 * @param {string} [key] as for `phoneNow`
 */
export function answerHere({ path, query, fields, ...asked }, key) {
  /** @param {URLSearchParams} [sent] */
  const renamed = (sent) => new URLSearchParams(withRealIds([...(sent ?? [])]));
  const request = {
    csrf: csrfToken(),
    ...asked,
    path: withRealIds(path),
    query: renamed(query),
    fields: renamed(fields),
  };
  const phone = phoneNow(key);
  const answered = answer(request, phone);
  for (const queued of answered?.queued ?? []) keep(queued, phone);
  if (answered?.queued.length) flushAll();
  // Its own reply shows it as done.
  const held = asked.htmx && answered?.queued.find(({ match, key }) => isHeldUp({ match: pathOf(match), key }));
  if (held) return answer({ method: "GET", path: pathOf(held.match), htmx: true, csrf: request.csrf }, phoneNow());
  return answered;
}

/**
 * Every match with something to send, in the order of play. A record with a `refusal` has an open question.
 * @returns {{ path: string, match: Match | null, records: Waiting[], isOnlyHere: boolean }[]}
 */
export function unsent() {
  const played = queueOf().sort((a, b) => Number(a.playedAt ?? 0) - Number(b.playedAt ?? 0));
  return [...new Set(played.map(({ match }) => match))].map((path) => {
    const records = queueOf(path);
    return { path, match: matchAt(path), records, isOnlyHere: records.some(startsMatch) };
  });
}
