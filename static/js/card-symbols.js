// @ts-check
// A picture for each card, so that a child who cannot read finds its key. Each is drawn on a square of 32.
import { emit } from "./dom.js";
import { symbols } from "./pad-keys.js";

/** @type {(d: string) => string} */
const line = (d) => `<path d="${d}"/>`;
/** @type {(d: string) => string} */
const thin = (d) => `<path d="${d}" stroke-width="2"/>`;
/** @type {(d: string) => string} */
const solid = (d) => `<path d="${d}" fill="currentColor" stroke-width="1"/>`;
/** @type {(x: number, y: number, r: number, fill?: string) => string} */
const dot = (x, y, r, fill = "currentColor") => `<circle cx="${x}" cy="${y}" r="${r}" fill="${fill}" stroke="none"/>`;
/** @type {(shapes: string, x: number, y: number, scale: number) => string} */
const placed = (shapes, x, y, scale) => `<g transform="translate(${x} ${y}) scale(${scale})">${shapes}</g>`;

// The numerals are strokes, so that they look the same in every phone's font.
const TWO = line("M17.5 11a6 5.5 0 1 1 10.5 3.5L17.5 26H30");
const PLUS = line("M2 16h10M7 11v10");
/** @type {Record<number, string>} */
const DRAW = {
  1: PLUS + line("m18 10 6-4v20"),
  2: PLUS + TWO,
  4: PLUS + line("M26.5 26V6l-10 14.5H30.5"),
  5: PLUS + line("M28.5 6H19l-1 9.5c4-3 11.5-1.5 11.5 4.5 0 7-9 7.5-12 3.5"),
  6: PLUS + line("M27 6c-6 0-9.5 6-9.5 14a6 6 0 1 0 12 0 6 6 0 1 0-12 0"),
  10: line("M0 16h8m-4-4v8m7-10 4-3v18m6-13a5 5 0 0 1 10 0v8a5 5 0 0 1-10 0z"),
};
const SKIP = `<circle cx="16" cy="16" r="12"/>${line("m8 24 16-16")}`;
const REVERSE = line("M5 10.5h21M20 4l6.5 6.5L23 14M27 21.5H6m6 6.5-6.5-6.5L9 18");
const TURN_BACK = thin("M5 6h22M9 2 5 6l4 4m14-8 4 4-4 4");
const SWAP = thin("M8 4q8-5 16 0m-1-4 1.5 4.5L20 5M24 28q-8 5-16 0m1 4-1.5-4.5L12 27");
const TRADE = solid("M2 9h11v14H2z") + thin("M19 9h11v14H19z") + SWAP;
const COLOURS = [0, 1, 2, 3].map((tone) => `var(--tone-${tone})`);
/** @param {number} cards */
const reverseAndDraw = (cards) => TURN_BACK + placed(DRAW[cards], 4, 10, 0.75);
/** @type {(colour: string, quarter: number) => string} */
const wheelQuarter = (colour, quarter) =>
  `<path d="M16 19V7a12 12 0 0 1 12 12z" fill="${colour}" stroke-width="1.5" transform="rotate(${45 + quarter * 90} 16 19)"/>`;

Object.assign(symbols, {
  light: dot(16, 16, 7) + line("M16 2v2m0 24v2M2 16h2m24 0h2M6 6l1.5 1.5m17 17L26 26M6 26l1.5-1.5m17-17L26 6"),
  dark: solid("M14 3a13 13 0 1 0 15 16A11 11 0 0 1 14 3z"),
  skip: SKIP,
  reverse: REVERSE,
  // Round the whole table, past everyone.
  skipEveryone: line("M26 7a13.5 13.5 0 1 0 3.5 10M28 1v7h-7") + placed(SKIP, 8, 8, 0.5),
  // A card that is half light and half dark.
  flip: thin("M6 2h20v28H6z") + solid("M26 2v28H6z"),
  // A handful of cards, and down they go.
  discardAll:
    thin("m9 5-7 2 3 11 5-1.5M23 5l7 2-3 11-5-1.5") + solid("M12 1h8v14h-8z") + line("M16 19v11m-6-5 6 5.5 6-5.5"),
  drawOne: DRAW[1],
  drawTwo: DRAW[2],
  drawFour: DRAW[4],
  drawFive: DRAW[5],
  reverseDrawTwo: reverseAndDraw(2),
  wild: solid("m16 2 4 9.5 10.5 1-8 7 2.5 10L16 24l-9 5.5 2.5-10-8-7 10.5-1z"),
  wildDrawTwo: DRAW[2],
  wildDrawFour: DRAW[4],
  wildDrawSix: DRAW[6],
  wildDrawTen: DRAW[10],
  wildReverseDrawFour: reverseAndDraw(4),
  wildDrawColor:
    line("M1 16h8m-4-4v8") +
    COLOURS.map((colour, at) => dot(17 + (at % 2) * 10, at < 2 ? 11 : 21, 4.6, colour)).join(""),
  wildColorRoulette: COLOURS.map(wheelQuarter).join("") + dot(16, 19, 2.5) + solid("M11 1h10l-5 10z"),
  wildShuffleHands: line("M2 9h5c8 0 8 14 16 14h6M2 23h5c8 0 8-14 16-14h6m-4-5 5 5-5 5m0 4 5 5-5 5"),
  // A press on the launcher's button, twice.
  hitTwo: line("M6.5 5v11M2 12l4.5 5 4.5-5") + solid("M0 28a6.5 6.5 0 0 1 13 0z") + TWO,
  tradeHands: TRADE,
  wildForcedSwap: TRADE,
  wildReverse: REVERSE,
  wildSkip: SKIP,
  wildSkipTwo: placed(SKIP, -2, -2, 0.65) + placed(SKIP, 13, 13, 0.65),
  wildTargetedDrawTwo:
    `<circle cx="16" cy="16" r="13" stroke-width="2"/>${thin("M16 0v5m0 22v5M0 16h4m24 0h4")}` +
    placed(DRAW[2], 7, 7, 0.56),
  wildDos: placed(TWO, -7.5, 0, 1),
  wildNumber: line("M13 4 9 28M23 4l-4 24M5 11.5h23M4 20.5h23"),
  // A pencil, for the blank card on which a table writes its own rule.
  wildCustom: solid("M18 8l6 6-13 13-8 2 2-8zm2.5-2.5L24 2l6 6-3.5 3.5z"),
});

emit("redraw-pad");
