// @ts-check
// A reply holds only the latest deals. Older rows that the page has stay on it, and are fetched again when they
// may have changed.
import { showParts, table } from "./board.js";
import { on } from "./dom.js";
import { ask } from "./server.js";

/** @typedef {{ revision: string, version: number, deals: number, last: string }} State */

let stale = false;
let fetching = false;

/** @type {(root: ParentNode) => HTMLTableSectionElement} */
const dealsIn = (root) => /** @type {HTMLTableSectionElement} */ (root.querySelector("#deals"));

/**
 * A deal that is added at the end changes no row above it.
 * @type {(before: State, after: State) => boolean}
 */
const leavesOlderRows = (before, after) =>
  after.revision === before.revision ||
  (after.version === before.version + 1 && after.deals === before.deals + 1 && after.last !== before.last);

on("morphing", (/** @type {{ parts: Element[], state: State }} */ { parts, state }) => {
  const sheet = parts.find((part) => part.id === "sheet");
  if (!sheet) return;
  const [shown, fresh] = [dealsIn(document), dealsIn(sheet)];
  const holdsOlder = Number(shown.dataset.from) < Number(fresh.dataset.from);
  stale = holdsOlder && (stale || !leavesOlderRows(table, state));
  const link = document.getElementById("earlier");
  // The link goes once the first deal is shown, and would take the focus with it.
  if (link?.contains(document.activeElement) && !sheet.querySelector("#earlier")) {
    document.getElementById("sheet")?.focus({ preventScroll: true });
  }
  if (!holdsOlder) return;
  const sent = new Set([...fresh.rows].map((row) => row.id));
  fresh.prepend(...[...shown.rows].filter((row) => !sent.has(row.id)).map((row) => row.cloneNode(true)));
  fresh.dataset.from = shown.dataset.from;
  if (stale) fresh.setAttribute("aria-busy", "true");
  sheet.querySelector("#earlier")?.replaceWith(...(link ? [link.cloneNode(true)] : []));
});

async function refresh() {
  if (fetching) return;
  fetching = true;
  while (stale) {
    const address = `${document.body.dataset.sheet}?from=${dealsIn(document).dataset.from}`;
    const reply = /** @type {{ status: number, text: string }} */ (await ask(address));
    if (reply.status !== 200) break;
    showParts(reply.text, { only: "sheet" });
  }
  fetching = false;
}

on("board", refresh);
on("polled", refresh);
on("signal", refresh);
