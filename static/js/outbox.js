// Every new deal, and whatever else the phone has answered for, waits here until the server has it. Each has a storage key
// of its own, so two tabs cannot overwrite each other's, and the server knows it by its key, so sending it twice is harmless.
import { emit } from "./dom.js";
import { askServer, newToken } from "./server.js";
import { forget, learnRealIds, load, save } from "./sync/real-ids.js";
import { nextToSend, noteArrival, queueOf, receiptOf, secondsSince, startsMatch } from "./sync/records.js";

export { queueOf };

const slot = (deal) => `waiting:${deal.match}:${deal.key}`;
const sending = new Map();
const stale = new Set();
export let trouble = "";

// Every deal entered here has a key that starts with this, so two equal deals of one phone raise no question.
const phone = load("phone") ?? newToken().slice(0, 8);
save("phone", phone);
export const newDealKey = () => phone + newToken().slice(8);
export const isMine = (key) => key.startsWith(phone);

export function dealFields({ method, out, dealtIn, entries }) {
  const spelled = (entry) => (Array.isArray(entry) ? `cards:${entry}` : entry);
  return [
    ["method", method],
    ["out", out ?? ""],
    ...[...dealtIn].sort().map((id) => ["dealt_in", id]),
    ...Object.entries(entries).map(([id, entry]) => [`entry-${id}`, spelled(entry)]),
  ];
}

export function enqueue(deal) {
  save(slot(deal), { edits: 0, playedAt: Date.now(), order: (queueOf(deal.match).pop()?.order ?? 0) + 1, ...deal });
  emit("queue");
}

export const findWaiting = (deal) => load(slot(deal));

export function update(deal, changes) {
  const now = findWaiting(deal);
  if (now) save(slot(now), { ...now, ...changes });
  emit("queue");
}

// The deal behind it then follows `after`.
export function discard(deal, after = deal.after) {
  for (const next of queueOf(deal.match)) if (next.after === deal.key) update(next, { after });
  forget(slot(deal));
  emit("queue");
}

// One that was sent may have arrived, though no reply did.
export const drop = (deal) => (deal.tried ? enqueue({ ...deal, withdrawn: true, refusal: null }) : discard(deal));

function commandFields({ key, command, playedAt, since, winners, notBefore, answer }) {
  const fields = { token: key, command: JSON.stringify(command), ago: secondsSince(playedAt), phone, since, winners, not_before: notBefore, ...answer };
  return Object.entries(fields).filter(([, value]) => value != null);
}

export function fieldsOf(deal) {
  if (deal.command) return commandFields(deal);
  const { after, rules, since, settled, seen, instead, winners } = deal;
  const optional = { after, rules, since, settled, seen, instead, winners, sat_out: deal.satOut, play_on: deal.playOn, stay: deal.stay, withdraw: deal.withdrawn };
  const { kind, same, first } = deal.refusal ?? {};
  // Once the table has been asked, only its answer stores the deal.
  if (kind && !deal.withdrawn && !["link", "binned", "input"].includes(kind)) optional.only_asking = 1;
  if (kind === "twin") optional.asked_about = same || first;
  if (deal.began) Object.assign(optional, { phone, age: secondsSince(deal.began) });
  if (deal.playedAt) optional.ago = secondsSince(deal.playedAt);
  const set = Object.entries(optional).filter(([, value]) => value != null);
  return [["token", deal.key], ["edits", deal.edits], ...set, ...dealFields(deal)];
}

function refusalOf({ status, json, text, expired }) {
  if (json) return json;
  if (expired || status === 429 || status >= 500) return null;
  if (status > 404 || status < 403) return { kind: "input", message: text };
  return { kind: "link" };
}

function post(record) {
  // The page was closed in the instant between hearing the answer and dropping the record.
  const receipt = record.command && receiptOf(record);
  if (receipt) return { status: 200, json: receipt };
  return askServer(startsMatch(record) ? "/commands" : `${record.match}${record.command ? "commands" : "deals"}`, fieldsOf(record));
}

const stateIn = (html) => JSON.parse(html.match(/id="state"[^>]*>([^<]*)/)[1]);

async function sendAll(match) {
  let moved = false;
  for (let deal; (deal = nextToSend(match)) && (!deal.refusal || stale.has(match)); ) {
    stale.delete(match);
    if (!deal.tried) update(deal, { tried: true });
    const reply = await post(deal);
    const refusal = reply.status && reply.status !== 200 && refusalOf(reply);
    trouble = reply.status && reply.status !== 200 && !refusal ? reply.text : "";
    if (reply.status !== 200 && !refusal) {
      stale.add(match);
      break;
    }
    const now = findWaiting(deal);
    const unchanged = now && JSON.stringify(now) === JSON.stringify({ ...deal, tried: true });
    if (!refusal && now) noteArrival(deal, reply.json ?? stateIn(reply.text));
    learnRealIds(refusal?.renamed);
    // Changed or answered while it was under way: the next round sends the change.
    if (unchanged && refusal) update(deal, { refusal: { ...refusal, language: document.documentElement.lang } });
    else if (unchanged || (now?.command && !refusal)) discard(deal, deal.withdrawn ? deal.after : deal.key);
    if (!refusal) emit("sent", { match, html: !deal.command && reply.text });
    moved = true;
  }
  emit("queue");
  emit("flushed", match);
  // The start of another match may have been waiting for these.
  if (moved) for (const start of queueOf().filter(startsMatch)) flush(start.match);
}

// In order, one at a time, stopping at the first that gets no answer, or is refused and cannot be set aside.
export function flush(match) {
  if (!sending.has(match)) sending.set(match, sendAll(match).finally(() => sending.delete(match)));
  return sending.get(match);
}

export const flushAll = () => Promise.all([...new Set(queueOf().map(({ match }) => match))].map(flush));

// A question is about the match and the link as they stood, so it is put to the server again when they change.
export function askAgain(match) {
  stale.add(match);
  flush(match);
}

addEventListener("storage", () => emit("queue"));
