// @ts-check
// The deals that the standings do not include yet, as rows of the sheet.
import { table } from "./board.js";
import { emit, h } from "./dom.js";
import { rowOf, scoresNothing } from "./sums.js";
import { gettext } from "./text.js";
import { waitingView } from "./waiting.js";

waitingView.row = (deal, index) => {
  const points = new Map(rowOf(deal));
  // The sheet probably has it already, from another phone.
  const isDouble = deal.refusal?.same || deal.refusal?.kind === "twin";
  /** @param {{ id: number }} seat */
  const cell = ({ id }) => {
    const out = id === deal.out ? "out" : "";
    if (points.get(id))
      return h("td", { class: out }, h(isDouble || scoresNothing(deal) ? "s" : "b", {}, points.get(id)));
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

emit("queue");
