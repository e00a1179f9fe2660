// @ts-check
// Stopping a match before its rules do.
import { Refused } from "../../rules/messages.js";
import { event } from "../events.js";
import { Command } from "./command.js";

export class EndNow extends Command {
  /** @type {Command["decide"]} */
  decide(_match, scored) {
    if (scored.over) return null;
    if (!scored.sheet.deals.length) throw new Refused("nobody_to_crown");
    return { patch: { match: { ended_early: true } }, event: event("ended_early") };
  }

  get record() {
    return { do: "EndNow" };
  }
}

export class Abandon extends Command {
  /** @type {Command["decide"]} */
  decide(_match, scored) {
    return scored.sheet.abandoned ? null : { patch: { match: { abandoned: true } }, event: event("abandoned") };
  }

  get record() {
    return { do: "Abandon" };
  }
}
