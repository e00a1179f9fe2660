// @ts-check
// The twin's answers in the form that readings.py gives Python's.
import { Refused } from "../../static/js/rules/messages.js";
import { Seat } from "../../static/js/rules/sheet.js";

/** @param {unknown} value @returns {unknown} */
export function plain(value) {
  if (typeof value === "number" && !Number.isFinite(value)) return String(value);
  if (!value || typeof value !== "object") return value ?? null;
  if (value instanceof Seat) return value.id;
  if ("deal" in value && "number" in value) return value.number;
  if (value instanceof Set) return [...value].sort();
  return (Array.isArray(value) || value instanceof Map ? [...value] : Object.entries(value)).map(plain);
}

/** @param {() => unknown} attempt */
export function tried(attempt) {
  try {
    return attempt() ?? null;
  } catch (refusal) {
    if (!(refusal instanceof Refused)) throw refusal;
    return ["refused", refusal.code, refusal.message, refusal.seat];
  }
}
