// @ts-check
// What a page says that it showed the table.
import { Told } from "../services/foretelling.js";
import { lastValues } from "./fields.js";
import { rowIds } from "./numbers.js";

export const TOLD_FIELDS = ["winners", "revision", "only_asking"];

/** @param {URLSearchParams} data */
export function readTold(data) {
  const { winners, revision } = lastValues(data);
  return new Told({
    winners: winners === undefined ? null : rowIds(winners),
    revision,
    onlyAsking: data.has("only_asking"),
  });
}

/** @type {(winners: readonly { id: number }[]) => string} */
export const winnersField = (winners) => winners.map((seat) => seat.id).join(",");
