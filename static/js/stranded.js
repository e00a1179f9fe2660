// Away from their match's page, waiting deals are still sent, and are listed until they are.
import { reasonOf, wordsOf } from "./deal-words.js";
import { byId, h, morphChildren, on } from "./dom.js";
import { askAgain, discard, flush, queueOf } from "./outbox.js";
import { gettext, ngettext } from "./text.js";

const matches = () => [...new Set(queueOf().map((deal) => deal.match))];

function note(match) {
  const deals = queueOf(match).filter((deal) => !deal.withdrawn || deal.refusal);
  if (!deals.length) return null;
  const { refusal } = deals[0];
  const locked = refusal?.kind === "link";
  return h(
    "div",
    { class: "note stack" },
    h("p", {}, h("b", {}, ngettext("%(count)s deal is waiting on this phone:", "%(count)s deals are waiting on this phone:", deals.length)), " ", deals.map(wordsOf).join("; ")),
    refusal && h("p", {}, reasonOf(refusal) || gettext("There is a question to answer first."), " ", locked && gettext("Paste a new link to score, and what waits is sent.")),
    h("a", { class: "button", href: match }, gettext("Open that match")),
    locked && h("button", { class: "danger", "data-match": match }, ngettext("Drop it for good", "Drop them for good", deals.length)),
  );
}

let sent = false;
on("sent", () => (sent = true));
on("queue", () => {
  const done = sent && h("p", { class: "note" }, gettext("Waiting deals have been sent."), " ", h("a", { href: "" }, gettext("Show the new totals")));
  morphChildren(byId("stranded"), [done, ...matches().map(note)]);
});

byId("stranded").addEventListener("click", ({ target }) => {
  const { match } = target.dataset;
  if (match) for (const deal of queueOf(match)) discard(deal);
});

setInterval(() => matches().forEach(flush), 3000);
matches().forEach(askAgain);
