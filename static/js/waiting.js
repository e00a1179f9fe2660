// Shows the deals that wait on this phone, and the totals that include them.
import { matchUrl, showParts, table } from "./board.js";
import { byId, emit, h, morphChildren, on } from "./dom.js";
import { askAgain, flush, queueOf, trouble } from "./outbox.js";
import { reachable } from "./server.js";
import { fragile } from "./store.js";
import { countedRow, isDouble, totalWith } from "./sums.js";
import { gettext, ngettext } from "./text.js";
import { winnersAfter } from "./winners.js";

/**
 * waiting-rows.js and refusals.js load behind the first deal, and add their parts here. The count and the totals do without them.
 * @type {{ row?: (deal: any, index: number, deals: any[]) => Element, outlook?: (deals: any[]) => string | false, refusal?: (deal: any) => Element }}
 */
export const waitingView = {};

// The page holds only the latest deals, so an older one is known by the server's answer about it.
export const isOnSheet = (deal) => Boolean(byId(`deal-${deal?.key}`) || (deal?.refusal?.stored && deal.refusal.version >= table.version));

// A poll may show a deal on the sheet before its lost reply has been made up for.
export const waitingDeals = () => queueOf(matchUrl).filter((deal) => !deal.withdrawn && !isOnSheet(deal));

// Who wins if the deals that wait are all saved, with `deal` in its place among them.
export function winnersWith(deal) {
  const deals = waitingDeals();
  const place = deals.findIndex(({ key }) => key === deal?.key);
  if (deal) deals.splice(place < 0 ? deals.length : place, 1, deal);
  if (table.over || isOnSheet(deal)) return [];
  return winnersAfter(table, deals.filter((each) => !isDouble(each)).map((each) => ({ ...each, row: countedRow(each) })));
}

function summary(deals) {
  const spaced = (sentences) => sentences.flatMap((sentence) => (sentence ? [sentence, " "] : []));
  const count = ngettext("%(count)s deal waiting.", "%(count)s deals waiting.", deals.length);
  return h(
    "p",
    { class: "note" },
    h("b", {}, spaced([!reachable && gettext("No connection."), count, waitingView.outlook?.(deals)])),
    spaced([
      ngettext("Totals with a * include it. Places change once it is sent.", "Totals with a * include them. Places change once they are sent.", deals.length),
      trouble,
      fragile() && gettext("This browser cannot store deals, so keep the page open."),
    ]),
  );
}

function drawWaiting() {
  const deals = waitingDeals();
  const [first] = queueOf(matchUrl);
  const unsent = first && !reachable && h("p", { class: "note" }, gettext("No connection. A change to a deal waits on this phone."));
  morphChildren(byId("waiting-deals"), waitingView.row ? deals.map(waitingView.row) : []);
  morphChildren(byId("waiting"), [(first?.refusal && waitingView.refusal?.(first)) || (deals.length > 0 ? summary(deals) : unsent)]);
  emit("drawn", { waiting: deals.length, totals: new Map(table.seats.map(({ id }) => [id, totalWith(deals, id)])) });
}

on("sent", ({ match, html }) => html && match === matchUrl && showParts(html));
on("queue", drawWaiting);
on("board", drawWaiting);
on("signal", drawWaiting);
on("board", ({ changed }) => changed && askAgain(matchUrl));
on("let-in", () => askAgain(matchUrl));
on("polled", () => queueOf(matchUrl).length && flush(matchUrl));
askAgain(matchUrl);
