// @ts-check
// Joins the twin to the match page: when the phone answers in the server's place, and what it keeps for that.
import { matchUrl, served, table } from "../board.js";
import { emit, on } from "../dom.js";
import { poll } from "../live.js";
import { go } from "../offline/going.js";
import { here } from "../offline/loading.js";
import { askServer, reachable, standIn } from "../server.js";
import { drawSignal, sending } from "../signal.js";
import { fragile } from "../store.js";
import { catchUp, copyOf, HOUSEHOLD, refreshCopy } from "./copies.js";
import { followServer, holdsBack, isAhead, redraw, replayNow, standingsFirst, undrawn } from "./drawing.js";
import { effect, mistakeIn, whoWins, winners } from "./foretelling.js";
import { heldUp } from "./holding.js";
import { answerHere } from "./phone.js";
import "./questions.js";
import { withRealIds } from "./real-ids.js";
import { nextToSend, queueOf } from "./records.js";
import { doubted } from "./replaying.js";

/** @typedef {import("../server.js").Reply} Reply */
/** @typedef {typeof parts} StandIn */

// How many milliseconds a tap waits for the server.
const PATIENCE = 1500;
/** Whether the server has kept a tap waiting, and has not answered quickly since. */
let isSluggish = false;
let slowing = 0;

/**
 * Nothing, if only the server can answer. With `fields` it posts.
 * @type {(address: string, fields?: string[][], key?: string) => Reply | undefined}
 */
function answer(address, fields, key) {
  if (!replayNow()) return;
  const { pathname: path, searchParams: query } = new URL(address, here());
  const asked = { method: fields ? "POST" : "GET", path, query, fields: new URLSearchParams(fields), htmx: true };
  return undrawn(() => answerHere(asked, key)) ?? undefined;
}

const goesFirst = () => !reachable || isSluggish || isAhead() || heldUp(queueOf(matchUrl)).length > 0;

/** For what changes nothing. @type {(address: string, fields?: string[][]) => Promise<Reply>} */
async function ask(address, fields) {
  const atOnce = goesFirst() && answer(address, fields);
  if (atOnce) return atOnce;
  const asking = askServer(withRealIds(address), withRealIds(fields));
  /** @type {Reply | undefined} */
  const reply = await Promise.race([asking, new Promise((resolve) => setTimeout(resolve, PATIENCE))]);
  if (reply?.status) return reply;
  isSluggish = true;
  return answer(address, fields) ?? asking;
}

async function checkPace() {
  if (!isSluggish) return;
  const began = performance.now();
  const { status } = await askServer(`${document.body.dataset.poll}?seen=${served.revision}`);
  if (status && performance.now() - began < PATIENCE) isSluggish = false;
}

/** Says so once the next in line has been on its way for a while. */
function watchSending() {
  const next = nextToSend(matchUrl);
  const left = next && !next.refusal ? (next.playedAt ?? 0) + PATIENCE - Date.now() : null;
  clearTimeout(slowing);
  if (left !== null && left > 0) slowing = setTimeout(watchSending, Math.min(left, PATIENCE));
  if (sending.slow === (left !== null && left <= 0)) return;
  sending.slow = !sending.slow;
  drawSignal();
}

function followRenaming() {
  const real = withRealIds(matchUrl);
  if (real !== matchUrl && !fragile()) go(real, { replace: true });
}

const parts = {
  answer,
  ask,
  goesFirst,
  patience: () => (replayNow() ? PATIENCE : 0),
  noteSilence() {
    isSluggish = true;
    poll();
  },
  holdsBack,
  redraw,
  standingsFirst,
  /** Whether the board takes this deal into account, be it only as undone. @param {{ key: string, refusal?: object }} deal */
  counts: ({ key, refusal }) =>
    Boolean(table.local) && !refusal && !doubted.has(key) && replayNow()?.stale.includes(key) === false,
  heldUp,
  effect,
  mistakeIn,
  whoWins,
  winners,
};
Object.assign(standIn, parts);

/** Tests and the benchmark wait for this class: from here on, the page needs no server. */
const noteReadiness = () => document.body.classList.toggle("self-reliant", Boolean(replayNow()));

on("copy", () => emit("queue"));
on("board", noteReadiness);
on("queue", () => document.body.classList.contains("self-reliant") || noteReadiness());
on("queue", watchSending);
on("queue", () => queueOf(matchUrl).some(({ key, refusal }) => refusal && doubted.delete(key)));
on("flushed", followRenaming);
addEventListener("storage", followRenaming);
on("polled", checkPace);
on("polled", () => catchUp(matchUrl));
on("locked-out", () => refreshCopy(matchUrl));

// The first board that the twin draws takes several times as long as any later one, so a save should not be the first.
let isWarm = false;
on("queue", () => {
  if (!isWarm) isWarm = Boolean(answer(matchUrl));
});

// A copy of the same revision may still be out of date, in this phone's role or the match that follows.
if (copyOf(matchUrl)?.revision === served.revision) refreshCopy(matchUrl);
followServer();
refreshCopy(HOUSEHOLD);
emit("queue");
