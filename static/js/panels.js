// Panels: the focus, Back, and keeping an open one up to date.
import { catchBack, onBack } from "./back.js";
import { showParts } from "./board.js";
import { byId, on } from "./dom.js";
import { ask } from "./server.js";

const openPanel = () => byId("panel").firstElementChild;
let shown = openPanel();
let panelOpener;

function closePanel() {
  if (!shown) return false;
  byId("panel").replaceChildren();
  moveFocus();
  return true;
}

function moveFocus() {
  const panel = openPanel();
  if (panel === shown) return;
  if (!shown) panelOpener = document.activeElement;
  shown = panel;
  if (panel) document.body.dataset.panel = panel.dataset.name;
  else delete document.body.dataset.panel;
  if (panel) catchBack();
  (panel ?? panelOpener)?.focus({ preventScroll: true });
}

async function refresh(panel) {
  const asked = byId("asked");
  const { live } = panel.dataset;
  const reply = await ask(live, asked ? [...new FormData(asked), ["only_asking", ""]] : undefined);
  if (reply.status === 200 && panel === openPanel() && panel.dataset.live === live) showParts(reply.text);
}

on("board", ({ changed, panel }) => {
  moveFocus();
  if (changed && !panel && shown?.dataset.live) refresh(shown);
  if (panel) shown?.querySelector(".error")?.scrollIntoView({ block: "nearest" });
});

onBack(closePanel);

document.addEventListener("click", (event) => {
  if (event.target.closest("[data-close]") && closePanel()) event.preventDefault();
});

document.addEventListener("htmx:configRequest", ({ detail }) => (detail.elt.from = detail.elt.closest(".panel")));

// A late answer must not reopen a panel that was closed meanwhile.
document.addEventListener("htmx:afterSwap", ({ detail }) => {
  const { from } = detail.requestConfig.elt;
  if (from && !from.isConnected && from.id === shown?.id) closePanel();
});
