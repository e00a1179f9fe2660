// @ts-check
// For a page that changes in place, whether the server drew it or the phone.
import { ask } from "../server.js";
import { drawnHere, here, loadTwin } from "./loading.js";

/** @param {string} address Where a reload or Back should now lead. */
export function standFor(address) {
  history.replaceState(null, "", location.pathname === "/offline" ? `#${address}` : address);
}

/**
 * The page at an address, from the server or else from the phone.
 * @param {string} address
 * @returns {Promise<{ text?: string }>}
 */
export async function pageAt(address) {
  const reply = drawnHere() ? null : await ask(address);
  if (reply?.status || !(await loadTwin())) return reply ?? {};
  const { answerHere } = await import("./answering.js");
  return answerHere(new URL(address, here())) ?? {};
}
