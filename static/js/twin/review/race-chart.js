// @ts-check
// The race: every column's running total, deal by deal. It has what the result picture paints.
import { at } from "../../rules/collections.js";
import { Format } from "../../rules/settings.js";
import { countedRows, spans } from "../../rules/story.js";
import { ascending, range } from "../lists.js";
import { finishLine } from "../text/win.js";
import { polyline, roundStep, scale, shortened, spread, textWidth, WIDTH } from "./plot.js";
import { KEY_ROW, keyTo, markPath, stepsBySeat } from "./race-marks.js";

/** @typedef {import("./plot.js").Point} Point */

const DASHES = ["", "8 3", "2 3", "9 3 2 3", "5 5"];
const [TOP, AXIS] = [22, 34];
const [LABEL_GAP, NAME_ROOM, LEADER] = [18, 84, 12];
const FACE_RADIUS = 8;
const MOST_CORNERS = 60;

/**
 * Null where there are no points to draw.
 * @param {import("../../rules/scored.js").Scored} scored
 */
export function raceChart(scored) {
  const { sheet, outcome } = scored;
  const [{ rules }, rows] = [sheet, countedRows(outcome)];
  if (!rows.length || rules.format === Format.ONE_AND_DONE) return null;
  const [racing, arrivals] = [spans(outcome), ascending(sheet.names.keys())];
  const standings = outcome.standings.filter((line) => racing.has(line.seat.id));
  standings.sort((one, other) => other.total - one.total);
  const labels = standings.map((line) => shortened(line.seat.name, NAME_ROOM));

  const steps = stepsBySeat(scored);
  const drawn = [...racing.keys()].flatMap((seat) => [...at(steps, seat).values()].flat());
  const highest = Math.max(standings[0].total, rules.target ?? 0, 10, ...drawn.map((step) => step.before));
  const nameX = Math.round(WIDTH - textWidth(`${standings[0].total}`) - 6 - Math.max(...labels.map(textWidth)));
  const faceX = nameX - 4 - FACE_RADIUS;
  const leaderX = faceX - FACE_RADIUS;
  const bottom = TOP + Math.max(190, LABEL_GAP * standings.length);
  const x = scale(0, rows.length, Math.round(textWidth(`${highest}`) + 6), leaderX - LEADER);
  const y = scale(0, highest, bottom, TOP);

  const totals = [new Map(sheet.seats.map((seat) => [seat.id, seat.startingScore])), ...rows.map((row) => row.totals)];
  const ends = standings.map((line) => y(line.total));
  const heights = spread(ends, LABEL_GAP, TOP - 8, bottom);
  const lines = standings.map(({ seat, total }, index) => {
    const { first, last } = at(racing, seat.id);
    const mine = at(steps, seat.id);
    const deals = new Set([...range(first - 1, last, Math.ceil(rows.length / MOST_CORNERS)), last, ...mine.keys()]);
    const points = ascending(deals).flatMap((deal) =>
      passed(at(totals[deal], seat.id), mine.get(deal)).map((each) => /** @type {Point} */ ([x(deal), y(each)])),
    );
    const end = points[points.length - 1];
    return {
      seat: seat.id,
      label: labels[index],
      total: `${total}`,
      dashes: DASHES[arrivals.indexOf(seat.id) % DASHES.length],
      points: polyline(points),
      leader: polyline([end, [x.end, end[1]], [leaderX, heights[index]]]),
      marks: [...mine].flatMap(([deal, taken]) => taken.map((step) => markPath(step.kind, x(deal), y(step.markedAt)))),
      y: heights[index],
    };
  });

  const every = roundStep(rows.length, rows.length < 100 ? 8 : 4);
  const key = keyTo(drawn, bottom + AXIS + 4);
  return {
    height: key.length ? key[key.length - 1].y + KEY_ROW / 2 : bottom + AXIS,
    left: x.start,
    right: x.end,
    bottom,
    deals: range(0, rows.length + 1, every).map((deal) => [deal, x(deal)]),
    totals: range(0, highest + 1, roundStep(highest, 6)).map((total) => [total, y(total)]),
    target: rules.target ? [finishLine(rules), y(rules.target)] : null,
    faceX,
    nameX,
    totalX: WIDTH,
    lines,
    key,
  };
}

/**
 * The totals that a line passes through at one deal.
 * @type {(total: number, steps?: import("./race-marks.js").Step[]) => number[]}
 */
const passed = (total, steps) => (steps ? [steps[0].before, ...steps.map((step) => step.after)] : [total]);
