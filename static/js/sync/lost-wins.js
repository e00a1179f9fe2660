// @ts-check
// A win that this phone showed, and that the match turned out not to have once all of it was sent.
import { emit, h } from "../dom.js";
import { gettext, listed } from "../text.js";
import { copyOf } from "./copies.js";
import { forget, loadAll } from "./real-ids.js";
import { queueOf } from "./records.js";

/**
 * The last record that the server took, and the winners that the server had then.
 * @typedef {{ shown: import("./records.js").Waiting, winners?: number[], at: number }} Won
 */

/** @type {(ids: unknown[] | string) => string} */
const inOrder = (ids) => `${ids}`.split(",").sort().join();

/** A winner to whom the table agreed in a question is no surprise. @type {(won: Won) => boolean} */
const isLost = ({ shown, winners }) =>
  winners !== undefined && inOrder(shown.answer?.winners ?? shown.winners ?? []) !== inOrder(winners);

/** @type {(won: Won) => string} */
function wordsFor({ shown }) {
  const { players = [] } = /** @type {{ players?: { id: number, name: string }[] }} */ (copyOf(shown.match) ?? {});
  const names = listed(players.filter(({ id }) => shown.winners?.includes(id)).map(({ name }) => name));
  return names
    ? gettext("The win that this phone showed for %(names)s does not stand.", { names })
    : gettext("A win that this phone showed does not stand.");
}

/** @type {(won: Won, here: string) => HTMLElement} */
function note(won, here) {
  const { match } = won.shown;
  return h(
    "div",
    { class: "note stack", role: "alert" },
    h("p", {}, h("b", {}, wordsFor(won)), " ", gettext("Another phone changed that match.")),
    h(
      "div",
      { class: "wrap" },
      match !== here && h("a", { class: "button grow", href: match, "data-won": match }, gettext("Open that match")),
      h("button", { class: "button", "data-won": match }, gettext("Got it")),
    ),
  );
}

/**
 * @param {string} [here] the path of the match that is open
 * @returns {HTMLElement[]}
 */
export function lostWins(here = "") {
  /** @type {Won[]} */
  const settled = loadAll("won:").filter((/** @type {Won} */ { shown }) => !queueOf(shown.match).length);
  /** @param {Won} won */
  const isNews = (won) => isLost(won) && !(won.shown.match === here && won.at < performance.timeOrigin);
  for (const won of settled) if (!isNews(won)) forget(`won:${won.shown.match}`);
  return settled.filter(isNews).map((won) => note(won, here));
}

document.addEventListener("click", ({ target }) => {
  const { dataset, tagName } = /** @type {HTMLElement} */ (target);
  if (!dataset?.won) return;
  forget(`won:${dataset.won}`);
  if (tagName === "BUTTON") emit("queue");
});
