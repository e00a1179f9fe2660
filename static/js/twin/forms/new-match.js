// @ts-check
// A match that is being set up. Nothing is stored until it starts, so every request carries all of it.
import { asTheBox, reconciled } from "../../rules/changing.js";
import { limits } from "../../rules/declared.js";
import { editions } from "../../rules/editions.js";
import { HouseRules } from "../../rules/house-rules.js";
import { listSettings } from "../../rules/list-settings.js";
import { Refused } from "../../rules/messages.js";
import { checkDistinct, cleanName, fold } from "../../rules/names.js";
import { findSetting, settingsOf } from "../../rules/settings.js";
import { stripped } from "../../rules/words.js";
import { lastValues } from "./fields.js";
import { ownRuleForm } from "./own-rules.js";

/** @typedef {import("../../rules/house-rules.js").Changes} Changes */
/** @typedef {[string, string]} Pair */

export const TEAMS = "ABCDEFGHIJ";
export const maxPeople = () => 2 * limits().maxPlayers;
// The rule line states these, and `reset` leaves them alone.
export const MAIN_RULES = ["scoringMode", "targetScore", "edition", "format"];
const PACKED = "_"; // starts a field of rules that is in base64

/** Who is at the table so far. */
export class Table {
  /**
   * @param {Pair[]} seated Each name with its team.
   * @param {string} typed Still in the box.
   * @param {boolean} inTeams
   */
  constructor(seated, typed, inTeams) {
    this.seated = seated;
    this.typed = typed;
    this.inTeams = inTeams;
  }

  get names() {
    return this.seated.map(([name]) => name);
  }

  seatTyped() {
    if (stripped(this.typed)) this.#seat(cleanName(this.typed));
    this.typed = "";
  }

  /** @param {string} name */
  toggle(name) {
    const others = this.seated.filter(([each]) => fold(each) !== fold(name));
    if (others.length === this.seated.length) this.#seat(cleanName(name));
    else this.seated = others;
  }

  /** @param {string} name */
  #seat(name) {
    checkDistinct([...this.names, name]);
    this.seated.push([name, TEAMS[this.seated.length % 2]]);
  }

  columns() {
    const most = { players: limits().maxPlayers, people: maxPeople() };
    if (this.seated.length > most.people) throw new Refused("new_match_too_many", most);
    /** @type {Map<string | number, string[]>} */
    const columns = new Map();
    for (const [index, [name, team]] of this.seated.entries()) {
      const column = (this.inTeams && team) || index;
      columns.set(column, [...(columns.get(column) ?? []), cleanName(name)]);
    }
    return [...columns.values()];
  }

  asFields() {
    /** @type {Pair[]} */
    const fields = [];
    for (const [name, team] of this.seated) fields.push(["player", name], ["team", team]);
    if (this.inTeams) fields.push(["in_teams", "on"]);
    return fields;
  }
}

/**
 * An address spells a letter outside ASCII with up to 12, which would make ten rules too long for it.
 * @param {HouseRules} rules
 */
export function rulesField(rules) {
  const text = JSON.stringify(rules.chosen);
  const bytes = new TextEncoder().encode(text);
  if (bytes.length === text.length) return text;
  const packed = btoa(String.fromCharCode(...bytes));
  return PACKED + packed.replaceAll("+", "-").replaceAll("/", "_");
}

/** @param {string} text */
function unpacked(text) {
  const bytes = atob(text.slice(1).replaceAll("-", "+").replaceAll("_", "/"));
  return new TextDecoder("utf-8", { fatal: true }).decode(Uint8Array.from(bytes, (byte) => byte.charCodeAt(0)));
}

/** @param {string} text */
function readRules(text) {
  let chosen;
  try {
    chosen = JSON.parse(text.startsWith(PACKED) ? unpacked(text) : text);
  } catch {
    chosen = null;
  }
  if (!chosen || typeof chosen !== "object" || Array.isArray(chosen)) throw new Refused("new_match_rules_unreadable");
  return HouseRules.checked(chosen).changed({ rescoreHands: null });
}

/** @type {(keys: string[]) => Changes} */
const unset = (keys) => Object.fromEntries(keys.map((key) => [key, null]));

/** `rules` holds the choices so far, in place of `usual`. A field named after a setting changes it. */
export class NewMatchForm {
  /** @type {unknown} */
  #unreadable = null;

  /**
   * @param {URLSearchParams} data
   * @param {HouseRules} usual
   */
  constructor(data, usual) {
    this.data = data;
    this.sent = lastValues(data);
    this.usual = usual;
    const declared = Object.values(editions()).map(settingsOf);
    this.settings = Object.keys(this.sent).filter(
      (key) => key !== "rescoreHands" && declared.some((all) => key in all),
    );
    /** Without this request's changes, which may be refused. */
    this.rulesBefore = usual;
    try {
      if (this.sent.rules) this.rulesBefore = readRules(this.sent.rules);
    } catch (refusal) {
      this.#unreadable = refusal;
    }
    this.own = ownRuleForm(data, this.rulesBefore);
  }

  /**
   * The form for a card or a rule of the table's own, while it is open.
   * @param {Refused | null} refusal
   */
  editor(refusal) {
    return this.own?.editor(refusal) ?? null;
  }

  /** As it was sent, whatever else is wrong: names are checked as they are seated, and at the start. */
  table() {
    const teams = this.data.getAll("team");
    /** @type {Pair[]} */
    const seated = this.data.getAll("player").map((name, index) => [name, teams[index] ?? ""]);
    return new Table(seated, this.sent.name ?? "", "in_teams" in this.sent);
  }

  /** A choice left as it was offered is not the table's own, so another edition may still move it. */
  chosenRules() {
    if (this.#unreadable) throw this.#unreadable;
    const before = this.rulesBefore;
    /** @type {Changes} */
    const changes = {};
    for (const key of this.settings) {
      const picked = this.sent[key] ? findSetting(key).parse(this.sent[key]) : null;
      if (key === "targetScore" || !MAIN_RULES.includes(key) || picked !== before.get(key)) changes[key] = picked;
    }
    if (this.own?.writes) Object.assign(changes, this.own.changes());
    // What the table has typed would be lost for good, so only its own Remove takes it away.
    const resettable = Object.keys(before.chosen).filter((key) => !MAIN_RULES.includes(key) && !listSettings()[key]);
    const rules = before.changed({ ...unset("reset" in this.sent ? resettable : []), ...reconciled(before, changes) });
    // Only what was just tapped: a house rule must outlast a look at a box that prints it.
    return rules.changed(unset(Object.keys(asTheBox(rules)).filter((key) => key in changes)));
  }

  startingRules() {
    const rules = this.chosenRules();
    return rules.changed(asTheBox(rules));
  }
}
