// @ts-check
// The form for one of a table's own cards, or for one rule in its own words. forms/own_rules.py names its fields.
import { limits } from "../../rules/declared.js";
import { checkedRule, checkWithin } from "../../rules/list-settings.js";
import { Refused, say } from "../../rules/messages.js";
import { cleanLine, fold } from "../../rules/names.js";
import { keyForCard, withCard, withLine } from "../../rules/own-edits.js";
import { numberIn, stripped } from "../../rules/words.js";
import { SetOwnCard, SetOwnLine } from "../services/own-rules.js";
import { lastValues } from "./fields.js";

/**
 * @typedef {import("../../rules/house-rules.js").HouseRules} HouseRules
 * @typedef {import("../../rules/own-edits.js").CardFields} CardFields
 * @typedef {import("../services/questions.js").Answers} Answers
 * @typedef {{ field: string, was: string, typed: Record<string, string>, refusal: Refused | null }} Editor
 */

class OwnRuleForm {
  /**
   * @param {string} field
   * @param {Record<string, string>} sent
   * @param {HouseRules} rules
   * @param {Record<string, string>} stored What each field holds at first.
   */
  constructor(field, sent, rules, stored) {
    this.field = field;
    this.rules = rules;
    this.was = sent[field];
    this.action = sent.do ?? "";
    this.writes = ["save", "remove"].includes(this.action);
    this.typed = Object.fromEntries(Object.entries(stored).map(([name, text]) => [name, sent[name] ?? text]));
  }

  /**
   * Null once the form is done with.
   * @param {Refused | null} [refusal]
   * @returns {Editor | null}
   */
  editor(refusal = null) {
    return refusal || !this.action ? { field: this.field, was: this.was, typed: this.typed, refusal } : null;
  }
}

class OwnCardForm extends OwnRuleForm {
  /**
   * @param {Record<string, string>} sent
   * @param {HouseRules} rules
   */
  constructor(sent, rules) {
    const card = rules.ownCards.find(({ key }) => key === sent.own_card);
    super("own_card", sent, rules, {
      card_name: card?.name ?? "",
      card_points: `${card?.points ?? ""}`,
      card_copies: `${card?.copies ?? 4}`,
    });
  }

  changes() {
    return withCard(this.rules, ...this.#edit());
  }

  /**
   * @param {string} token
   * @param {Answers} answers
   */
  command(token, answers) {
    return new SetOwnCard(token, ...this.#edit(), answers);
  }

  /** @returns {[string, CardFields | null]} */
  #edit() {
    if (this.action === "remove") return [this.was, null];
    const { maxName, cardPoints, cardCopies } = limits();
    const name = cleanLine(this.typed.card_name, say("own_card_name"), maxName);
    const points = numberWithin(this.typed.card_points, say("own_card_price", { name }), cardPoints);
    const copies = numberWithin(this.typed.card_copies, say("own_card_copies", { name }), cardCopies);
    return [this.#key({ name, points, copies }), { name, points, copies }];
  }

  /**
   * No two keys of the pad share a name. Adding the very same card again is a repeat, and no fault.
   * @param {CardFields} card
   */
  #key({ name, points, copies }) {
    const namesakes = Object.values(this.rules.cards).filter((each) => fold(each.name) === fold(name));
    const [other] = namesakes;
    if (!other || namesakes.some(({ key }) => key === this.was)) return this.was || keyForCard(this.rules, name);
    const differs = other.points !== points || other.copies !== copies;
    if (this.was || differs) throw new Refused("own_card_name_taken", { name: other.name });
    return other.key;
  }
}

class OwnLineForm extends OwnRuleForm {
  /**
   * @param {Record<string, string>} sent
   * @param {HouseRules} rules
   */
  constructor(sent, rules) {
    super("own_line", sent, rules, { line_text: sent.own_line });
  }

  changes() {
    return withLine(this.rules, this.was, this.#new());
  }

  /** @param {string} token */
  command(token) {
    return new SetOwnLine(token, this.was, this.#new());
  }

  #new() {
    return this.action === "remove" ? "" : checkedRule(this.typed.line_text);
  }
}

/** @type {(typed: string, what: string, allowed: import("../../rules/settings.js").Range) => number} */
function numberWithin(typed, what, allowed) {
  const text = stripped(typed);
  if (!text) throw new Refused("blank_line", { what });
  checkWithin(numberIn(text) ?? text, what, allowed);
  return Number(numberIn(text));
}

/**
 * Null if the request is about neither.
 * @param {URLSearchParams} data
 * @param {HouseRules} rules
 */
export function ownRuleForm(data, rules) {
  const sent = lastValues(data);
  if ("own_card" in sent) return new OwnCardForm(sent, rules);
  return "own_line" in sent ? new OwnLineForm(sent, rules) : null;
}
