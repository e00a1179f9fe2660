// Sends what waits on this phone, and shows the deals that the standings do not include yet.
import { matchUrl, showParts, table } from "./board.js";
import { wordsOf } from "./deal-words.js";
import { byId, emit, h, morphChildren, on } from "./dom.js";
import { askAgain, flushAll, queueOf, trouble } from "./outbox.js";
import { standIn } from "./server.js";
import { drawSignal, sending } from "./signal.js";
import { isOnlyHere } from "./sync/records.js";
import { ngettext } from "./text.js";

/**
 * waiting-rows.js, refusals.js and sync/questions.js load behind the first deal, and add their parts here.
 * @type {{ row?: (deal: any, index: number) => Element, refusal?: (deal: any) => Element, question?: (record: any) => Element | undefined, notes?: () => any[] }}
 */
export const waitingView = {};

// The sheet as the server has it, also while the twin draws more.
export const stored = () => table.stored ?? table;

// The page holds only the latest deals, so an older one is known by the server's answer about it.
export const isOnSheet = (deal) => Boolean(byId(`deal-${deal?.key}`) || (deal?.refusal?.stored && deal.refusal.version >= stored().version));

// A poll may show a deal on the sheet before its lost reply has been made up for.
export function waitingDeals() {
  const queue = queueOf(matchUrl);
  const held = standIn.heldUp?.(queue) ?? [];
  return queue.filter((deal) => !deal.command && !deal.withdrawn && !isOnSheet(deal) && (held.includes(deal) || !standIn.counts?.(deal)));
}

// One at a time.
export const askedAbout = () => queueOf(matchUrl).find((record) => record.refusal);

function drawWaiting() {
  const [deals, asked] = [waitingDeals(), askedAbout()];
  const question = asked && !asked.command ? waitingView.refusal?.(asked) : waitingView.question?.(asked);
  const values = { deals: deals.map(wordsOf).join("; ") };
  const note = ngettext("%(count)s deal waiting, not in the totals yet: %(deals)s", "%(count)s deals waiting, not in the totals yet: %(deals)s", deals.length, values);
  morphChildren(byId("waiting-deals"), waitingView.row ? deals.map(waitingView.row) : []);
  morphChildren(byId("waiting"), [question || (deals.length > 0 && h("p", { class: "note" }, note)), ...(waitingView.notes?.() ?? [])]);
  Object.assign(sending, { trouble, unknown: isOnlyHere(matchUrl) });
  drawSignal();
  emit("drawn");
}

on("sent", ({ match, html }) => html && match === matchUrl && showParts(html));
on("queue", () => standIn.redraw?.() || drawWaiting());
on("board", drawWaiting);
on("board", ({ changed }) => changed && askedAbout() && askAgain(matchUrl));
on("let-in", () => askAgain(matchUrl));
on("polled", flushAll);
askAgain(matchUrl);
