// @ts-check
// The deals that wait, as rows of the sheet, and what they add up to.
import { table } from "./board.js";
import { emit, h } from "./dom.js";
import { countedRow, rowOf, shortName, sum, totalWith, whoWins } from "./sums.js";
import { gettext, listed, ngettext } from "./text.js";
import { waitingView, winnersWith } from "./waiting.js";

/** @typedef {{ id: number, playing: boolean, members: number }} Seat */

waitingView.row = (deal, index, deals) => {
  const points = new Map(rowOf(deal));
  /** @param {Seat} seat */
  const cell = ({ id }) => {
    const out = id === deal.out ? "out" : "";
    if (points.get(id)) {
      if (!countedRow(deal).length) return h("td", { class: out }, h("s", {}, points.get(id)));
      const total = totalWith(deals.slice(0, index + 1), id);
      return h("td", { class: out }, h("b", {}, points.get(id)), " ", h("small", {}, total));
    }
    if (!deal.dealtIn.includes(id)) return h("td", {}, "–");
    if (out && table.format === "oneAndDone") return h("td", { class: out }, gettext("went out"));
    return h("td", { class: `nil ${out}` });
  };
  const number = table.deals + index + 1;
  const attributes = {
    "data-waiting": deal.key,
    "aria-label": gettext("Correct deal %(number)s, waiting", { number }),
  };
  const correct = h("button", attributes, number, " ", h("small", {}, gettext("waiting")));
  return h("tr", { id: `waiting-${deal.key}` }, h("th", { scope: "row" }, correct), table.seats.map(cell));
};

waitingView.outlook = (deals) => {
  const result = whoWins(winnersWith());
  if (result) return gettext("Once sent: %(result)s.", { result });
  const { target, seats } = /** @type {{ target: number | null, seats: Seat[] }} */ (table);
  const reached = seats.filter(({ id, playing }) => playing && target && totalWith(deals, id) >= target);
  const values = { names: listed(reached.map(({ id }) => shortName(id))), target };
  const players = sum(reached.map(({ members }) => members));
  return players > 0 && ngettext("%(names)s reaches %(target)s.", "%(names)s reach %(target)s.", players, values);
};

emit("queue");
