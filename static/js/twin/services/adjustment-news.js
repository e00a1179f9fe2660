// @ts-check
// The news of totals that move by more than a deal's points: penalties, bonuses and landings.
import { at } from "../../rules/collections.js";
import { event } from "../events.js";
import { adjustmentMark } from "./marks.js";

/** @typedef {import("../../rules/adjustments.js").AdjustmentRow} AdjustmentRow */
/** @typedef {import("../../rules/scored.js").Scored} Scored */
/** @typedef {import("../events.js").Event} Event */
/** @typedef {Map<string, AdjustmentRow>} ByKey */

/** @type {(before: Scored, after: Scored) => Event[]} */
export function adjustmentNews(before, after) {
  const [was, now] = [byKey(before), byKey(after)];
  const [given, takenBack] = [onlyIn(now, was), onlyIn(was, now)];
  const kept = [...now.values()].filter((row) => !given.includes(row));
  return [
    ...totals(new Set([...given, ...takenBack].map((row) => row.adjustment.seat)), before, after),
    ...given.flatMap((row) => shortfall(row, after)),
    ...counting(kept.filter((row) => row.counted !== at(was, row.adjustment.key).counted)),
  ];
}

/** @type {(scored: Scored) => ByKey} */
const byKey = (scored) => new Map(scored.outcome.adjustments.map((row) => [row.adjustment.key, row]));

/**
 * Those that the others lack, or have in another form. Moving up the sheet changes none.
 * @type {(rows: ByKey, others: ByKey) => AdjustmentRow[]}
 */
const onlyIn = (rows, others) =>
  [...rows.values()].filter(
    ({ adjustment }) => adjustmentMark(others.get(adjustment.key)?.adjustment) !== adjustmentMark(adjustment),
  );

/** @type {(seats: Set<number>, before: Scored, after: Scored) => Event[]} */
function totals(seats, before, after) {
  const { target } = after.sheet.rules;
  const moved = after.sheet.seats
    .filter(({ id }) => seats.has(id))
    .map((seat) => ({ seat, old: at(before.outcome.totals, seat.id), now: at(after.outcome.totals, seat.id) }))
    .filter(({ old, now }) => old !== now);
  const news = moved.map(({ seat, old, now }) => event("total_moved", { name: seat.name, old, new: now }));
  const racing = moved.filter(({ seat }) => after.playing.includes(seat) && !after.over);
  const names = racing.filter(({ old, now }) => target && old < target && target <= now).map(({ seat }) => seat.name);
  return names.length ? [...news, event("target_reached", { names, target })] : news;
}

/**
 * Why it does less than it says.
 * @type {(row: AdjustmentRow, scored: Scored) => Event[]}
 */
function shortfall({ adjustment, uncounted, moved, points }, { sheet }) {
  if (uncounted) return [event("not_counted", { why: uncounted, name: at(sheet.names, adjustment.seat) })];
  return moved === points ? [] : [event("floored")];
}

/** @type {(flipped: AdjustmentRow[]) => Event[]} */
function counting(flipped) {
  const dropped = flipped.filter((row) => !row.counted).length;
  if (dropped) return [event("adjustments_uncounted", { count: dropped })];
  return flipped.length ? [event("adjustments_recounted", { count: flipped.length })] : [];
}

/**
 * Landings that are new, and those that are gone from a deal which is still there.
 * @type {(before: Scored, after: Scored) => Event[]}
 */
export function landingNews(before, after) {
  const { seats, rules, lastKey } = after.sheet;
  if (before.sheet.rules.backTo === null && rules.backTo === null) return [];
  const was = new Map(before.outcome.rows.map((row) => [row.deal.key, row.landings]));
  /** @type {(kind: string, test: (seat: number) => boolean, facts: object) => Event[]} */
  const about = (kind, test, facts) => {
    const names = seats.filter(({ id }) => test(id)).map(({ name }) => name);
    return names.length ? [event(kind, { names, ...facts })] : [];
  };
  return after.outcome.rows.flatMap(({ deal, landings, number }) => {
    const [old, kind] = [was.get(deal.key) ?? new Map(), deal.key === lastKey ? "landed" : "landed_earlier"];
    const [gone, made] = [
      { back_to: before.sheet.rules.backTo, number },
      { target: rules.target, back_to: rules.backTo, number },
    ];
    return [
      ...about("not_landed", (seat) => old.has(seat) && !landings.has(seat), gone),
      ...about(kind, (seat) => landings.has(seat) && old.get(seat) !== landings.get(seat), made),
    ];
  });
}
