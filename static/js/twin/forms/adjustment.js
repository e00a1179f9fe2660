// @ts-check
// A penalty or bonus, as its panel sends it.
import { limits } from "../../rules/declared.js";
import { Refused, say } from "../../rules/messages.js";
import { quoted, stripped } from "../../rules/words.js";
import { Adjust } from "../services/adjustments.js";
import { rowId, wholeNumber } from "./numbers.js";

/** @typedef {import("../../rules/sheet.js").Sheet} Sheet */

const FIELDS = ["kind", "seat", "amount", "points", "note", "form_key"];
const FORM_KEY = /^[\w-]{8,32}$/;

/** `amount` is a number that was tapped, and `points` one that was typed. */
export class AdjustmentForm {
  /** @param {URLSearchParams} data */
  constructor(data) {
    this.typed = Object.fromEntries(FIELDS.map((name) => [name, data.get(name) ?? ""]));
    if (this.typed.amount && ["", data.get("offered")].includes(stripped(this.typed.points))) this.typed.points = "";
    this.seen = data.get("seen");
  }

  /**
   * @param {string} token
   * @param {string} key Without one, it is a new one.
   * @param {Sheet} sheet
   */
  adjusting(token, key, sheet) {
    const { typed } = this;
    if (!typed.seat) throw new Refused("who_gets_it");
    const [seat, points] = [rowId(typed.seat), pointsIn(stripped(typed.points) || typed.amount)];
    return new Adjust(token, key || this.newKey(seat, points, sheet), seat, typed.kind, points, typed.note, this.seen);
  }

  /**
   * The very key that the server makes of this form, which may have reached it already.
   * @param {number} seat
   * @param {number} points
   * @param {Sheet} sheet
   */
  newKey(seat, points, sheet) {
    if (!FORM_KEY.test(this.typed.form_key)) throw new Refused("no_token");
    const place = sheet.seats.findIndex(({ id }) => id === seat) + 1;
    return `${this.typed.form_key}-${place}-${this.typed.kind}-${points}`;
  }
}

/** @param {string} text */
function pointsIn(text) {
  if (!text) throw new Refused("how_many_points");
  const what = say("adjustment_points");
  try {
    return wholeNumber(text, what);
  } catch {
    throw new Refused("not_within", { what, ...limits().adjustmentPoints, value: quoted(text) });
  }
}
