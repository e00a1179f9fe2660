// @ts-check
// The sheet follows the newest deal and whoever went out in it. Scrolled back, it keeps the same rows in view.
import { afterPaint, byId, on } from "./dom.js";

const sheet = /** @type {HTMLElement} */ (byId("sheet"));
let following = true;
let height = 0;
let newest = "";
/** @type {[Element, number][]} The rows in view, and where on the screen each was. */
let inView = [];

const rows = () => [...sheet.querySelectorAll("tbody tr")];
const topOf = (/** @type {Element} */ element) => element.getBoundingClientRect().top;

/** The space to leave under the newest deal, so that the row at the top is not cut through. */
function slack() {
  const whole = height - (sheet.querySelector("th")?.offsetHeight ?? 0);
  let room = whole;
  for (const row of rows().reverse()) {
    const needed = row.getBoundingClientRect().height;
    if (needed > room) return room < whole ? room : 0;
    room -= needed;
  }
  return 0;
}

function follow() {
  height = sheet.clientHeight;
  if (!following || !height) return;
  sheet.parentElement?.style.setProperty("--slack", `${slack()}px`);
  sheet.scrollTop = sheet.scrollHeight;
  const row = rows().pop();
  const cell = row?.querySelector(".out") ?? row?.querySelector("b")?.closest("td");
  // Only once for each deal and width, or nobody could look at another column.
  const seen = `${row?.id} ${row?.textContent} ${sheet.clientWidth}`;
  if (cell && seen !== newest) bringIntoView(cell);
  newest = seen;
}

/**
 * A whole column comes to lie beside the deals' numbers, since half of 112 reads as 2.
 * @param {Element} cell
 */
function bringIntoView(cell) {
  const [numbers, ...columns] = [...sheet.querySelectorAll("thead th")].map((each) => each.getBoundingClientRect());
  const [box, frame] = [cell.getBoundingClientRect(), sheet.getBoundingClientRect()];
  if (box.left >= numbers.right - 1 && box.right <= frame.right + 1) return;
  const first = columns.find(({ left }) => box.right - left <= frame.right - numbers.right) ?? box;
  sheet.scrollLeft += first.left - numbers.right;
}

sheet.addEventListener("scroll", () => {
  // A change of size scrolls it too, and is nobody's choice.
  if (height && height === sheet.clientHeight) following = sheet.scrollHeight - sheet.scrollTop - height < 24;
});
new ResizeObserver(follow).observe(sheet);

on("morphing", () => {
  inView = following ? [] : rows().flatMap((row) => (topOf(row) < topOf(sheet) ? [] : [[row, topOf(row)]]));
});
on("board", () => {
  const [row, top = 0] = inView.find(([each]) => each.isConnected) ?? [];
  // A panel that has just come is about to hide the sheet, and squeezes it meanwhile.
  if (row && !byId("panel")?.firstChild) sheet.scrollTop += topOf(row) - top;
  inView = [];
});
// A save draws several times, and each measuring would lay the page out again.
let frame = 0;
function followSoon() {
  cancelAnimationFrame(frame);
  frame = requestAnimationFrame(follow);
}

on("drawn", followSoon);
on("entered", () => {
  following = true;
  // The new standings do not wait for the measuring.
  afterPaint(followSoon);
});
