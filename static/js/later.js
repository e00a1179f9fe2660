// @ts-check
// Loads what the first deal does not need, and holds a tap that needs it until it is in.
import { emit, on } from "./dom.js";
import { reachable } from "./server.js";
import { NEEDS_SERVER, say } from "./signal.js";

const PATIENCE = 8000;
// With scripts on, what a <noscript> holds is plain text.
const listed = [...document.querySelectorAll("[data-later]")].map((list) => list.innerHTML).join("");
const missing = new Set(new DOMParser().parseFromString(listed, "text/html").querySelectorAll("link, script"));
/** @type {Promise<boolean> | undefined} */
let loading;
let failures = 0;

/** @param {Element} model */
function loadFile(model) {
  const file = document.createElement(model.tagName);
  // A browser never asks again for a module that has failed, so each try has an address of its own.
  for (const { name, value } of model.attributes) {
    file.setAttribute(name, failures && ["src", "href"].includes(name) ? `${value}?try=${failures}` : value);
  }
  return new Promise((resolve) => {
    file.onload = () => resolve(missing.delete(model));
    file.onerror = () => resolve(file.remove());
    document.head.append(file);
  });
}

/** Resolves to whether everything is in. What failed is asked for again by the next call. */
export function loadLater() {
  loading ??= Promise.all([...missing].map(loadFile)).then(() => {
    if (missing.size) {
      failures++;
      loading = undefined;
      return false;
    }
    document.body.classList.add("complete");
    emit("complete");
    return true;
  });
  return loading;
}

const held = new Set();

/** @param {Event} event */
async function hold(event) {
  const target = /** @type {Element} */ (event.target);
  const control = /** @type {HTMLInputElement | null} */ (
    event.type === "click" ? target.closest("a, button") : target
  );
  if (document.body.classList.contains("complete") || !control || control.matches("[data-close], #who *")) return;
  // A form or a link that gets no answer leaves the browser's error page, until offline/leaving.js guards them.
  const leaves = control.form || (!reachable && control.matches("a:not(tbody *, [data-deal])"));
  if (!leaves && !control.closest("[hx-get], [hx-post]")) return;
  event.preventDefault();
  event.stopImmediatePropagation();
  if (held.has(control)) return;
  held.add(control);
  const tapped = control.getAttribute("value");
  const loaded = await Promise.race([loadLater(), new Promise((resolve) => setTimeout(resolve, PATIENCE))]);
  held.delete(control);
  if (!loaded) return say(NEEDS_SERVER);
  // Another phone may have changed what Undo stands for. The tap was for what it said then.
  const now = control.getAttribute("value");
  if (tapped) control.setAttribute("value", tapped);
  if (event.type === "click") control.click();
  else control.dispatchEvent(new Event("change", { bubbles: true }));
  if (now) control.setAttribute("value", now);
}

for (const type of ["click", "change"]) addEventListener(type, hold, true);
on("signal", loadLater);
