// @ts-check
// Changing the rules of a match, at any time.
import { broughtBack, missedDeals } from "../../rules/absences.js";
import { asTheBox, keptTarget, lift, reconciled, under } from "../../rules/changing.js";
import { same } from "../../rules/collections.js";
import { replay } from "../../rules/replay.js";
import { fairStarts } from "../../rules/seating.js";
import { event } from "../events.js";
import { Command } from "./command.js";
import { Answers, AskPeople, AskReading } from "./questions.js";

/** @typedef {import("../copies.js").Settings} Settings */
/** @typedef {import("../../rules/house-rules.js").HouseRules} HouseRules */

export const METHOD = ["scoringMode", "rescoreHands"];

/** @type {(settings: Settings, keep: (key: string) => boolean) => Settings} */
const only = (settings, keep) => Object.fromEntries(Object.entries(settings).filter(([key]) => keep(key)));

export class ChangeRules extends Command {
  /**
   * @param {string} token
   * @param {Settings} asked Only these settings are touched, so two phones can change two of them at once.
   * @param {Answers | null} [answers]
   */
  constructor(token, asked, answers = null) {
    super(token);
    this.asked = asked;
    this.answers = answers;
  }

  /** @type {Command["decide"]} */
  decide(match, { sheet, outcome }) {
    const { rules } = sheet;
    const wanted = reconciled(rules, this.asked);
    const switching = "scoringMode" in wanted && wanted.scoringMode !== rules.method;
    if (switching && sheet.deals.length && !("rescoreHands" in wanted)) throw new AskReading(wanted);
    const newEdition = "edition" in wanted && wanted.edition !== rules.edition.key;
    let changes = only(wanted, (key) => newEdition || !same(wanted[key], rules.get(key)));
    if (!Object.keys(changes).length) return null;
    // After an earlier change of edition, such a value may be that edition's house rule, and must stay.
    if (newEdition && !match.editionChanged) changes = { ...asTheBox(rules), ...changes };
    const kept = "targetScore" in wanted ? {} : keptTarget(sheet, changes);
    changes = { ...changes, ...only(asTheBox(rules.changed(changes)), (key) => key in changes) };
    const changed = under(sheet, { ...changes, ...kept });

    const starts = switching ? fairStarts(changed) : new Map();
    const [patch, parts] = new AskPeople(changed, starts, broughtBack(outcome, changed)).answered(this.answers);
    patch.settings = { ...changes, ...kept };
    // What the table sets itself carries into the next match; a target that was only held still does not.
    const lifted = only(match.lifted, (key) => !(key in changes));
    for (const key of Object.keys(kept)) lifted[key] = null;
    if (!same(lifted, match.lifted)) patch.match = { lifted };
    const facts = ruleFacts(rules, changed.rules, changes, sheet.deals.length > 0);
    const told = { ...facts, asked: Object.keys(wanted), kept_target: kept.targetScore ?? null, parts };
    return { patch, event: event(switching ? "method_switched" : "rules_changed", told) };
  }

  /** @returns {import("./command.js").Sent} */
  get record() {
    return { do: "ChangeRules", asked: this.asked, answers: this.answers?.toJSON() ?? null };
  }
}

/** Lifts whatever ended the match. */
export class PlayOn extends Command {
  /**
   * @param {string} token
   * @param {Answers | null} [answers]
   * @param {{ ask?: boolean }} [how] Without asking, knocked-out players who missed deals stay out.
   */
  constructor(token, answers = null, { ask = true } = {}) {
    super(token);
    this.answers = answers;
    this.ask = ask;
  }

  /** @type {Command["decide"]} */
  decide(match, scored) {
    if (!scored.over) return null;
    // Whoever went home after the end has left the match that goes on.
    const gone = scored.sheet.seats.filter((seat) => seat.playsNext === false).map((seat) => seat.id);
    const seats = scored.sheet.seats.map((seat) => (gone.includes(seat.id) ? seat.with({ left: true }) : seat));
    const sheet = scored.sheet.with({ seats });
    const changes = lift(sheet);
    const changed = under(sheet, changes);
    const back = whoCouldReturn(scored, changed, gone);
    const allStayOut = new Answers(new Map(), new Map([...back.keys()].map((seat) => [seat.id, null])));
    const [patch, parts] = new AskPeople(changed, new Map(), back).answered(this.ask ? this.answers : allStayOut);
    for (const seat of gone) patch.players[seat] = { left: true };
    const were = Object.fromEntries(Object.keys(changes).map((key) => [key, sheet.rules.chosen[key] ?? null]));
    patch.settings = changes;
    patch.match = { lifted: { ...were, ...match.lifted }, ended_early: false, abandoned: false };
    const facts = ruleFacts(sheet.rules, changed.rules, changes, sheet.deals.length > 0);
    return { patch, event: event("played_on", { ...facts, parts }) };
  }

  get record() {
    return { do: "PlayOn", answers: this.answers?.toJSON() ?? null };
  }
}

/**
 * @param {import("../../rules/scored.js").Scored} scored
 * @param {import("../../rules/sheet.js").Sheet} changed
 * @param {number[]} gone
 */
function whoCouldReturn(scored, changed, gone) {
  // Whoever fell on the last deal missed nothing, and there is no playing on without them.
  const fallen = [...broughtBack(scored.outcome, changed)];
  const back = new Map(fallen.filter(([seat, missed]) => missed.length && !gone.includes(seat.id)));
  for (const seat of changed.seats) {
    if (seat.left && seat.playsNext) back.set(seat, missedDeals(changed, replay(changed), seat));
  }
  return back;
}

/** @type {(old: HouseRules, now: HouseRules, changes: Settings, hasDeals: boolean) => Record<string, unknown>} */
function ruleFacts(old, now, changes, hasDeals) {
  const reading = now.rescore ? "rescored" : "as_written";
  return {
    edition: now.edition.key,
    method: METHOD.some((key) => key in changes) ? now.method : null,
    reading: hasDeals ? reading : null,
    settings: Object.keys(changes)
      .filter((key) => !METHOD.includes(key) && !same(old.get(key), now.get(key)))
      .map((key) => ({ key, old: old.get(key), new: now.get(key), idle: now.idle.has(key) })),
  };
}
