// @ts-check
// A request's fields, as Django reads and writes them.
import { record } from "../../rules/collections.js";

/**
 * Of a field that came twice, the last value counts.
 * @param {URLSearchParams} data
 */
export const lastValues = (data) => record(data);

/** @type {(fields: Iterable<readonly [string, unknown]>) => string} */
export const urlencode = (fields) =>
  `${new URLSearchParams([...fields].map(([name, value]) => [name, `${value}`]))}`
    .replaceAll("*", "%2A")
    .replaceAll("%7E", "~");
