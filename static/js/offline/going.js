// @ts-check
// Going to an address: the server's page if it answers, or else the phone's own. Import this behind `loadTwin`.
import { fragile } from "../store.js";
import { answerHere } from "./answering.js";
import { here, within } from "./loading.js";
import { answersSoon, asNamedNow, isOnlyOnPhone, sinceSilence, waitsAt } from "./reach.js";
import { hasRoom } from "./room.js";

export { NO_ROOM } from "./room.js";

const OFFLINE = "/offline";
const HANDED_OVER = "cardzo:drawn";

/** @param {URL} url */
const offlineFor = (url) => `${OFFLINE}#${url.pathname}${url.search}`;

/** It is the only page that opens with no server. WebKit asks the network for it if it is not kept. */
const isKept = () =>
  within(fetch(OFFLINE, { cache: "only-if-cached", mode: "same-origin" }), 3000).then(
    (page) => page?.ok,
    () => false,
  );

/**
 * Each screen is a fresh document, since its scripts bind to the page as they load. A change of the fragment alone
 * would load none, so the history passes through an address that is never asked for.
 * @param {URL} url
 * @param {boolean} replace
 */
export function openHere(url, replace) {
  // So that Back to this screen needs no server either.
  const left = offlineFor(here());
  history.replaceState(history.state, "", left);
  // Firefox brings the page back from its memory under the address that it had last.
  addEventListener("pageshow", () => history.replaceState(history.state, "", left), { once: true });
  history[replace ? "replaceState" : "pushState"](null, "", `${OFFLINE}?leaving${location.hash}`);
  location.replace(offlineFor(url));
}

/** @param {URL} url */
const serverHas = async (url) => !isOnlyOnPhone(url) && sinceSilence() > 1000 && answersSoon();

/**
 * Resolves to whether the page is being left.
 * @param {string | URL} address
 */
export async function go(address, { replace = false } = {}) {
  const url = asNamedNow(new URL(address, here()));
  if (await serverHas(url)) location[replace ? "replace" : "assign"](url);
  else if ((await isKept()) || (await answersSoon())) openHere(url, replace);
  else return false;
  return true;
}

/** A match that the server does not have yet stays as it is, since only this release's copy can draw it. */
export const reopen = () => !isOnlyOnPhone(here()) && go(here(), { replace: true });

/**
 * Does on the phone what a link or form asks, unless the server should.
 * @param {URL} url
 * @param {URLSearchParams | undefined} posted
 * @param {Promise<boolean>} asked whether Cardzo answers
 * @returns {Promise<"gone" | "ask" | "stuck" | "no-room">} With "ask" it is for the server to do.
 */
export async function carryOn(url, posted, asked) {
  const notHere = isOnlyOnPhone(url) ? "stuck" : "ask";
  // A write must not overtake what waits.
  const isOurs = posted ? waitsAt(url) : isOnlyOnPhone(url);
  if (!isOurs && (await answersSoon(asked))) return "ask";
  // Nothing is started that the phone could not then show.
  if (!(await isKept()) && !(await answersSoon(asked))) return notHere;
  // Leaving the page would lose whatever is only in its memory.
  if (posted ? !hasRoom() : fragile()) return (await asked) ? notHere : "no-room";
  const reply = answerHere(url, posted);
  if (!reply) return notHere;
  if (reply.redirect) return (await go(reply.redirect)) ? "gone" : "stuck";
  if (posted) handOver(reply.text);
  openHere(url, false);
  return "gone";
}

/** @param {string} [page] The answer to a form, which the next document must show without posting it again. */
function handOver(page = "") {
  try {
    sessionStorage.setItem(HANDED_OVER, page);
  } catch {
    // The form is then drawn afresh.
  }
}

export function takeHandedOver() {
  try {
    const page = sessionStorage.getItem(HANDED_OVER);
    sessionStorage.removeItem(HANDED_OVER);
    return page;
  } catch {
    return null;
  }
}
