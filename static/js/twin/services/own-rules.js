// @ts-check
// Changing one of a table's own cards or rules, in the list as it then is.
import { withCard, withLine } from "../../rules/own-edits.js";
import { Command } from "./command.js";
import { ChangeRules } from "./house-rules.js";

export class SetOwnCard extends Command {
  /**
   * @param {string} token
   * @param {string} key
   * @param {import("../../rules/own-edits.js").CardFields | null} card Null removes it.
   * @param {import("./questions.js").Answers | null} [answers] A lower price may bring someone back into a Knockout.
   */
  constructor(token, key, card, answers = null) {
    super(token);
    this.key = key;
    this.card = card;
    this.answers = answers;
  }

  /** @type {Command["decide"]} */
  decide(match, scored) {
    const asked = withCard(scored.sheet.rules, this.key, this.card);
    return new ChangeRules(this.token, asked, this.answers).decide(match, scored);
  }

  get record() {
    return { do: "SetOwnCard", key: this.key, card: this.card, answers: this.answers?.toJSON() ?? null };
  }
}

export class SetOwnLine extends Command {
  /**
   * @param {string} token
   * @param {string} old Empty to add one.
   * @param {string} typed Empty to remove it.
   */
  constructor(token, old, typed) {
    super(token);
    this.old = old;
    this.new = typed;
  }

  /** @type {Command["decide"]} */
  decide(match, scored) {
    return new ChangeRules(this.token, withLine(scored.sheet.rules, this.old, this.new)).decide(match, scored);
  }

  get record() {
    return { do: "SetOwnLine", old: this.old, new: this.new };
  }
}
