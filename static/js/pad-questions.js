// @ts-check
// The pad's questions about people: who went out, who sat out, and whom the mercy rule put out.
import { seatOf } from "./board.js";
import { emit } from "./dom.js";
import { holders } from "./draft.js";
import { choices, faceOf, nameOf, questions, toggle } from "./pad-keys.js";
import { OWN_HAND } from "./sums.js";
import { gettext } from "./text.js";

/** @typedef {import("./pad-keys.js").Draft} Draft */

/** @type {(action: string, id: number, pressed: boolean, attributes?: object) => HTMLElement} */
const person = (action, id, pressed, attributes) =>
  toggle(action, id, pressed, { class: seatOf(id).colour, ...attributes }, faceOf(id), nameOf(id));

/** @param {Draft} draft */
function whoPlayed(draft) {
  const { seats, out, away } = /** @type {Draft & { seats: number[] }} */ (draft);
  const others = seats.filter((id) => id !== out);
  const lastHand = holders(draft).length < 2;
  const wentOut = seats.map((id) => person("out", id, id === out));
  const satOut = others.map((id) => person("away", id, id in away, { disabled: lastHand && !away[id] }));
  const standIns = others
    .filter((id) => away[id] && draft.method === OWN_HAND)
    .map((id) => person("average", id, away[id] === "average"));
  return [
    choices(gettext("Went out"), wentOut),
    choices(gettext("Sat this deal out"), satOut),
    standIns.length > 0 && choices(gettext("Gets the average of the other hands, as 0 would be unfair"), standIns),
  ];
}

/** @param {Draft} draft */
function whoWasPutOut(draft) {
  /** @param {number} id */
  const choice = (id) => person("mercy", id, draft.mercy[id] > 0, { "data-count": draft.mercy[id] || null });
  return choices(gettext("Who was put out by the mercy rule?"), holders(draft).map(choice));
}

Object.assign(questions, { out: whoPlayed, mercy: whoWasPutOut });
emit("redraw-pad");
