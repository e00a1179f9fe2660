// @ts-check
// What the rules screen and its questions send.
import { record } from "../../rules/collections.js";
import { say } from "../../rules/messages.js";
import { findSetting } from "../../rules/settings.js";
import { Answers } from "../services/questions.js";
import { lastValues } from "./fields.js";
import { rowId, wholeNumber } from "./numbers.js";
import { TOLD_FIELDS } from "./told.js";

/** @typedef {import("../../rules/house-rules.js").Changes} Changes */
/** @typedef {{ id: number, name: string }} Seat */

const ANSWER = /^(start|back|hand)-/;
const NOT_SETTINGS = ["token", "csrfmiddlewaretoken", "close", ...TOLD_FIELDS];

/** @param {URLSearchParams} data */
export const settingFields = (data) =>
  record(Object.entries(lastValues(data)).filter(([key]) => !NOT_SETTINGS.includes(key) && !ANSWER.test(key)));

/**
 * A phone posts only the settings that it changed.
 * @type {(data: URLSearchParams, rules: import("../../rules/house-rules.js").HouseRules) => Changes}
 */
export function readChanges(data, rules) {
  const sent = settingFields(data);
  const settings = Object.keys(sent).map((key) => findSetting(key, rules.edition));
  return Object.fromEntries(settings.map((setting) => [setting.key, setting.parse(sent[setting.key])]));
}

/**
 * What was typed for the deals that they missed, by deal key. The fields are `hand-<player>-<deal key>`.
 * @type {(data: URLSearchParams, seat: Seat) => Record<string, number>}
 */
export function readHands(data, { id, name }) {
  const [start, what] = [`hand-${id}-`, say("answers_missed_hand", { name })];
  const typed = Object.entries(lastValues(data)).filter(([key]) => key.startsWith(start));
  return Object.fromEntries(typed.map(([key, text]) => [key.slice(start.length), wholeNumber(text, what, id)]));
}

/**
 * The fields are `start-<player>`, `back-<player>` ("in" or "out") and the hands of whoever is back.
 * @type {(data: URLSearchParams, scored: import("../../rules/scored.js").Scored) => Answers}
 */
export function readAnswers(data, { sheet }) {
  const [starts, returns] = [new Map(), new Map()];
  for (const [key, text] of Object.entries(lastValues(data))) {
    const [kind, ...player] = key.split("-");
    if (kind !== "start" && kind !== "back") continue;
    const id = rowId(player.join("-"));
    const name = sheet.names.get(id) ?? say("answers_someone");
    if (kind === "start") starts.set(id, wholeNumber(text, say("start_of", { name }), id));
    else returns.set(id, text === "in" ? readHands(data, { id, name }) : null);
  }
  return new Answers(starts, returns);
}
