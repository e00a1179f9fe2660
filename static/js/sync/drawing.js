// @ts-check
// Who draws the board. While the copy lacks anything that was done here the twin does, and the server's boards only
// move the copy on. Then the server's is shown again.
import { applyParts, matchUrl, served, showParts, table } from "../board.js";
import { afterPaint, byId, emit, morph, on } from "../dom.js";
import { askServer, csrfToken, reachable } from "../server.js";
import { answer } from "../twin/answer.js";
import { columnsOf } from "../twin/presenters/labels.js";
import { standingsHtml } from "../twin/presenters/standings.js";
import { copyOf, keepCopy, refreshCopy } from "./copies.js";
import { phoneNow } from "./phone.js";
import { recordsOn, replayOf, storedMatch } from "./replaying.js";

/** @typedef {import("../twin/match.js").Match} Match */

/** @type {object | null} The replay that the page shows, while the twin draws it. */
let drawn = null;
/** @type {{ parts: Element[], revision: string } | null} The server's newest board, if it has not been shown. */
let heldBack = null;
/** The copy as it last stood. If the link is replaced it is forgotten, and the page goes back to this. */
let lastStored = storedMatch(matchUrl);
let isAnswering = false;
let isFetching = false;

export const isAhead = () => recordsOn(matchUrl).length > 0;

/** Nothing, unless it knows all that the page has shown. */
export function replayNow() {
  const copy = copyOf(matchUrl);
  const isCurrent = table.local || copy?.revision === served.revision || (copy?.version ?? -1) > served.version;
  return isCurrent ? replayOf(matchUrl) : null;
}

/** One step on, by what came with the board, or else a new copy. */
export function followServer() {
  const before = copyOf(matchUrl)?.revision;
  if (before === served.revision || !served.revision) return;
  const match = storedMatch(matchUrl);
  if (match?.advance(served)) keepCopy(matchUrl, match.toCopy());
  else
    refreshCopy(matchUrl).then((came) => came && isBehind() && copyOf(matchUrl)?.revision !== before && followServer());
}

const isBehind = () => (copyOf(matchUrl)?.version ?? -1) < served.version;

/** @type {<Result>(work: () => Result) => Result} What it stores is drawn once, by its caller. */
export function undrawn(work) {
  isAnswering = true;
  try {
    return work();
  } finally {
    isAnswering = false;
  }
}

/** @param {Element[]} parts of the server's newest board */
export function holdsBack(parts) {
  undrawn(followServer);
  const isOvertaken = table.local && (copyOf(matchUrl)?.version ?? -1) > served.version;
  const holds = Boolean(replayNow()) && (isAhead() || isOvertaken);
  heldBack = holds ? { parts: parts.filter(({ id }) => id !== "panel"), revision: served.revision } : null;
  if (holds) redraw();
  return holds;
}

/** @param {Match} [match] in place of the phone's own */
function draw(match) {
  const phone = match ? { ...phoneNow(), match: () => match } : phoneNow();
  const reply = answer({ method: "GET", path: matchUrl, htmx: true, csrf: csrfToken() }, phone);
  const { children } = new DOMParser().parseFromString(reply?.text ?? "", "text/html").body;
  applyParts([...children].filter(({ id }) => id !== "panel"));
  return true;
}

/**
 * The standings are what the table waits for, so they come a frame before the rest of the board.
 * @param {() => void} store
 */
export function standingsFirst(store) {
  undrawn(store);
  const match = replayNow()?.match;
  if (!match || match.scored.over) return void emit("queue");
  const scores = Object.assign(document.createElement("template"), {
    innerHTML: `${standingsHtml(match.scored, columnsOf(match, match.scored.sheet))}`,
  });
  emit("changing");
  morph(byId("scores"), scores.content.firstElementChild);
  emit("ranked");
  afterPaint(() => emit("queue"));
}

/** The server knows more than a copy does, such as the whole evening's tally. */
async function fetchBoard() {
  if (isFetching || !reachable) return;
  isFetching = true;
  const { status, text } = await askServer(document.body.dataset.poll ?? "");
  isFetching = false;
  // It would wipe out what the phone has just said of a refused tap.
  if (status === 200 && table.local && !document.querySelector("#notice.problem")) showParts(text);
}

/** Returns whether it drew a board. */
export function redraw() {
  if (isAnswering) return true;
  const replay = replayNow();
  if (!replay) return Boolean(table.local && drawn && lastStored) && draw(lastStored ?? undefined);
  if (!isAhead()) {
    if (heldBack && heldBack.revision === replay.match.revision) {
      applyParts(heldBack.parts);
      return true;
    }
    if (!table.local && !heldBack) return false;
  }
  return (replay !== drawn || !table.local) && draw();
}

on("morphing", (/** @type {{ state: { local?: boolean, stored?: object } }} */ { state }) => {
  drawn = state.local ? replayOf(matchUrl) : null;
  if (!state.local) return;
  const { version, scored } = lastStored ?? { version: 0, scored: null };
  state.stored = {
    version,
    deals: scored?.sheet.deals.length ?? 0,
    last: scored?.sheet.lastKey ?? "",
    over: scored?.over,
  };
});

function noteCopy() {
  if (copyOf(matchUrl)?.revision !== lastStored?.revision) lastStored = storedMatch(matchUrl) ?? lastStored;
}

on("copy", noteCopy);
addEventListener("storage", noteCopy, true);
on("polled", () => {
  followServer();
  if (table.local && !isAhead() && served.revision && drawn) fetchBoard();
});
