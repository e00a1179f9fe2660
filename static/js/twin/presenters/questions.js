// @ts-check
// The questions of a change, each with its proposed answer or the one already typed.
import { missedDeals, standIn } from "../../rules/absences.js";
import { replay } from "../../rules/replay.js";
import { stillPlaying } from "../../rules/seating.js";
import { lastValues } from "../forms/fields.js";
import { render } from "../templates.js";

/** @typedef {import("../../rules/sheet.js").Seat} Seat */

/**
 * @param {import("../services/questions.js").AskPeople} ask
 * @param {URLSearchParams} data
 * @param {ReadonlyMap<number, import("../faces.js").Face>} faces
 */
export function questionsContext({ sheet, starts, returns }, data, faces) {
  const sent = lastValues(data);
  const returning = [...returns.keys()].map(({ id }) => id);
  // Staying out is the default, unless it would leave nobody to play against.
  const needed = stillPlaying(sheet, replay(sheet)).filter(({ id }) => !returning.includes(id)).length < 2;
  /** @param {Seat} seat */
  const who = (seat) => ({ seat, name: render("house_rules/_name.html", seat), face: faces.get(seat.id) });
  return {
    limit: sheet.rules.target,
    starts: sheet.seats
      .filter(({ id }) => starts.has(id))
      .map((seat) => ({ ...who(seat), value: sent[`start-${seat.id}`] ?? `${starts.get(seat.id)}` })),
    returns: [...returns].map(([seat, missed]) => {
      const proposed = seat.left || (needed && !missed.length) ? "in" : "out";
      const back = (sent[`back-${seat.id}`] ?? proposed) === "in";
      return { ...who(seat), back, missed: handFields(seat, missed, sheet, sent) };
    }),
  };
}

/**
 * What someone who has left must fill in to come back.
 * @param {Seat} seat
 * @param {import("../../rules/scored.js").Scored} scored
 * @param {URLSearchParams} data
 */
export const missedHands = (seat, { sheet, outcome }, data) =>
  handFields(seat, missedDeals(sheet, outcome, seat), sheet, lastValues(data));

/**
 * @param {Seat} seat
 * @param {import("../../rules/replay.js").Row[]} missed
 * @param {import("../../rules/sheet.js").Sheet} sheet
 * @param {Record<string, string>} sent
 */
const handFields = (seat, missed, sheet, sent) =>
  missed.map((row) => {
    const field = `hand-${seat.id}-${row.deal.key}`;
    return { number: row.number, field, value: sent[field] ?? `${standIn(row, sheet)}` };
  });
