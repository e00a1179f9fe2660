// @ts-check
// The phone of side_by_side.py: it answers each step from its own matches, and takes new copies where a step has them.
import { answer } from "../../static/js/twin/answer.js";
import { Household } from "../../static/js/twin/household.js";
import { Match } from "../../static/js/twin/match.js";
import { filters } from "../../static/js/twin/tags.js";
import { attribute } from "../../static/js/twin/values.js";

/**
 * @typedef {object} Step
 * @property {{ household: any, matches: any[] } | null} copies
 * @property {{ method: string, path: string, query: string, fields: string, htmx: boolean }} asked
 * @property {number} now
 * @property {string} zone
 * @property {string[]} uids
 * @property {number[]} seats
 * @property {string | null} undo The change that the server's Undo button named in its answer.
 */

const UNDO = /(name="change" value=")([^"]*)/;
const { env } = /** @type {any} */ (globalThis).process;

/** @type {Map<string, boolean>} For each place in a template, whether its variable was ever there. */
const places = new Map();
filters.watched = (value, context, /** @type {string} */ path, place) => {
  if (!places.get(place)) places.set(place, path.split(".").reduce(attribute, context) !== undefined);
  return value;
};

let made = 0;

class Phone {
  /** @param {NonNullable<Step["copies"]>} copies */
  constructor({ household, matches }) {
    this.household = Household.fromCopy(household);
    this.held = matches.map((copy) => Match.fromCopy(copy, this.household));
    this.stored = new Set(matches.flatMap((copy) => copy.changes.map((/** @type {any} */ { id }) => `${id}`)));
    /** @type {Map<string, string>} Its own names for the changes that it made, by the server's. */
    this.changes = new Map();
  }

  /** @param {Step} step */
  answer({ asked, now, zone, uids, seats, undo }) {
    env.TZ = zone;
    const [query, fields] = [asked.query, asked.fields].map((text) => new URLSearchParams(text));
    const own = this.changes.get(fields.get("change") ?? "");
    if (own) fields.set("change", own);
    const given = answer(
      { ...asked, query, fields, csrf: "csrf" },
      {
        household: this.household,
        match: (uid) => this.held.find((match) => match.uid === uid),
        matches: () => this.held,
        add: (match) => this.held.push(match),
        newKey: () => `made-on-the-phone-${++made}`,
        newSeatId: () => seats.shift() ?? 1e14 + ++made,
        newUid: () => uids.shift() ?? `${1e15 + ++made}`,
        now: () => new Date(now),
      },
    );
    if (given?.text && undo) given.text = this.withServersUndo(given.text, undo);
    return given;
  }

  /**
   * A change made here has another id on the server. Each must stand for the same one throughout.
   * @param {string} text
   * @param {string} undo
   */
  withServersUndo(text, undo) {
    return text.replace(UNDO, (whole, before, own) => {
      if (this.stored.has(own) || this.stored.has(undo) || (this.changes.get(undo) ?? own) !== own) return whole;
      this.changes.set(undo, own);
      return before + undo;
    });
  }
}

/** @param {Step[]} steps */
export default function answerAll(steps) {
  /** @type {Phone} */
  let phone;
  const answers = steps.map((step) => {
    try {
      if (step.copies) phone = new Phone(step.copies);
      return phone.answer(step);
    } catch (error) {
      return { error: /** @type {Error} */ (error).stack };
    }
  });
  return { answers, neverFound: [...places.keys()].filter((place) => !places.get(place)) };
}
