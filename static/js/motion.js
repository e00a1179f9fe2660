// @ts-check
// Totals count up, and rows glide to their new rank. The page itself is right at once, and only its looks catch up.
import { on } from "./dom.js";

const DURATION = 600;
const calm = matchMedia("(prefers-reduced-motion: reduce)");
/** The pointers that are down on the standings. */
const fingers = new Set();
/** @type {Map<Element, Animation>} */
const glides = new Map();
/** @type {Map<Element, DOMRect>} */
let places = new Map();
/** @type {WeakMap<Element, number>} */
const counted = new WeakMap();

const lines = () => [...document.querySelectorAll("#standings li")];

/** @type {(line: Element, from: DOMRect) => void} */
function glide(line, from) {
  glides.get(line)?.cancel();
  const to = line.getBoundingClientRect();
  const [x, y] = [from.left - to.left, from.top - to.top];
  if (!(x || y) || (calm.matches && !fingers.size)) return;
  const frames = { transform: [`translate(${x}px, ${y}px)`, "none"] };
  const animation = line.animate(frames, { duration: calm.matches ? 1 : DURATION, easing: "ease-in-out" });
  if (fingers.size) animation.pause();
  glides.set(line, animation);
}

/**
 * The running figure is an attribute that the stylesheet shows, so a screen reader hears only the true total.
 * @type {(total: Element, from: number, to: number) => void}
 */
function count(total, from, to) {
  const began = performance.now();
  const step = () => {
    if (counted.get(total) !== to) return;
    const left = 1 - (performance.now() - began) / DURATION;
    if (left <= 0) return total.removeAttribute("data-counting");
    total.setAttribute("data-counting", `${Math.round(to - (to - from) * left ** 2)}`);
    requestAnimationFrame(step);
  };
  total.setAttribute("data-counting", `${from}`);
  // A step in the first frame would lay the new standings out twice.
  requestAnimationFrame(() => requestAnimationFrame(step));
}

function countTotals() {
  for (const total of document.querySelectorAll("#standings .total")) {
    const [from, to] = [counted.get(total), Number.parseInt(total.textContent ?? "", 10)];
    counted.set(total, to);
    if (from === undefined || from === to) continue;
    if (calm.matches || document.hidden) total.removeAttribute("data-counting");
    else count(total, from, to);
  }
}

on("changing", () => {
  places = new Map(lines().map((line) => [line, line.getBoundingClientRect()]));
});

function moveRows() {
  const [before, now] = [[...places.keys()], lines()];
  if (before.some((line, index) => line !== now[index])) for (const [line, from] of places) glide(line, from);
  places = new Map();
  countTotals();
}

for (const event of ["board", "ranked"]) on(event, moveRows);
countTotals();

addEventListener("pointerdown", ({ target, pointerId }) => {
  if (/** @type {Element} */ (target).closest("#standings")) fingers.add(pointerId);
});

/** @param {PointerEvent} event */
function lift({ pointerId }) {
  fingers.delete(pointerId);
  if (!fingers.size) for (const animation of glides.values()) if (animation.playState === "paused") animation.play();
}

addEventListener("pointerup", lift);
addEventListener("pointercancel", lift);
