// @ts-check
// Home: its matches, kept up to date and in the phone's own zone, and the list of households.
import { emit, morph, on } from "./dom.js";
import { drawnHere } from "./offline/loading.js";
import "./offline/offer.js";
import "./page.js";
import { ask } from "./server.js";
import "./stranded.js";
import { queueOf } from "./sync/records.js";

const shown = document.getElementById("played");
/** Counts what would make an answer that is still on its way out of date. */
let turn = 0;

async function redraw() {
  const mine = ++turn;
  const reply = await ask("/");
  const fresh = new DOMParser().parseFromString(reply.text ?? "", "text/html").getElementById("played");
  if (!fresh || mine !== turn) return;
  morph(shown, fresh);
  emit("board", {}); // so that the fresh times are localised
  emit("up-to-date");
}

// every-page.js has just told the server the zone, which a first visit or a journey may have changed.
function redrawInZone() {
  const zone = decodeURIComponent(document.cookie.match(/(?:^|; )cardzo_zone=([^;]+)/)?.[1] ?? "");
  if (shown && !drawnHere() && shown.dataset.zone !== zone) redraw();
}

/** @param {Event} event */
function closeHouseholds(event) {
  const list = document.getElementById("households");
  const outside = event.target instanceof Node && !list?.contains(event.target);
  if (event instanceof KeyboardEvent ? event.key === "Escape" : outside) list?.removeAttribute("open");
}

document.addEventListener("pointerdown", closeHouseholds);
document.addEventListener("keydown", closeHouseholds);
on("sent", () => turn++);
// The phone's own Home has what still waits too, which the server's lacks.
on("behind", () => shown && !(drawnHere() && queueOf().length) && redraw());
redrawInZone();
