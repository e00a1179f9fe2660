// @ts-check
// Home's offer to keep Cardzo on this phone: whether it is ready, and the address for a shortcut.
import { askToPersist, isReady, keepAgain } from "./keeping.js";
import { hasRoom } from "./room.js";

const fold = /** @type {HTMLDetailsElement} */ (document.getElementById("keeping"));
const address = location.href;

/** @param {"busy" | "ready" | "missing" | "no-room"} state */
function show(state) {
  for (const part of fold.querySelectorAll("[data-when]")) {
    part.toggleAttribute("hidden", !part.matches(`[data-when~=${state}]`));
  }
  fold.hidden = false;
}

async function check() {
  show("busy");
  const ready = await isReady();
  if (hasRoom()) show(ready ? "ready" : "missing");
  else show("no-room");
}

fold.addEventListener("toggle", () => {
  // Over plain http a browser may make the shortcut from the page's address, and not from the manifest.
  history.replaceState(history.state, "", fold.open ? "/offline" : address);
  if (!fold.open) return;
  askToPersist(true);
  fold.scrollIntoView({ block: "start" });
});

fold.querySelector("button")?.addEventListener("click", () => {
  keepAgain();
  check();
});

check();
