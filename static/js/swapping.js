// @ts-check
// How htmx talks to Cardzo. Every answer is a set of parts, and the swap style "morph" updates the page with them.
import { applyParts } from "./board.js";
import { on } from "./dom.js";
import { within } from "./offline/loading.js";
import { newDealKey } from "./outbox.js";
import { askServer, csrfToken, standIn } from "./server.js";
import { NEEDS_SERVER, say } from "./signal.js";
import { withRealIds } from "./sync/real-ids.js";

/**
 * @typedef {HTMLElement & { unsent?: boolean, underway?: boolean }} Source the link or form that asked
 * @typedef {{ elt: Source, verb: string, path: string, formData: FormData, headers: Record<string, string>, timeout: number }} Request
 * @typedef {{ xhr: XMLHttpRequest, target: Element, requestConfig: Request }} Answer
 *
 * @typedef {object} Htmx
 * @property {object} config
 * @property {(name: string, extension: object) => void} defineExtension
 * @property {(root: Element) => void} process
 * @property {(target: Element, html: string, how: object, options: object) => void} swap
 */

const KEY = "Cardzo-Key";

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

/** @type {(request: Request) => string[][]} */
const fieldsOf = ({ formData }) => /** @type {string[][]} */ ([...formData]);

/** @type {(answer: Answer, reply: import("./server.js").Reply) => void} */
function show(answer, { status, text = "" }) {
  if (!accepted(answer.requestConfig.elt, status > 0, text)) return;
  htmx().swap(document.body, text, { swapStyle: "morph" }, { contextElement: document.body, eventInfo: answer });
}

/**
 * Whether the phone has answered it. A write keeps its key, as the server may have had it.
 * @param {Answer} answer
 */
function answeredHere(answer) {
  const { verb, path, headers } = answer.requestConfig;
  const fields = fieldsOf(answer.requestConfig);
  const query = `${path.includes("?") ? "&" : "?"}${new URLSearchParams(fields)}`;
  const reply = verb === "get" ? standIn.answer?.(path + query) : standIn.answer?.(path, fields, headers[KEY]);
  if (reply) show(answer, reply);
  return Boolean(reply);
}

/** @param {Answer} answer */
async function unanswered(answer) {
  // A page that has only just opened is still loading its twin.
  if (!standIn.answer) await within(Promise.allSettled([standIn.loading]), 8000);
  standIn.noteSilence?.();
  if (!answeredHere(answer)) failed(answer.requestConfig.elt);
}

/**
 * The refusal has set a fresh cookie.
 * @param {Answer} answer
 */
async function sendAgain(answer) {
  const { path, headers } = answer.requestConfig;
  const reply = await askServer(path, fieldsOf(answer.requestConfig), { [KEY]: headers[KEY] });
  if (reply.status || !answeredHere(answer)) show(answer, reply);
}

/** @type {Map<string, string>} A form that is sent twice as it stands is one write. */
const keys = new Map();

onHtmx("configRequest", (/** @type {Request} */ request) => {
  const { elt, formData, headers } = request;
  // The cookie is current even when the page came from a cache.
  formData.delete("csrfmiddlewaretoken");
  headers["X-CSRFToken"] = csrfToken();
  Object.assign(elt, { unsent: false, underway: true });
  // An open panel may name a seat that has got its real id since.
  const fields = fieldsOf(request);
  for (const [name] of fields) formData.delete(name);
  for (const [name, value] of withRealIds(fields)) formData.append(name, value);
  request.path = withRealIds(request.path);
  request.timeout = standIn.patience?.() || request.timeout;
  const form = `${request.path} ${fields}`;
  if (request.verb === "post") headers[KEY] = keys.get(form) ?? keys.set(form, newDealKey()).get(form) ?? "";
});

document.addEventListener("htmx:beforeRequest", (event) => {
  if (standIn.goesFirst?.() && answeredHere(/** @type {CustomEvent} */ (event).detail)) event.preventDefault();
});

onHtmx("beforeSwap", (/** @type {Answer} */ answer) => {
  const { xhr, requestConfig } = answer;
  const source = requestConfig.elt;
  const expired = xhr.getResponseHeader("Cardzo-Expired");
  if (expired) sendAgain(answer);
  // A Wi-Fi sign-in page is no answer.
  const fromCardzo = Boolean(xhr.getResponseHeader("Cardzo-Release"));
  if (!fromCardzo) unanswered(answer);
  const shouldSwap = !expired && fromCardzo && accepted(source, true, xhr.responseText);
  // A button whose panel has been closed meanwhile no longer inherits these from the page.
  if (!source.isConnected) source.setAttribute("hx-ext", "morph");
  Object.assign(answer, { shouldSwap, isError: false, swapOverride: "morph" });
});

for (const failure of ["sendError", "timeout"]) onHtmx(failure, unanswered);

document.addEventListener(
  "change",
  ({ target }) => Object.assign(/** @type {HTMLInputElement} */ (target).form ?? {}, { unsent: true }),
  true,
);
