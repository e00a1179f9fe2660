// @ts-check
// The panel for a penalty or bonus: what it opens with, and what saving it would do.
import { AdjustmentKind, Uncounted } from "../../rules/adjustments.js";
import { at } from "../../rules/collections.js";
import { joined, say } from "../../rules/messages.js";
import { Ending } from "../../rules/replay.js";
import { Scored } from "../../rules/scored.js";
import { Format } from "../../rules/settings.js";
import { adjustmentNews, landingNews } from "../services/adjustment-news.js";
import { whyUncounted } from "../text/adjustments.js";
import { newsLine } from "../text/news.js";

/** @typedef {import("../../rules/adjustments.js").Adjustment} Adjustment */
/** @typedef {import("../../rules/sheet.js").Sheet} Sheet */
/** @typedef {Record<string, string>} Typed */

const USUAL_AMOUNTS = ["5", "10", "25", "50"];

/** @type {(adjustment: Adjustment) => Typed} */
export function fieldsOf({ kind, seat, points, note }) {
  const field = USUAL_AMOUNTS.includes(`${points}`) ? "amount" : "points";
  return { kind, seat: `${seat}`, [field]: `${points}`, note };
}

/**
 * A penalty like the last one, for nobody yet.
 * @type {(sheet: Sheet) => Typed}
 */
export function openingFields(sheet) {
  const last = lastGiven(sheet).get(AdjustmentKind.PENALTY);
  return last ? { ...fieldsOf(last), seat: "" } : { kind: AdjustmentKind.PENALTY };
}

/** @param {Sheet} sheet */
const lastGiven = (sheet) => new Map(sheet.adjustments.map((each) => [each.kind, each]));

/**
 * By these a save tells which have arrived since. There are several, as one may be removed meanwhile.
 * @param {Sheet} sheet
 */
export const newestKeys = (sheet) =>
  sheet.adjustments
    .slice(-3)
    .map(({ key }) => key)
    .join(" ");

/** @type {(scored: Scored, typed: Typed) => object} */
export function panelOf({ sheet, outcome }, typed) {
  const last = [...lastGiven(sheet)].map(([kind, { points, note }]) => [kind, [points, note]]);
  return {
    typed,
    amounts: USUAL_AMOUNTS,
    lastGiven: JSON.stringify(Object.fromEntries(last)),
    knockedOut: [...outcome.knockedOut.keys()].map(String),
  };
}

/**
 * Why a new one would not be counted, whoever gets it. Empty if it would.
 * @param {Scored} scored
 */
export function ifNoneWouldCount({ sheet, outcome }) {
  if (sheet.rules.format === Format.ONE_AND_DONE) return whyUncounted(Uncounted.NO_POINTS, "");
  return [null, Ending.EARLY].includes(outcome.ending) ? "" : whyUncounted(Uncounted.AFTER_END, "");
}

/**
 * Such as "Ben 96 → 71.", in the words that the notice will have.
 * @type {(adjustment: Adjustment, scored: Scored) => string}
 */
export function effectOf(adjustment, scored) {
  const { sheet, outcome } = scored;
  const row = outcome.adjustments.find((each) => each.adjustment.key === adjustment.key);
  if (row?.adjustment.equals(adjustment)) {
    return row.uncounted ? whyUncounted(row.uncounted, at(sheet.names, adjustment.seat)) : "";
  }
  const byKey = new Map([...sheet.adjustments, adjustment].map((each) => [each.key, each]));
  const after = new Scored(sheet.with({ adjustments: [...byKey.values()] }));
  const news = [...adjustmentNews(scored, after), ...landingNews(scored, after)];
  if (!news.length) return say("no_total_changes");
  const { target, backTo } = sheet.rules;
  const onTarget = news.some((each) => each.kind === "total_moved" && each.new === target);
  return joined([newsLine(news), onTarget && backTo !== null ? say("no_landing", { back_to: backTo }) : ""]);
}
