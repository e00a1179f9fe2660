// @ts-check
// Paints the result picture from what presenters/picture.py gives. A unit is a pixel of a 360 px phone.
import { on } from "./dom.js";
import { writeMoment } from "./every-page.js";

/** @typedef {{ css: string, mark: string, pair: boolean }} Face */
/** @typedef {{ rank: string, name: string, note: string, total: string, face: Face }} Standing */
/**
 * @typedef {{ face: Face, label: string, total: string, dashes: string, points: string, leader: string,
 *   marks: string[], y: number }} Line
 * @typedef {{ height: number, left: number, right: number, bottom: number, axis: string, deals: number[][],
 *   totals: number[][], target: [string, number] | null, faceX: number, nameX: number, totalX: number, lines: Line[],
 *   key: { path: string, label: string, x: number, y: number }[] }} Chart
 */
/**
 * @typedef {{ title: string, startedAt: string, heading: string, rules: string, winners: Face[],
 *   standings: Standing[], chart: Chart | null }} Result
 */
/** @typedef {CanvasRenderingContext2D} Pen */
/** @typedef {{ size: number, colour?: string, bold?: boolean, align?: CanvasTextAlign }} Lettering */

const [WIDTH, MARGIN, SCALE] = [360, 20, 3];
const ROOM = WIDTH - 2 * MARGIN;
// The picture is on light paper whatever the phone's own scheme, since others will see it.
const [PAPER, INK, SOFT, RULE] = ["#faf8f2", "#1b1a17", "#63615c", "#e0dacb"];

/** @param {Face} face Its colours are the stylesheet's. */
function coloursOf(face) {
  const probe = document.body.appendChild(Object.assign(document.createElement("i"), { className: face.css }));
  const style = getComputedStyle(probe);
  const [solid, text, hue] = ["--c", "--on", "--hs"].map((name) => style.getPropertyValue(name).trim());
  probe.remove();
  return { solid, text, tint: `hsl(${hue} 91%)`, ink: `hsl(${hue} 26%)` };
}

/** @type {(pen: Pen, lettering: Lettering) => void} */
function setType(pen, { size, colour = INK, bold, align = "left" }) {
  const font = `${bold ? 700 : 400} ${size}px system-ui, sans-serif`;
  Object.assign(pen, { font, fillStyle: colour, textAlign: align, textBaseline: "middle" });
}

/** @type {(text: string) => string[]} Whole characters, so that no emoji or accent is cut in two. */
const characters = (text) =>
  Intl.Segmenter ? Array.from(new Intl.Segmenter().segment(text), (each) => each.segment) : [...text];

/** @type {(pen: Pen, text: string, x: number, y: number, lettering: Lettering, room?: number) => void} */
function write(pen, text, x, y, lettering, room = ROOM) {
  setType(pen, lettering);
  const kept = characters(text);
  let fitted = text;
  while (pen.measureText(fitted).width > room && kept.pop()) fitted = `${kept.join("").trimEnd()}…`;
  pen.fillText(fitted, x, y);
}

/**
 * Centred lines from `top`, broken between words where there are any. Returns where they end.
 * @type {(pen: Pen, text: string, top: number, lettering: Lettering) => number}
 */
function paragraph(pen, text, top, lettering) {
  setType(pen, { ...lettering, align: "center" });
  const fits = (/** @type {string} */ line) => pen.measureText(line.trimEnd()).width <= ROOM;
  const lines = [""];
  for (const piece of (text.match(/\S+\s*/g) ?? []).flatMap((word) => (fits(word) ? word : characters(word)))) {
    if (fits(lines[lines.length - 1] + piece)) lines[lines.length - 1] += piece;
    else lines.push(piece);
  }
  const height = lettering.size * 1.25;
  for (const [index, line] of lines.entries()) pen.fillText(line.trimEnd(), WIDTH / 2, top + (index + 0.5) * height);
  return top + lines.length * height;
}

/** @type {(pen: Pen, points: string, colour: string, width: number, dashes?: string) => void} */
function stroke(pen, points, colour, width, dashes = "") {
  Object.assign(pen, { strokeStyle: colour, lineWidth: width, lineJoin: "round" });
  pen.setLineDash(dashes ? dashes.split(" ").map(Number) : []);
  pen.stroke(new Path2D(`M${points}`));
  pen.setLineDash([]);
}

/** @type {(pen: Pen, face: Face, x: number, y: number, radius: number, disc?: string) => void} */
function paintFace(pen, face, x, y, radius, disc) {
  const { solid, tint, ink } = coloursOf(face);
  Object.assign(pen, { fillStyle: disc ?? tint, strokeStyle: disc ?? solid, lineWidth: radius / 7 });
  pen.beginPath();
  pen.arc(x, y, radius, 0, 2 * Math.PI);
  pen.fill();
  pen.stroke();
  setType(pen, { size: radius * (face.pair ? 0.68 : 1.1), colour: ink, bold: true, align: "center" });
  pen.fillText(face.mark, x, y + radius * 0.07);
}

/** @type {(pen: Pen, path: string, colour: string) => void} */
function paintMark(pen, path, colour) {
  Object.assign(pen, { fillStyle: PAPER, strokeStyle: colour, lineWidth: 2 });
  pen.fill(new Path2D(path));
  pen.stroke(new Path2D(path));
}

