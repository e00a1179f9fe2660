// @ts-check
// The one way in which a match changes on the phone: commands in, and changes added to its history, once per token.
import { same } from "../../rules/collections.js";
import { Change, localId, tokenMark } from "../change.js";
import { ascending } from "../lists.js";
import { Conflict } from "./conflicts.js";
import { findNews } from "./news.js";
import { apply } from "./patches.js";
import { sha256 } from "./sha256.js";

export { Command } from "./command.js";

/** @typedef {import("../match.js").Match} Match */
/** @typedef {import("./command.js").Command} AnyCommand */

/**
 * Carries out all the commands in order, or throws and leaves the match and its household as they were.
 * @param {Match} match
 * @param {readonly AnyCommand[]} commands
 * @param {{ told?: import("./foretelling.js").Told, now: Date }} options
 * @returns {Change | null} The last one's change.
 */
export function perform(match, commands, { told, now }) {
  const { household } = match;
  const trial = Object.assign(match.clone(), { household: household?.clone() ?? null });
  let change = null;
  for (const command of commands) change = carryOut(trial, command, now);
  told?.check(match.revision, match.scored, trial.scored);
  Object.assign(match, trial, { household: household && Object.assign(household, trial.household) });
  return change;
}

/** @type {(match: Match, command: AnyCommand, now: Date) => Change | null} */
function carryOut(match, command, now) {
  const earlier = match.changeBy(command.token);
  if (earlier) return earlier;
  checkNotBinned(match);
  const before = match.scored;
  const edit = command.decide(match, before);
  if (!edit) return null;
  const undo = apply(match, edit.patch);
  const after = match.scored;
  const token = tokenMark(command.token);
  match.version += 1;
  match.revision = sha256(match.revision + token).slice(0, 16);
  const dethroned = same(before.winnerIds, after.winnerIds) ? [] : ascending(before.winnerIds);
  const event = { ...edit.event, news: findNews(before, after), dethroned };
  const { undoable, recordKey } = command;
  const made = { id: localId(token), token, at: Number(now), undoable, event, before: undo, after: edit.patch };
  match.changes = [...match.changes, new Change(made, recordKey)];
  return match.latest;
}

/** @param {Match} match */
export function checkNotBinned(match) {
  if (match.binnedAt) throw new Conflict("binned", "binned");
}
