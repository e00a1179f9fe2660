// @ts-check
// Putting a sheet back as it was before the table switched its method, whatever has been changed since.
import { under } from "../../rules/changing.js";
import { same } from "../../rules/collections.js";
import { Flag } from "../../rules/deals.js";
import { replay } from "../../rules/replay.js";
import { event } from "../events.js";
import { Command } from "./command.js";
import { METHOD } from "./house-rules.js";

/** @typedef {import("../match.js").Match} Match */
/** @typedef {import("../../rules/sheet.js").Sheet} Sheet */

/**
 * As it was counted when its last deal was entered, and with no deal left at 0.
 * @type {(match: Match, sheet: Sheet) => Sheet}
 */
export function beforeTheSwitch(match, sheet) {
  /** @type {import("../copies.js").Settings} */
  const settings = {};
  const starts = new Map();
  for (const { settings: old = {}, players = {} } of switches(match)) {
    for (const key of [...METHOD, "format"]) if (key in old) settings[key] = old[key];
    for (const [seat, fields] of Object.entries(players)) {
      if ("starting_score" in fields) starts.set(Number(seat), fields.starting_score);
    }
  }
  const seats = sheet.seats.map((seat) => seat.with({ startingScore: starts.get(seat.id) ?? seat.startingScore }));
  const back = under(sheet.with({ seats }), settings);
  return replay(back).flagged(Flag.CANNOT_RESCORE).length ? under(back, { rescoreHands: null }) : back;
}

/**
 * Newest first: what undoes the changes of settings since the last deal, back to the first switch among them.
 * @param {Match} match
 */
function switches(match) {
  const found = [];
  for (const { before } of match.changes.filter((change) => change.undoable).reverse()) {
    if (Object.values(before.deals ?? {}).includes(null)) break;
    if (before.settings) found.push(before);
  }
  const isSwitch = found.map(({ settings = {} }) => METHOD.some((key) => key in settings));
  return found.slice(0, isSwitch.lastIndexOf(true) + 1);
}

export class SwitchBack extends Command {
  /** @type {Command["decide"]} */
  decide(match, { sheet: now }) {
    const back = beforeTheSwitch(match, now);
    const [old, chosen] = [now.rules.chosen, back.rules.chosen];
    const keys = Object.keys({ ...old, ...chosen }).filter((key) => !same(old[key], chosen[key]));
    const seats = back.seats.filter((seat, place) => seat.startingScore !== now.seats[place].startingScore);
    if (!keys.length && !seats.length) return null;
    const patch = {
      settings: Object.fromEntries(keys.map((key) => [key, chosen[key] ?? null])),
      players: Object.fromEntries(seats.map((seat) => [seat.id, { starting_score: seat.startingScore }])),
    };
    return { patch, event: event("switched_back", { method: back.rules.method }) };
  }

  get record() {
    return { do: "SwitchBack" };
  }
}
