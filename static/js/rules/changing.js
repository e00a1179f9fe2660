// @ts-check
// What else must follow when a table changes its rules.

import { checkSheet } from "./checks.js";
import { limits } from "./declared.js";
import { editions } from "./editions.js";
import { Refused } from "./messages.js";
import { Ending, replay } from "./replay.js";
import { Format, findSetting, Method } from "./settings.js";

/**
 * @typedef {import("./house-rules.js").Changes} Changes
 * @typedef {import("./house-rules.js").HouseRules} HouseRules
 * @typedef {import("./sheet.js").Sheet} Sheet
 */

/**
 * The asked changes, with format and method kept in step: Knockout needs own hands.
 * @param {HouseRules} rules @param {Changes} asked @returns {Changes}
 */
export function reconciled(rules, asked) {
  if (asked.format === Format.KNOCKOUT) return { ...asked, scoringMode: Method.OWN_HAND };
  const endsKnockout = asked.scoringMode === Method.WINNER_COLLECTS && rules.format === Format.KNOCKOUT;
  return endsKnockout && !("format" in asked) ? { ...asked, format: Format.MATCH } : { ...asked };
}

/**
 * Unsets what is chosen but equals the edition's default, so that another edition brings its own.
 * @param {HouseRules} rules @returns {Changes}
 */
export function asTheBox(rules) {
  const unset = Object.entries(rules.chosen).filter(
    ([key, value]) =>
      key in rules.settings &&
      value === rules.settings[key].default &&
      Object.values(editions()).some((edition) => findSetting(key, edition).default !== value),
  );
  return Object.fromEntries(unset.map(([key]) => [key, null]));
}

/**
 * A new edition in mid-match must not move the finishing line.
 * @param {Sheet} sheet @param {Changes} changes @returns {Changes}
 */
export function keptTarget(sheet, changes) {
  const targetScore = sheet.rules.get("targetScore");
  const moved = !changes.targetScore && sheet.rules.changed(changes).get("targetScore") !== targetScore;
  return sheet.deals.length && moved ? { targetScore } : {};
}

/**
 * The same deals under changed rules. Rules that lack a card in them are refused.
 * @param {Sheet} sheet @param {Changes} changes
 */
export function under(sheet, changes) {
  const changed = sheet.with({ rules: sheet.rules.changed(changes) });
  for (const { key, name } of sheet.rules.ownCards) {
    const number = key in changed.rules.cards ? 0 : sheet.deals.findIndex((deal) => deal.cards.has(key)) + 1;
    if (number) throw new Refused("card_kept", { card: name, number });
  }
  if (changed.rules.edition.key !== sheet.rules.edition.key) {
    try {
      checkSheet(changed);
    } catch (refusal) {
      throw refusal instanceof Refused ? new Refused("edition_kept", { reason: refusal.message }) : refusal;
    }
  }
  return changed;
}

/** The settings that let a finished match go on, with every deal on its sheet counted. @param {Sheet} sheet */
export function lift(sheet) {
  /** @type {Changes} */
  const changes = {};
  const step = limits().playOnStep;
  for (;;) {
    const lifted = under(sheet.with({ endedEarly: false }), changes);
    const outcome = replay(lifted);
    if (!outcome.finished) return changes;
    const higher = (Math.floor(Math.max(...outcome.totals.values()) / step) + 1) * step;
    if (outcome.ending === Ending.DEAL_LIMIT) changes.roundLimit = 0;
    else if (outcome.ending === Ending.WENT_OUT) changes.format = Format.MATCH;
    else if (lifted.rules.settings.targetScore.allowed.includes(higher)) changes.targetScore = higher;
    else {
      delete changes.targetScore;
      changes.format = Format.OPEN_ENDED;
    }
  }
}

/**
 * The table's own rules: without what was lifted to play on, or chosen to read old deals.
 * @param {HouseRules} rules @param {Changes} lifted
 */
export function forNextMatch(rules, lifted) {
  /** @type {Changes} */
  const changes = { ...lifted, rescoreHands: null };
  if (changes.format === Format.KNOCKOUT && !rules.lowestWins) changes.format = null;
  const own = rules.changed(changes);
  return own.changed(asTheBox(own));
}
