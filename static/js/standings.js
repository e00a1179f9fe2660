// @ts-check
// While deals wait on this phone, the standings and the number of the next deal take them in.
import { table } from "./board.js";
import { byId, on } from "./dom.js";
import { gettext, ngettext } from "./text.js";

/** @typedef {{ id: number, total: number, playing: boolean }} Seat */

/** @param {number} points */
function stillNeeded(points) {
  if (table.format === "knockout") return ngettext("%(count)s more and out", "%(count)s more and out", points);
  if (table.method === "ownHandCounts") return ngettext("%(count)s more ends it", "%(count)s more ends it", points);
  return ngettext("%(count)s to go", "%(count)s to go", points);
}

/** @type {(element: Element | null, text: string) => void} */
function write(element, text) {
  if (element && element.textContent !== text) element.textContent = text;
}

on("drawn", (/** @type {{ waiting?: number, totals?: Map<number, number> }} */ detail) => {
  const { waiting = 0, totals } = detail ?? {};
  if (!totals) return;
  /** @type {Seat[]} */
  const seats = table.seats;
  const totalOf = (/** @type {Seat} */ seat) => totals.get(seat.id) ?? seat.total;
  const nearest = Math.max(...seats.filter((seat) => seat.playing).map(totalOf));
  const danger = Number(byId("standings")?.dataset.danger ?? Infinity);
  for (const seat of seats) {
    const [line, total] = [byId(`standing-${seat.id}`), totalOf(seat)];
    const bar = line?.querySelector("progress");
    if (!line || !bar) continue;
    const racing = seat.playing && !table.over;
    const near = racing && total >= danger;
    const told = racing && total > 0 && total < table.target && (near || total === nearest);
    write(line.querySelector(".total"), total === seat.total ? `${total}` : `${total}*`);
    write(line.querySelector(".gap"), told ? stillNeeded(table.target - total) : "");
    line.classList.toggle("near", near);
    Object.assign(bar, { max: table.target || Math.max(1, ...seats.map(totalOf)), value: total });
  }
  const next = { number: table.deals + waiting + 1, limit: table.dealLimit };
  write(
    byId("next-deal"),
    next.limit ? gettext("Deal %(number)s of %(limit)s", next) : gettext("Deal %(number)s", next),
  );
});
