// @ts-check
// /offline: goes on to the real page if Cardzo answers, and otherwise becomes the page that the phone draws.
import { become } from "./becoming.js";
import { here, loadTwin } from "./loading.js";
import { answersSoon, asNamedNow, isOnlyOnPhone, probe, sinceSilence } from "./reach.js";

const root = document.documentElement;
// A service worker shows this page at the wanted address itself, once the server has failed to send that.
const isStandIn = location.pathname !== "/offline";

async function loadPhone() {
  if (!(await loadTwin())) return null;
  return Promise.all([import("./answering.js"), import("./going.js")]).catch(() => null);
}

/**
 * WebKit takes Back to another screen for a move within this document, and so does any browser a typed fragment.
 * @param {() => void} reopen
 */
function followAddress(reopen) {
  const shown = here().pathname;
  addEventListener("popstate", (event) => {
    if (here().pathname === shown) return;
    event.stopImmediatePropagation();
    reopen();
  });
}

async function open() {
  root.dataset.drawnHere = "";
  const wanted = asNamedNow(here());
  const asked = probe();
  const loading = loadPhone();
  const mayGoOn = !isStandIn && !isOnlyOnPhone(wanted);
  // The page that led here has just asked.
  if (mayGoOn && sinceSilence() > 2000 && (await answersSoon(asked))) return location.replace(wanted);
  const phone = await loading;
  if (phone) {
    const [{ answerHere }, { go, openHere, takeHandedOver }] = phone;
    followAddress(() => openHere(here(), true));
    const handedOver = takeHandedOver();
    if (handedOver) return become(handedOver);
    const reply = answerHere(wanted);
    if (reply?.redirect && (await go(reply.redirect, { replace: true }))) return;
    if (reply?.text) return become(reply.text);
  }
  if (!(await asked)) return showProblem();
  if (mayGoOn) return location.replace(wanted);
  // The server is only slow, and asking the browser for the page again would end here again.
  const page = await fetch(wanted).then((response) => response.text());
  delete root.dataset.drawnHere;
  return become(page);
}

async function showProblem() {
  document.getElementById("opening")?.remove();
  await import("../page.js");
}

open().catch((error) => {
  showProblem();
  throw error;
});
