// @ts-check
// The sheet: its latest deals, and older ones when they are asked for.
import { AdjustmentRow } from "../../rules/adjustments.js";
import { hasFinalRow } from "../summary.js";
import { render, safe } from "../templates.js";
import { flags as flagWords } from "../text/rules.js";
import { routesOf } from "./routes.js";
import { DealRows } from "./sheet-deals.js";
import { Lines } from "./sheet-lines.js";

const LATEST = 20;
const LEAST_STEP = 60;

/**
 * From deal `from` on, and never fewer than the latest.
 * @param {import("../match.js").Match} match
 * @param {import("../../rules/scored.js").Scored} scored
 * @param {Map<number, import("./labels.js").Column>} columns
 * @param {boolean} canScore
 * @param {number | null} from
 */
export function sheetHtml(match, scored, columns, canScore, from = null) {
  const [{ rows }, { seats }] = [scored.outcome, scored.sheet];
  const first = Math.max(1, Math.min(from || rows.length, rows.length - LATEST + 1));
  const finalRow = hasFinalRow(match, scored.outcome);
  const [deals, lines] = [new DealRows(match, scored, canScore), new Lines(match, scored, columns, canScore)];
  // A line goes with the deal above it, and those before the first deal go with that one.
  const html = scored.outcome.lines
    .filter((line) => Math.max(line.number, 1) >= first)
    .flatMap((line) => {
      if (line instanceof AdjustmentRow) return [lines.adjustment(line)];
      return [finalRow && line.number === 1 ? deals.final(line) : deals.deal(line), ...lines.landings(line)];
    });
  const flags = new Set(rows.slice(Number(finalRow)).flatMap((row) => row.flags));
  const starts = first === 1 && seats.some((seat) => seat.startingScore);
  const earlier = Math.max(1, first - Math.max(LEAST_STEP, 2 * (rows.length - first + 1)));
  return render("match/_sheet.html", {
    starts: starts ? seats.map((seat) => `${seat.startingScore}`) : [],
    legend: Object.entries(flagWords()).flatMap(([flag, meaning]) => (flags.has(flag) ? [meaning] : [])),
    canScore,
    head: render("match/_sheet_head.html", { columns: [...columns.values()] }),
    width: `${seats.length + 1}`,
    earlier: first > 1 ? `${routesOf(match.uid).sheet}?from=${earlier}` : "",
    keyAbove: first > 1 ? rows[first - 2].deal.key : "",
    first: `${first}`,
    rows: html.length ? safe(html.join("")) : "",
  });
}
