// @ts-check
// A table's own cards and rules in words: what changed, and how it is undone.
import { joined, say } from "../../rules/messages.js";
import { isolated } from "./names.js";

/**
 * @typedef {import("../../rules/list-settings.js").OwnCard} OwnCard
 * @typedef {[line: string, undo: string]} Step A line of the log, and what completes "Undo ...".
 */

/** @type {[keyof OwnCard, string][]} */
const CARD_CHANGED = [
  ["name", "log_own_card_name"],
  ["points", "log_own_card_points"],
  ["copies", "log_own_card_copies"],
];

/** @type {Record<string, (old: any[], now: any[]) => Step[]>} */
const STEPS = { customCards: cardSteps, tableRules: lineSteps };

/**
 * One for each card or rule that differs between two values of the setting `key`.
 * @type {(key: string, old: unknown[], now: unknown[]) => Step[]}
 */
export const ownSteps = (key, old, now) => STEPS[key](old, now);

/**
 * For an event whose changed settings come to one card or one rule.
 * @param {{ key: string, old: any, new: any }[]} changes
 */
export function ownUndo([change, ...others]) {
  if (!change || others.length || !(change.key in STEPS)) return null;
  const steps = ownSteps(change.key, change.old, change.new);
  return steps.length === 1 ? steps[0][1] : null;
}

/** @type {(old: OwnCard[], now: OwnCard[]) => Step[]} */
function cardSteps(old, now) {
  const [before, after] = [old, now].map(
    (cards) => new Map(cards.map((card) => [card.key, { ...card, name: isolated(card.name) }])),
  );
  /** @type {Step[]} */
  const steps = [];
  for (const [key, card] of before) {
    if (!after.has(key)) steps.push([say("log_own_card_removed", card), say("undo_own_card_removed", card)]);
  }
  for (const [key, card] of after) {
    const was = before.get(key);
    if (!was) {
      steps.push([say("log_own_card_added", card), say("undo_own_card_added", card)]);
      continue;
    }
    const changed = CARD_CHANGED.filter(([field]) => card[field] !== was[field]);
    const lines = changed.map(([field, code]) => say(code, { ...card, old: was[field] }));
    if (lines.length) steps.push([joined(lines), say("undo_own_card_changed", card)]);
  }
  return steps;
}

/** @type {(old: string[], now: string[]) => Step[]} */
function lineSteps(old, now) {
  const gone = old.filter((text) => !now.includes(text)).map(isolated);
  const come = now.filter((text) => !old.includes(text)).map(isolated);
  if (gone.length === 1 && come.length === 1) {
    return [[say("log_own_line_changed", { text: come[0], old: gone[0] }), say("undo_own_line_changed")]];
  }
  /** @type {(texts: string[], line: string, undo: string) => Step[]} */
  const each = (texts, line, undo) => texts.map((text) => [say(line, { text }), say(undo)]);
  return [
    ...each(gone, "log_own_line_removed", "undo_own_line_removed"),
    ...each(come, "log_own_line_added", "undo_own_line_added"),
  ];
}

/**
 * Such as "2 cards of our own".
 * @param {import("../../rules/house-rules.js").HouseRules} rules
 */
export const ownInBrief = ({ ownCards, tableRules }) => [
  ...(ownCards.length ? [say("own_cards_in_brief", { count: ownCards.length })] : []),
  ...(tableRules.length ? [say("own_lines_in_brief", { count: tableRules.length })] : []),
];
