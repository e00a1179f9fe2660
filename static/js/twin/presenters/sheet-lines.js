// @ts-check
// The lines between the sheet's deals: penalties, bonuses and landings on the target.
import { AdjustmentKind } from "../../rules/adjustments.js";
import { at } from "../../rules/collections.js";
import { say } from "../../rules/messages.js";
import { reverse } from "../routes.js";
import { render } from "../templates.js";
import { adjustmentInWords, whyUncounted } from "../text/adjustments.js";
import { isolated, subject } from "../text/names.js";
import { truncated } from "./labels.js";

/** @typedef {import("../../rules/replay.js").Row} Row */

export class Lines {
  /**
   * @param {import("../match.js").Match} match
   * @param {import("../../rules/scored.js").Scored} scored
   * @param {Map<number, import("./labels.js").Column>} columns
   * @param {boolean} canScore
   */
  constructor(match, scored, columns, canScore) {
    this.uid = match.uid;
    this.sheet = scored.sheet;
    this.columns = columns;
    this.canScore = canScore;
  }

  /** @param {import("../../rules/adjustments.js").AdjustmentRow} row */
  adjustment(row) {
    const [given, name] = [row.adjustment, this.name(row.adjustment.seat)];
    const floored = row.moved === row.points ? "" : say("floor_at_zero");
    return this.line(given.seat, "penalty", row.points, row.counted ? row.total : null, {
      id: `adjustment-${given.key}`,
      link: this.canScore ? reverse("adjustment", this.uid, given.key) : "",
      label: adjustmentInWords(given, this.sheet),
      title: say(given.kind === AdjustmentKind.BONUS ? "bonus_title" : "penalty_title", { name: isolated(name) }),
      note: given.note,
      remark: row.uncounted ? whyUncounted(row.uncounted, name) : floored,
    });
  }

  /** @param {Row} row */
  landings(row) {
    return [...this.columns.keys()].filter((seat) => row.landings.has(seat)).map((seat) => this.landing(row, seat));
  }

  /**
   * @param {Row} row
   * @param {number} seat
   */
  landing({ deal, number, landings }, seat) {
    const [target, backTo] = [this.sheet.rules.target ?? 0, at(landings, seat)];
    return this.line(seat, "undo", backTo - target, backTo, {
      id: `landing-${deal.key}-${seat}`,
      label: say("landing_in_deal", { number }),
      title: say("lands", { ...subject([this.name(seat)]), target, back_to: backTo }),
    });
  }

  /** @param {number} seat */
  name(seat) {
    const { short, name } = at(this.columns, seat);
    return truncated(short || name, 14);
  }

  /**
   * @param {number} seat
   * @param {string} picture
   * @param {number} points
   * @param {number | null} total Without one, the points are not counted.
   * @param {Record<string, string>} words
   */
  line(seat, picture, points, total, words) {
    const left = [...this.columns.keys()].indexOf(seat);
    const right = this.columns.size - left - 1;
    return render("match/_sheet_line.html", {
      picture,
      struck: total === null,
      wordsFirst: left >= Math.min(right, 2),
      left: `${left || ""}`,
      right: `${right || ""}`,
      points: points > 0 ? `+${points}` : `−${-points}`,
      total: `${total ?? ""}`,
      ...words,
    });
  }
}
