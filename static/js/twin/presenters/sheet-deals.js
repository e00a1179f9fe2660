// @ts-check
// The deals of the sheet, as rows of its table.
import { render, safe } from "../templates.js";
import { flags as flagWords } from "../text/rules.js";
import { routesOf } from "./routes.js";

/** @typedef {import("../../rules/replay.js").Row} Row */

/** @param {{ points?: string, total?: string, out?: boolean, absent?: boolean }} shown */
const cell = (shown) => render("match/_sheet_cell.html", shown);

export class DealRows {
  /**
   * @param {import("../match.js").Match} match
   * @param {import("../../rules/scored.js").Scored} scored
   * @param {boolean} canScore
   */
  constructor(match, { sheet }, canScore) {
    this.routes = canScore ? routesOf(match.uid) : null;
    this.seats = sheet.seats.map((seat) => seat.id);
    this.target = sheet.rules.target;
  }

  /** @param {Row} row */
  deal(row) {
    return this.row(row, (seat) => {
      const [points, out] = [row.points.get(seat), seat === row.deal.out];
      if (!points) return cell({ out, absent: !row.deal.dealtIn.has(seat) });
      // The landing has its own line.
      const total = row.landings.has(seat) ? this.target : row.totals.get(seat);
      return cell({ out, points: `${points}`, total: total !== points && row.counted ? `${total}` : "" });
    });
  }

  /**
   * It holds a whole match's totals, and is no deal.
   * @param {Row} row
   */
  final(row) {
    const shown = (/** @type {number} */ seat) =>
      cell(row.deal.dealtIn.has(seat) ? { points: `${row.points.get(seat) ?? 0}` } : { absent: true });
    return this.row(row, shown, true);
  }

  /**
   * @param {Row} row
   * @param {(seat: number) => unknown} cellOf
   */
  row({ deal, number, counted, flags }, cellOf, final = false) {
    return render("match/_sheet_deal.html", {
      key: deal.key,
      link: this.routes?.ofDeal(deal.key) ?? "",
      number: `${number}`,
      cells: safe(this.seats.map(cellOf).join("")),
      flags: final ? [] : flags.map((flag) => flagWords()[flag][0]),
      struck: !counted,
      final,
    });
  }
}
