// @ts-check
// Whether Cardzo answers just now, and which addresses only this phone can answer for.
import { send } from "../server.js";
import { withRealIds } from "../sync/real-ids.js";
import { isOnlyHere, queueOf } from "../sync/records.js";
import { within } from "./loading.js";

const SILENT_AT = "cardzo:silentAt";

/** How many milliseconds ago this tab last went unanswered. It is Infinity once Cardzo has answered again. */
export function sinceSilence() {
  try {
    return Math.abs(Date.now() - (sessionStorage[SILENT_AT] || Number.POSITIVE_INFINITY));
  } catch {
    return Number.POSITIVE_INFINITY;
  }
}

/** @param {boolean | undefined} answered */
function noted(answered) {
  try {
    sessionStorage[SILENT_AT] = answered ? "" : Date.now();
  } catch {
    // Then each page finds out for itself.
  }
  return Boolean(answered);
}

export const probe = () => send("/healthz", 8).then(({ status }) => noted(status > 0));

/** Away from home the computer's address may never answer at all, so the phone waits less after a silence. */
export const answersSoon = (asked = probe()) => within(asked, sinceSilence() < 3_600_000 ? 300 : 1500).then(noted);

/** @type {(url: URL) => string} The path of the match that an address belongs to, or one that no match has. */
const matchAt = ({ pathname }) => pathname.match(/^\/m\/[^/]+\//)?.[0] ?? "none";

/** @type {(url: URL) => boolean} */
export const waitsAt = (url) => queueOf(matchAt(url)).length > 0;

/** @type {(url: URL) => boolean} */
export const isOnlyOnPhone = (url) => isOnlyHere(matchAt(url));

/** @type {(url: URL) => URL} The server may have given a match that was started here another uid. */
export const asNamedNow = (url) => new URL(withRealIds(url.href));
