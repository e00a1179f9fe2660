// @ts-check
// The moment of the win: confetti, and the way from there to the sheet.
import { byId, h, on } from "./dom.js";

const PIECES = 36;
const COLOURS = ["#fff", "#f6c531", "#7db4ff", "#6fdc9b", "#ff9b92"];
const CHEERED = `cardzo:cheered:${location.pathname}`;
const stillness = matchMedia("(prefers-reduced-motion: reduce)");
/** @type {string | undefined} The winners' ids; empty for an end with no winner, and unset while in play. */
let shown;

/** @type {(least: number, most: number) => number} */
const between = (least, most) => least + Math.random() * (most - least);

/**
 * Whether this tab has yet to cheer these winners. A reload is no new win.
 * @param {string} winners
 */
function isNews(winners) {
  try {
    if (sessionStorage.getItem(CHEERED) === winners) return false;
    sessionStorage.setItem(CHEERED, winners);
  } catch {
    // With storage switched off, a reload cheers again.
  }
  return true;
}

async function throwConfetti() {
  const shower = h("div", { class: "shower" });
  byId("confetti")?.append(shower);
  const falls = Array.from({ length: PIECES }, (_, index) => {
    const piece = shower.appendChild(h("i", {}));
    Object.assign(piece.style, { left: `${between(0, 100)}%`, background: COLOURS[index % COLOURS.length] });
    const transform = `translate(${between(-50, 50)}px, ${between(40, 70)}vh) rotate(${between(-540, 540)}deg)`;
    const timing = { duration: between(1400, 2200), delay: between(0, 500), easing: "ease-in" };
    return piece.animate([{ opacity: 1 }, { opacity: 1, offset: 0.8 }, { opacity: 0, transform }], timing).finished;
  });
  await Promise.allSettled(falls);
  shower.remove();
}

function greet() {
  const winners = byId("finish")?.dataset.winners;
  if (winners === shown) return;
  shown = winners;
  scrollTo(0, 0);
  if (isNews(winners ?? "") && winners && !stillness.matches) throwConfetti();
}

document.addEventListener("click", ({ target }) => {
  if (!(target instanceof Element && target.closest("[data-to-sheet]"))) return;
  byId("sheet")?.focus({ preventScroll: true });
  scrollTo({ top: document.documentElement.scrollHeight, behavior: stillness.matches ? "auto" : "smooth" });
});

// Undo rides just above the buttons, unless together they would hide too much of the win.
const [dock, notice] = [byId("dock"), byId("notice")];
if (dock && notice) {
  const sizes = new ResizeObserver(() => {
    const { style, classList } = document.documentElement;
    style.setProperty("--dock", `${dock.offsetHeight}px`);
    classList.toggle("room-for-undo", dock.offsetHeight + notice.offsetHeight < innerHeight * 0.36);
  });
  sizes.observe(dock);
  sizes.observe(notice);
}

on("board", greet);
greet();
