// @ts-check
// The panel for a penalty or bonus: it remembers the last of each kind, and says what saving would do.
import { byId, on } from "./dom.js";
import { ask } from "./server.js";
import { load, save } from "./store.js";

/** @typedef {[points: number | string, note: string]} Given */

/** @type {WeakSet<HTMLFormElement>} */
const opened = new WeakSet();
/** @type {WeakSet<HTMLFormElement>} Those whose points or reason the table has chosen. */
const filledIn = new WeakSet();

/** @type {{ token: string, kind: string, given: Given } | null} What was sent last. It may yet be refused or cancelled. */
let sent = null;

const openForm = () => /** @type {HTMLFormElement | null} */ (byId("adjusting"));

/** @type {(form: HTMLFormElement, name: string) => HTMLInputElement[]} */
const inputs = (form, name) => [...form.querySelectorAll("input")].filter((input) => input.name === name);

/** @type {(form: HTMLFormElement, name: string) => string} */
const sentAs = (form, name) => String(new FormData(form).get(name) ?? "");

/** @param {HTMLFormElement} form */
function queryOf(form) {
  const names = ["kind", "seat", "amount", "points", "note"];
  return String(new URLSearchParams(names.map((name) => [name, sentAs(form, name)])));
}

/**
 * The last one on this sheet, or else the last one that this phone gave in any match.
 * @param {HTMLFormElement} form
 */
function recall(form) {
  if (!form.dataset.last || filledIn.has(form)) return;
  const kind = sentAs(form, "kind");
  /** @type {Given} */
  const [points, note] = JSON.parse(form.dataset.last)[kind] ?? load(`adjustment:${kind}`) ?? ["", ""];
  const amounts = inputs(form, "amount");
  for (const amount of amounts) amount.checked = amount.value === String(points);
  inputs(form, "points")[0].value = amounts.some((amount) => amount.checked) ? "" : String(points);
  inputs(form, "note")[0].value = note;
}

/** @param {HTMLFormElement} form */
async function showEffect(form) {
  const [query, effect] = [queryOf(form), byId("effect")];
  // An old answer must not stand beside new numbers.
  effect?.setAttribute("aria-busy", "true");
  const { status, text = "" } = await ask(`${form.getAttribute("action")}?${query}`);
  const fresh = status === 200 && new DOMParser().parseFromString(text, "text/html").getElementById("effect");
  if (!fresh || form !== openForm() || query !== queryOf(form)) return;
  effect?.replaceChildren(...fresh.childNodes);
  effect?.removeAttribute("aria-busy");
}

document.addEventListener("input", ({ target }) => {
  const form = openForm();
  if (!(target instanceof HTMLInputElement) || !form || target.form !== form) return;
  if (target.name === "kind") recall(form);
  else if (target.name !== "seat") filledIn.add(form);
  if (target.name === "amount") inputs(form, "points")[0].value = "";
  if (target.name === "points") for (const amount of inputs(form, "amount")) amount.checked = false;
  if (target.name !== "note") showEffect(form);
});

document.addEventListener(
  "submit",
  ({ target }) => {
    const form = openForm();
    if (!form?.dataset.last || target !== form) return;
    const points = Number(sentAs(form, "points") || sentAs(form, "amount"));
    sent = { token: sentAs(form, "token"), kind: sentAs(form, "kind"), given: [points, sentAs(form, "note")] };
  },
  true,
);

/** It has been given once the sheet has its line, whose key starts with the form's token. */
function rememberIfGiven() {
  if (!sent || !document.querySelector(`[id^="adjustment-${sent.token.slice(0, 32)}-"]`)) return;
  save(`adjustment:${sent.kind}`, sent.given);
  sent = null;
}

/** @param {{ changed?: boolean }} news */
function keepUp({ changed }) {
  const form = openForm();
  if (!form) return;
  if (opened.has(form)) return changed && showEffect(form);
  opened.add(form);
  // A form that comes with a refusal holds what was typed.
  if (form.querySelector(".error")) filledIn.add(form);
  recall(form);
}

on("board", rememberIfGiven);
on("board", keepUp);
keepUp({});
