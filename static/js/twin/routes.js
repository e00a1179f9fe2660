// @ts-check
// From a route's name to its address, and back.
import { kit } from "../rules/kit.js";

const ARGUMENT = /<(\w+):\w+>/g;

/** @type {(name: string, ...values: unknown[]) => string} */
export function reverse(name, ...values) {
  if (!kit.routes[name]) throw new Error(`There is no route ${name}`);
  return kit.routes[name].replace(ARGUMENT, () => `${values.shift()}`);
}

/** @type {Map<string, RegExp>} */
const patterns = new Map();

/** @param {string} route */
function patternOf(route) {
  const source = route.replaceAll(".", "\\.").replace(ARGUMENT, (_, kind) => (kind === "int" ? "(\\d+)" : "([\\w-]+)"));
  const pattern = patterns.get(route) ?? new RegExp(`^${source}$`);
  patterns.set(route, pattern);
  return pattern;
}

/**
 * @param {string} path
 * @returns {{ name: string, values: string[] } | null} the route, and its arguments in order
 */
export function resolve(path) {
  for (const [name, route] of Object.entries(kit.routes)) {
    const found = patternOf(route).exec(path);
    if (found) return { name, values: found.slice(1) };
  }
  return null;
}
