// The match page: what a tap on a name or a deal opens.
import { matchUrl, table } from "./board.js";
import { h } from "./dom.js";
import { correctionOf, newDraft } from "./draft.js";
import "./every-page.js";
import { loadLater } from "./later.js";
import { poll } from "./live.js";
import { queueOf } from "./outbox.js";
import { saveDraft } from "./pad-saving.js";
import { keptDraft, openPad } from "./pad.js";
import { ask } from "./server.js";
import "./sheet-scroll.js";
import { NEEDS_SERVER, say } from "./signal.js";
import { loadAll } from "./store.js";
import { gettext } from "./text.js";
import { isOnSheet, waitingDeals } from "./waiting.js";

function wentOut(out) {
  const waiting = waitingDeals();
  const newest = queueOf(matchUrl).filter((deal) => isOnSheet(deal) || waiting.some(({ key }) => key === deal.key)).pop();
  const [after, number] = [newest && !isOnSheet(newest) ? newest.key : table.last, table.deals + waiting.length + 1];
  if (table.format === "oneAndDone") {
    return waiting.length ? say(gettext("This game is waiting to be sent.")) : saveDraft(newDraft(out, after, number));
  }
  openPad(newDraft(out, after, number, keptDraft("new")));
}

async function correct(url) {
  const kept = keptDraft(url.split("/").pop());
  const reply = kept ?? (await ask(url));
  if (kept || reply.json) openPad(kept ?? correctionOf(reply.json, "stored"));
  else say(reply.text ?? NEEDS_SERVER);
}

function correctWaiting(key) {
  const deal = queueOf(matchUrl).find((each) => each.key === key);
  const number = table.deals + waitingDeals().findIndex((each) => each.key === key) + 1;
  if (deal) openPad(correctionOf({ ...deal, number }, "waiting"));
}

// Whatever a tap opens or closes, the second half of a double tap must not land on it.
function shield({ clientX, clientY }) {
  const cover = document.body.appendChild(h("div", { class: "shield" }));
  Object.assign(cover.style, { left: `${clientX}px`, top: `${clientY}px` });
  setTimeout(() => cover.remove(), 350);
}

document.addEventListener("click", (event) => {
  const row = event.target.closest("tbody tr");
  const control = row?.querySelector("a, button") ?? event.target.closest("a, button");
  if (!control) return;
  if (event.detail && !control.matches(".keys *, #tabs *, #chips *, .modes *, #next-hand, .rules *")) shield(event);
  if (control.closest("#who")) wentOut(Number(control.value));
  else if (control.dataset.waiting) correctWaiting(control.dataset.waiting);
  else if (row && control.matches("[hx-get]")) return control.contains(event.target) || control.click();
  else if (row || control.hasAttribute("data-deal")) correct(control.href);
  else return;
  event.preventDefault();
}, true);

const interrupted = loadAll(`draft:${matchUrl}`).find((kept) => kept.open);
if (interrupted) openPad(interrupted);
document.body.classList.add("ready");
poll();
loadLater();
