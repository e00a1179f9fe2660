// @ts-check
// Home: evenings in the phone's own zone, and the list of households.
import { emit, morph } from "./dom.js";
import { drawnHere } from "./offline/loading.js";
import "./offline/offer.js";
import "./page.js";
import { ask } from "./server.js";
import "./stranded.js";

// every-page.js has just told the server the zone, which a first visit or a journey may have changed.
async function redrawInZone() {
  const shown = document.getElementById("played");
  const zone = decodeURIComponent(document.cookie.match(/(?:^|; )cardzo_zone=([^;]+)/)?.[1] ?? "");
  if (!shown || drawnHere() || shown.dataset.zone === zone) return;
  const reply = await ask("/");
  const fresh = new DOMParser().parseFromString(reply.text ?? "", "text/html").getElementById("played");
  if (!fresh) return;
  morph(shown, fresh);
  emit("board", {}); // so that the fresh times are localised
}

/** @param {Event} event */
function closeHouseholds(event) {
  const list = document.getElementById("households");
  const outside = event.target instanceof Node && !list?.contains(event.target);
  if (event instanceof KeyboardEvent ? event.key === "Escape" : outside) list?.removeAttribute("open");
}

document.addEventListener("pointerdown", closeHouseholds);
document.addEventListener("keydown", closeHouseholds);
redrawInZone();
