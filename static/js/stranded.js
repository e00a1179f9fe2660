// @ts-check
// Away from a match's page, what waits on this phone is still sent, and is listed until it is.
import { byId, emit, h, morphChildren, on } from "./dom.js";
import { refreshCopies } from "./offline/copying.js";
import { drawnHere, here, loadTwin } from "./offline/loading.js";
import { hasRoom, NO_ROOM } from "./offline/room.js";
import { questionOf, unsentNote } from "./offline/unsent.js";
import { askAgain, flushAll } from "./outbox.js";
import { giveUpOn } from "./sync/dropping.js";
import { lostWins } from "./sync/lost-wins.js";
import { queueOf } from "./sync/records.js";
import { gettext } from "./text.js";

const place = /** @type {HTMLElement} */ (byId("stranded"));
const matches = () => [...new Set(queueOf().map(({ match }) => match))];
const storageNote = !hasRoom() && h("p", { class: "note", role: "alert" }, NO_ROOM);
let hasSent = false;
/** Whether the page was drawn before the latest thing that was sent. */
let isBehind = false;

function draw() {
  const unsent = unsentNote();
  const link = isBehind && h("a", { href: here().pathname }, gettext("Show the new totals"));
  const sent = hasSent && !unsent && h("p", { class: "note" }, gettext("Waiting deals have been sent."), " ", link);
  const quiet = drawnHere() && h("p", { class: "soft" }, gettext("No signal. What you play is kept on this phone."));
  morphChildren(place, [
    storageNote,
    ...lostWins(),
    ...matches().map(questionOf),
    unsent || sent || (!storageNote && quiet),
  ]);
}

on("queue", draw);
on("copy", draw);
on("sent", () => {
  hasSent = isBehind = true;
});
on("flushed", () => isBehind && emit("behind"));
on("flushed", () => hasSent && !queueOf().length && refreshCopies());
on("up-to-date", () => {
  isBehind = false;
  draw();
});

place.addEventListener("click", async ({ target }) => {
  const button = /** @type {Element} */ (target).closest("button");
  if (button?.dataset.match) queueOf(button.dataset.match).reverse().forEach(giveUpOn);
  if (!button?.hasAttribute("data-save")) return;
  if (await loadTwin()) (await import("./offline/saving.js")).saveAsFile();
  else emit("needs-signal");
});

draw();
setInterval(flushAll, 3000);
matches().forEach(askAgain);
// After the page's own files, which a first visit waits for.
if (document.readyState === "complete") refreshCopies();
else addEventListener("load", refreshCopies);
