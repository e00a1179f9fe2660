// The parts of the page that the server or the twin draws, and the state of the table that comes with them.
import { byId, emit, morph } from "./dom.js";
import { standIn } from "./server.js";

export const matchUrl = document.body.dataset.url ?? "";
export let table = JSON.parse(byId("state").textContent);
// The latest that the server has said. The page may be ahead of it.
export let served = table.local ? { version: -1, revision: "" } : table;

export const seatOf = (id) => table.seats.find((seat) => seat.id === id) ?? { id, name: "Someone", total: 0 };

export const showParts = (html, options) => applyParts([...new DOMParser().parseFromString(html, "text/html").body.children], options);

// Replies can overtake each other, so an older board is dropped. Only a poll may go back, as after a restore.
// `only` names the one part that is wanted, unless the match has changed.
export function applyParts(parts, { polled, only } = {}) {
  const state = JSON.parse(parts.find((part) => part.id === "state").textContent);
  const news = !state.local && (polled || state.version >= served.version);
  if (news) served = state;
  const current = state.local || (news && !standIn.holdsBack?.(parts));
  const changed = current && state.revision !== table.revision;
  const panel = parts.find((part) => part.id === "panel");
  const board = parts.filter((part) => part !== panel && (changed || !only || part.id === only));
  if (changed) emit("changing", board);
  if (current) {
    emit("morphing", { parts: board, state });
    table = state;
    for (const part of board) morph(byId(part.id), part);
  }
  if (panel) morph(byId("panel"), panel);
  emit("board", { changed, panel: Boolean(panel) });
}
