// @ts-check
// JavaScript's values, as a template expects Python's to behave.
import { Safe } from "./markup.js";

/** @param {any} value */
const isDictionary = (value) => Boolean(value) && [Object.prototype, null].includes(Object.getPrototypeOf(value));

/**
 * What a loop goes through: of a dictionary, its keys.
 * @param {any} value
 * @returns {any[]}
 */
export function itemsOf(value) {
  if (value instanceof Map) return [...value.keys()];
  return isDictionary(value) ? Object.keys(value) : [...(unwrapped(value) ?? [])];
}

/** @param {any} value */
export const unwrapped = (value) => (value instanceof Safe ? value.html : value);

/** @param {any} value */
export function isTrue(value) {
  if (value instanceof Map || value instanceof Set) return value.size > 0;
  return Array.isArray(value) || isDictionary(value) ? itemsOf(value).length > 0 : Boolean(unwrapped(value));
}

/** @param {any} value */
export function printed(value) {
  if (typeof value === "boolean") return value ? "True" : "False";
  return value === null ? "None" : (value ?? "");
}

/** @type {Map<string, string>} */
const camelNames = new Map();

/** @param {string} name */
function camel(name) {
  if (!camelNames.has(name)) {
    camelNames.set(
      name,
      name.replace(/_([a-z])/g, (_, letter) => letter.toUpperCase()),
    );
  }
  return camelNames.get(name) ?? name;
}

/**
 * One step of a variable's path. Undefined if there is no such thing.
 * @param {any} owner
 * @param {string} name as Python spells it
 */
export function attribute(owner, name) {
  if (owner === null || owner === undefined) return undefined;
  const isMap = owner instanceof Map;
  let found = isMap ? owner.get(name) : owner[name];
  if (found === undefined && !isMap) found = owner[camel(name)];
  if (found !== undefined) return typeof found === "function" ? found.call(owner) : found;
  if (!isMap && !isDictionary(owner)) return undefined;
  const pairs = isMap ? [...owner] : Object.entries(owner);
  return { items: pairs, keys: pairs.map(([key]) => key), values: pairs.map(([, value]) => value) }[name];
}
