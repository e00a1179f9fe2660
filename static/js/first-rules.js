// @ts-check
// The rules screen before a match: each tap redraws it in place.
import { emit, morph } from "./dom.js";
import { remember, shownBrief } from "./next-match.js";
import { here } from "./offline/loading.js";
import { pageAt, standFor } from "./offline/staying.js";
import "./own-editor.js";
import { gettext } from "./text.js";

/** @type {(selector: string, within?: ParentNode) => any} */
const find = (selector, within = document) => within.querySelector(selector);

const address = () => `${here().pathname}?${find("#chosen").dataset.query}`;

function keepChosen() {
  standFor(address());
  remember({ rules: find("#chosen").dataset.rules, brief: shownBrief() });
}

/** Each list goes back to the value that the server drew. */
function resetLists() {
  for (const list of document.querySelectorAll("select")) list.form?.reset();
}

/** @param {string} change */
async function redraw(change) {
  const reply = await pageAt(`${address()}&${change}`);
  const fresh = new DOMParser().parseFromString(reply.text ?? "", "text/html");
  if (!find("#chosen", fresh)) {
    resetLists();
    const problem = find("#own-editor .error") ?? find("#problem");
    problem.textContent = gettext("No signal, so that rule was not changed. Try it again.");
    problem.scrollIntoView({ block: "nearest" });
    return false;
  }
  find("#more-rules", fresh).open = find("#more-rules").open;
  for (const part of ["header", "main", "footer"]) morph(find(part), find(part, fresh));
  resetLists();
  keepChosen();
  emit("board");
  return true;
}

// Each tap builds on the one before, so they take turns, and leaving waits for the last.
let lastTap = Promise.resolve(true);
let underWay = 0;

/** @param {HTMLButtonElement | HTMLSelectElement} control */
function choose(control) {
  /** @type {Iterable<HTMLInputElement>} */
  const typed = control.form?.querySelectorAll("[data-typed]") ?? [];
  const change = `${new URLSearchParams([...typed, control].map(({ name, value }) => [name, value]))}`;
  underWay += 1;
  lastTap = lastTap.then(() => redraw(change)).finally(() => underWay--);
}

document.addEventListener("click", async (event) => {
  const control = /** @type {Element} */ (event.target).closest("button, a");
  if (control instanceof HTMLButtonElement && control.name) {
    event.preventDefault();
    choose(control);
  } else if (control instanceof HTMLElement && underWay) {
    event.preventDefault();
    if (await lastTap) control.click();
  }
});

document.addEventListener("change", ({ target }) => target instanceof HTMLSelectElement && choose(target));
document.addEventListener("submit", () => remember(null));
keepChosen();
