// @ts-check
// Whether this phone can store what is played on it.
import { forget, fragile, save } from "../store.js";
import { gettext } from "../text.js";

// About one match of tapped cards.
const NEEDED = 20_000;

export const NO_ROOM = gettext(
  "This browser's storage is full or switched off, so nothing can be kept on this phone. You need a signal to play.",
);

export function hasRoom() {
  const lasts = save("room", " ".repeat(NEEDED));
  forget("room");
  return lasts && !fragile();
}