/** @type {(pen: Pen, result: Result) => number} */
function paintHeading(pen, { winners, heading, title, startedAt }) {
  const { solid, text } = winners.length === 1 ? coloursOf(winners[0]) : { solid: INK, text: "#fff" };
  const each = Math.min(72, ROOM / winners.length);
  for (const [index, face] of winners.entries()) {
    paintFace(pen, face, WIDTH / 2 + (index - (winners.length - 1) / 2) * each, 20 + each / 2, each * 0.43, "#fff");
  }
  const size = heading.length > 44 ? 17 : heading.length > 16 ? 24 : 34;
  const under = paragraph(pen, heading, winners.length ? 24 + each : 24, { size, colour: text, bold: true });
  const day = writeMoment(new Date(startedAt));
  const bottom =
    18 + paragraph(pen, title ? `\u2068${title}\u2069 · ${day}` : day, under + 2, { size: 13, colour: text });
  Object.assign(pen, { globalCompositeOperation: "destination-over", fillStyle: solid });
  pen.fillRect(0, 0, WIDTH, bottom);
  pen.globalCompositeOperation = "source-over";
  return bottom;
}

/** @type {(pen: Pen, standings: Standing[], top: number) => number} */
function paintStandings(pen, standings, top) {
  const [height, size] = standings.length > 8 ? [26, 12] : [38, 17];
  setType(pen, { size, bold: true });
  const areShort = standings.every(({ name, note, total }) => pen.measureText(`${name} ${note}${total}`).width < 100);
  const columns = standings.length > 8 && areShort ? 2 : 1;
  const [rows, width] = [Math.ceil(standings.length / columns), (ROOM + 14) / columns - 14];
  for (const [index, { rank, name, note, total, face }] of standings.entries()) {
    const [x, y] = [MARGIN + Math.floor(index / rows) * (width + 14), top + ((index % rows) + 0.5) * height];
    const nameX = x + 18 + height * 0.92;
    write(pen, rank, x + 6, y, { size: size * 0.85, colour: SOFT, align: "center" });
    paintFace(pen, face, x + 17 + height * 0.38, y, height * 0.38);
    write(pen, total, x + width, y, { size: size * 1.2, bold: true, align: "right" });
    const noteX = x + width - pen.measureText(total).width - 8;
    write(pen, note, noteX, y, { size: size * 0.8, colour: SOFT, align: "right" });
    write(pen, name, nameX, y, { size, bold: true }, noteX - pen.measureText(note).width - 2 - nameX);
    stroke(pen, `${x},${y + height / 2}h${width}`, RULE, 0.7);
  }
  return top + rows * height;
}

/** @type {(pen: Pen, chart: Chart, top: number) => number} */
function paintChart(pen, chart, top) {
  const tick = { size: 11, colour: SOFT };
  pen.translate(MARGIN, top);
  for (const [total, y] of chart.totals) {
    stroke(pen, `${chart.left},${y}H${chart.right}`, RULE, 1);
    write(pen, `${total}`, chart.left - 5, y, { ...tick, align: "right" });
  }
  for (const [deal, x] of chart.deals) write(pen, `${deal}`, x, chart.bottom + 13, { ...tick, align: "center" });
  write(pen, chart.axis, chart.left, chart.bottom + 28, tick);
  if (chart.target) stroke(pen, `${chart.left},${chart.target[1]}H${chart.right}`, INK, 1.2);
  for (const line of [...chart.lines].reverse()) {
    const { solid } = coloursOf(line.face);
    stroke(pen, line.points, solid, 2.6, line.dashes);
    stroke(pen, line.leader, solid, 0.7);
    paintFace(pen, line.face, chart.faceX, line.y, 8);
    write(pen, line.label, chart.nameX, line.y, { size: 12 });
    write(pen, line.total, chart.totalX, line.y, { size: 12, bold: true, align: "right" });
  }
  for (const { marks, face } of chart.lines) for (const path of marks) paintMark(pen, path, coloursOf(face).solid);
  for (const { path, label, x, y } of chart.key) {
    paintMark(pen, path, INK);
    write(pen, label, x, y, { size: 12 });
  }
  if (chart.target) write(pen, chart.target[0], chart.left + 2, chart.target[1] - 9, { size: 12, bold: true });
  pen.translate(-MARGIN, -top);
  return top + chart.height;
}

/** @type {(pen: Pen, result: Result) => number} Returns the height that it took. */
function paintAll(pen, result) {
  let y = paintStandings(pen, result.standings, paintHeading(pen, result) + 8);
  if (result.chart) y = paintChart(pen, result.chart, y + 10);
  y = paragraph(pen, result.rules, y + 14, { size: 11, colour: SOFT });
  y = paragraph(pen, "Cardzo", y + 4, { size: 15, bold: true }) + 16;
  Object.assign(pen, { globalCompositeOperation: "destination-over", fillStyle: PAPER });
  pen.fillRect(0, 0, WIDTH, y + 1);
  return y;
}

on("paint", (/** @type {{ canvas: HTMLCanvasElement, result: Result }} */ { canvas, result }) => {
  const pen = canvas.getContext("2d");
  if (!pen) return;
  // The first painting only measures. Setting the size wipes it.
  const height = paintAll(pen, result);
  Object.assign(canvas, { width: WIDTH * SCALE, height: Math.ceil(height) * SCALE });
  pen.scale(SCALE, SCALE);
  paintAll(pen, result);
});
