// The line that says when the server is out of reach, or has refused something.
import { byId, emit, h, morphChildren, on } from "./dom.js";
import { reachable } from "./server.js";
import { gettext } from "./text.js";

export const NEEDS_SERVER = gettext("That needs a connection, and there is none just now.");
export const CORRECTION_NEEDS_SIGNAL = gettext("Changing a saved deal needs a connection, and there is none just now.");
let said = "";
let lockedOut = false;
let fading;

function drawSignal() {
  const offline = byId("who") ? gettext("No connection. Keep scoring: deals wait on this phone.") : gettext("No connection. The score may be out of date.");
  const words = lockedOut
    ? [gettext("This link no longer opens the match."), " ", h("a", { href: "/paste" }, gettext("Paste a new link"))]
    : said || (!reachable && offline);
  document.body.classList.toggle("locked-out", lockedOut);
  morphChildren(byId("signal"), [words && h("p", { class: words === said ? "note" : "note connection" }, words)]);
}

export function say(message) {
  said = message;
  clearTimeout(fading);
  if (message) fading = setTimeout(say, 8000, "");
  drawSignal();
}

export function setLockedOut(now) {
  if (lockedOut === now) return;
  lockedOut = now;
  if (!now) emit("let-in");
  drawSignal();
}

on("needs-signal", () => say(NEEDS_SERVER));
on("signal", () => (reachable ? say("") : drawSignal()));
