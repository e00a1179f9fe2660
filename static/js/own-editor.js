// @ts-check
// The focus goes into the form for a card or a rule of our own when it opens, and comes back when it closes.
import { on } from "./dom.js";

/** @type {HTMLElement | null} */
let shown = null;
/** @type {HTMLElement | null} */
let opener = null;

document.addEventListener("click", ({ target }) => {
  opener = /** @type {Element} */ (target).closest("button[name^=own_]") ?? opener;
});

on("board", () => {
  const editor = document.getElementById("own-editor");
  if (editor === shown) return;
  shown = editor;
  const usable = opener?.isConnected && !opener.matches(":disabled");
  const back = usable ? opener : document.querySelector("#own-rules summary");
  /** @type {HTMLElement | null} */ (editor?.querySelector("[dir]") ?? back)?.focus();
});
