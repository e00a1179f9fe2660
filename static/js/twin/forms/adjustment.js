// @ts-check
// A penalty or bonus, as its panel sends it.
import { limits } from "../../rules/declared.js";
import { Refused, say } from "../../rules/messages.js";
import { quoted, stripped } from "../../rules/words.js";
import { Adjust } from "../services/adjustments.js";
import { rowId, wholeNumber } from "./numbers.js";

const FIELDS = ["kind", "seat", "amount", "points", "note"];

/** `amount` is a number that was tapped, and `points` one that was typed. */
export class AdjustmentForm {
  /** @param {URLSearchParams} data */
  constructor(data) {
    this.typed = Object.fromEntries(FIELDS.map((name) => [name, data.get(name) ?? ""]));
    if (this.typed.amount && ["", data.get("offered")].includes(stripped(this.typed.points))) this.typed.points = "";
    this.seen = data.get("seen");
    this.known = data.get("known");
  }

  /**
   * @param {string} token
   * @param {string} key
   */
  adjusting(token, key) {
    const [seat, points] = this.whoAndHowMany();
    return new Adjust(token, key, seat, this.typed.kind, points, this.typed.note, this.seen, this.known?.split(" "));
  }

  /**
   * The very key that the server makes of this form, which may have reached it already.
   * @param {string} rawToken
   * @param {import("../../rules/sheet.js").Sheet} sheet
   */
  newKey(rawToken, sheet) {
    const [seat, points] = this.whoAndHowMany();
    const place = sheet.seats.findIndex(({ id }) => id === seat) + 1;
    return `${rawToken.slice(0, 32)}-${place}-${this.typed.kind}-${points}`;
  }

  whoAndHowMany() {
    if (!this.typed.seat) throw new Refused("who_gets_it");
    return [rowId(this.typed.seat), pointsIn(stripped(this.typed.points) || this.typed.amount)];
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
