// @ts-check
// How htmx talks to Cardzo. Every answer is a set of parts, and the swap style "morph" updates the page with them.
import { applyParts } from "./board.js";
import { on } from "./dom.js";
import { ask, csrfToken } from "./server.js";
import { NEEDS_SERVER, say } from "./signal.js";

/**
 * @typedef {HTMLElement & { unsent?: boolean, underway?: boolean }} Source the link or form that asked
 * @typedef {{ elt: Source, path: string, formData: FormData, headers: Record<string, string> }} Request
 * @typedef {{ xhr: XMLHttpRequest, target: Element, requestConfig: Request }} Answer
 *
 * @typedef {object} Htmx
 * @property {object} config
 * @property {(name: string, extension: object) => void} defineExtension
 * @property {(root: Element) => void} process
 * @property {(target: Element, html: string, how: object, options: object) => void} swap
 */

// It may arrive after this module, and is there by the time that the page is complete.
const htmx = () => /** @type {{ htmx: Htmx }} */ (/** @type {unknown} */ (window)).htmx;

/** @type {<Detail>(name: string, listener: (detail: Detail) => void) => void} */
const onHtmx = (name, listener) =>
  document.addEventListener(`htmx:${name}`, (event) => listener(/** @type {CustomEvent} */ (event).detail));

on("complete", () => {
  Object.assign(htmx().config, { allowEval: false, historyEnabled: false, timeout: 8000, settleDelay: 0 });
  htmx().defineExtension("morph", {
    /** @type {(style: string, target: Element, fragment: DocumentFragment) => boolean} */
    handleSwap(style, _target, fragment) {
      if (style === "morph") applyParts([...fragment.children]);
      return style === "morph";
    },
  });
  htmx().process(document.body);
  on("board", () => htmx().process(document.body));
});

/** @type {(source: Source, message?: string) => void} */
function failed(source, message = NEEDS_SERVER) {
  source.underway = false;
  if (source instanceof HTMLFormElement && source.hasAttribute("data-auto")) source.reset();
  say(message);
}

/**
 * Whether the answer is a set of parts, as that to a refused change is too. Any other is told as a failure.
 * @type {(source: Source, fromCardzo: boolean, text: string) => boolean}
 */
function accepted(source, fromCardzo, text) {
  const hasParts = fromCardzo && text.includes('id="state"');
  if (hasParts) say("");
  else failed(source, fromCardzo ? text : undefined);
  source.underway = false;
  return hasParts;
}

/**
 * The refusal has set a fresh cookie.
 * @param {Answer} answer
 */
async function sendAgain(answer) {
  const { elt, path, formData } = answer.requestConfig;
  const fields = /** @type {string[][]} */ ([...formData]);
  const { status, text } = /** @type {{ status: number, text: string }} */ (await ask(path, fields));
  if (!accepted(elt, status > 0, text)) return;
  htmx().swap(answer.target, text, { swapStyle: "morph" }, { contextElement: document.body, eventInfo: answer });
}

onHtmx("configRequest", (/** @type {Request} */ { elt, formData, headers }) => {
  // The cookie is current even when the page came from a cache.
  formData.delete("csrfmiddlewaretoken");
  headers["X-CSRFToken"] = csrfToken();
  Object.assign(elt, { unsent: false, underway: true });
});

onHtmx("beforeSwap", (/** @type {Answer} */ answer) => {
  const { xhr, requestConfig } = answer;
  const source = requestConfig.elt;
  const expired = xhr.getResponseHeader("Cardzo-Expired");
  if (expired) sendAgain(answer);
  const shouldSwap = !expired && accepted(source, Boolean(xhr.getResponseHeader("Cardzo-Release")), xhr.responseText);
  // A button whose panel has been closed meanwhile no longer inherits these from the page.
  if (!source.isConnected) source.setAttribute("hx-ext", "morph");
  Object.assign(answer, { shouldSwap, isError: false, swapOverride: "morph" });
});

for (const failure of ["sendError", "timeout"]) {
  onHtmx(failure, (/** @type {Request} */ { elt }) => failed(elt));
}

document.addEventListener(
  "change",
  ({ target }) => Object.assign(/** @type {HTMLInputElement} */ (target).form ?? {}, { unsent: true }),
  true,
);
