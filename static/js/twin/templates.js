// @ts-check
// Fills Django's templates, which scoresheet/kit/templates.py has compiled. That file describes the nodes.
import { kit } from "../rules/kit.js";
import { worded } from "../rules/messages.js";
import { escaped, safe } from "./markup.js";
import { filters, tags } from "./tags.js";
import { attribute, isTrue, itemsOf, printed, unwrapped } from "./values.js";

export { escaped, Safe, safe } from "./markup.js";

/**
 * @typedef {Record<string, any>} Context an inner one has the outer as its prototype
 * @typedef {string | any[]} TemplateNode
 * @typedef {Record<string, TemplateNode[][]>} Blocks for each name, what the extending templates put there, nearest first
 */

/** @type {(name: string, context?: Context) => import("./markup.js").Safe} */
export const render = (name, context = {}) => safe(drawn(nodesOf(name), Object.create(context), {}));

/** @param {string} name */
const nodesOf = (name) => known(kit.templates, name);

/** @type {<T>(things: Record<string, T>, name: string) => T} */
function known(things, name) {
  if (!things[name]) throw new Error(`The phone lacks ${name}`);
  return things[name];
}

/** @type {(nodes: TemplateNode[], context: Context, blocks: Blocks) => string} */
function drawn(nodes, context, blocks) {
  let html = "";
  for (const node of nodes) html += typeof node === "string" ? node : NODES[node[0]](node, context, blocks);
  return html;
}

/** @type {(item: unknown, all: any) => boolean} */
const isIn = (item, all) => (typeof all === "string" ? all.includes(`${item}`) : itemsOf(all).includes(item));

/** @type {Record<string, (one: any, other: any) => unknown>} */
const OPERATORS = {
  not: (one) => !isTrue(one),
  reversed: (items) => itemsOf(items).reverse(),
  "==": (one, other) => one === other,
  "!=": (one, other) => one !== other,
  is: (one, other) => one === other,
  "is not": (one, other) => one !== other,
  in: isIn,
  "not in": (item, all) => !isIn(item, all),
  // Python cannot order None, and Django takes that for false.
  "<": (one, other) => (one ?? Number.NaN) < (other ?? Number.NaN),
  "<=": (one, other) => (one ?? Number.NaN) <= (other ?? Number.NaN),
  ">": (one, other) => (one ?? Number.NaN) > (other ?? Number.NaN),
  ">=": (one, other) => (one ?? Number.NaN) >= (other ?? Number.NaN),
};

/**
 * As in Django, a missing variable is empty text, but None in a condition.
 * @param {any} expression
 * @param {Context} context
 * @param {"" | null} missing
 * @returns {any}
 */
function evaluated(expression, context, missing = "") {
  if (typeof expression === "number") return expression;
  if (typeof expression === "string") {
    const found = expression === "." ? context : expression.split(".").reduce(attribute, context);
    return found === undefined ? missing : found;
  }
  const [kind, ...sides] = expression;
  /** @param {unknown} side */
  const of = (side) => evaluated(side, context, missing);
  if (!sides.length) return kind;
  if (kind === "|") return known(filters, sides[0])(...sides.slice(1).map(of));
  if (kind === "and") return sides.every((/** @type {unknown} */ side) => isTrue(of(side)));
  if (kind === "or") return sides.some((/** @type {unknown} */ side) => isTrue(of(side)));
  const [one, other] = sides.map(of).map(unwrapped);
  return OPERATORS[kind](one, other);
}

/** @type {(outer: Context | null, values: Context) => Context} */
const inner = (outer, values) => Object.create(outer, Object.getOwnPropertyDescriptors(values));

/** @type {(named: Context, context: Context) => Context} */
const valuesOf = (named, context) =>
  Object.fromEntries(Object.entries(named).map(([name, each]) => [name, evaluated(each, context)]));

/** @type {(value: unknown, variable: string | null, context: Context) => string} */
function printedOrSet(value, variable, context) {
  if (!variable) return escaped(printed(value));
  Object.defineProperty(context, variable, { value, configurable: true });
  return "";
}

/** @type {(layers: TemplateNode[][], context: Context, blocks: Blocks) => string} */
const block = ([nearest = [], ...rest], context, blocks) =>
  drawn(nearest, inner(context, { block: { super: () => safe(block(rest, context, blocks)) } }), blocks);

/** @type {Record<string, (node: any[], context: Context, blocks: Blocks) => string>} */
const NODES = {
  print: ([, value], context) => printedOrSet(evaluated(value, context), null, context),
  set: ([, variable, value], context) => printedOrSet(evaluated(value, context), variable, context),
  with: ([, named, body], context, blocks) => drawn(body, inner(context, valuesOf(named, context)), blocks),
  block: ([, name, body], context, blocks) => block([...(blocks[name] ?? []), body], context, blocks),
  if([, ...branches], context, blocks) {
    const [, body = []] = branches.find(([test]) => isTrue(evaluated(test, context, null))) ?? [];
    return drawn(body, context, blocks);
  },
  for([, names, sequence, body, ifEmpty], context, blocks) {
    const items = itemsOf(evaluated(sequence, context, null));
    const turns = items.map((item, index) => {
      const [first, last] = [index === 0, index === items.length - 1];
      /** @type {Context} */
      const values = { forloop: { counter: index + 1, counter0: index, first, last, parentloop: context.forloop } };
      for (const [place, name] of names.entries()) values[name] = names.length > 1 ? item[place] : item;
      return drawn(body, inner(context, values), blocks);
    });
    return items.length ? turns.join("") : drawn(ifEmpty, context, blocks);
  },
  include: ([, name, named, alone], context) =>
    drawn(nodesOf(`${evaluated(name, context)}`), inner(alone ? null : context, valuesOf(named, context)), {}),
  extends([, name, own], context, blocks) {
    const all = { ...blocks };
    for (const [each, body] of Object.entries(own)) all[each] = [...(blocks[each] ?? []), body];
    return drawn(nodesOf(evaluated(name, context)), context, all);
  },
  tag([, name, given, variable], context) {
    const values = given.map((/** @type {unknown} */ each) => evaluated(each, context));
    return printedOrSet(known(tags, name)(...values), variable, context);
  },
  say([, wording, named, counter, variable], context) {
    const values = inner(context, valuesOf(named, context));
    const html = worded(wording, values[counter], (name) => escaped(printed(attribute(values, name))));
    return printedOrSet(safe(html), variable, context);
  },
};
