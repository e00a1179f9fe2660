// @ts-check
// A column's people and starting score, for someone who joins or is changed.
import { same } from "../../rules/collections.js";
import { Refused, say } from "../../rules/messages.js";
import { cleanName } from "../../rules/names.js";
import { stripped } from "../../rules/words.js";
import { ChangePlayer, Join } from "../services/columns.js";
import { lastValues } from "./fields.js";
import { wholeNumber } from "./numbers.js";

const MAX_TEAM = 20;

/** `name` repeats for a team. `was_name` and `was_start` hold what the panel showed at first. */
export class ColumnForm {
  /** @param {URLSearchParams} data */
  constructor(data) {
    const { starting_score: start = "", was_start: wasStart = "" } = lastValues(data);
    this.typed = { names: data.getAll("name"), start };
    this.was = { wasNames: data.getAll("was_name"), wasStart };
  }

  checked() {
    const typed = this.typed.names.filter(stripped);
    const names = (typed.length ? typed : [""]).map((name) => cleanName(name));
    if (names.length > MAX_TEAM) throw new Refused("big_team", { most: MAX_TEAM });
    return { names, start: wholeNumber(this.typed.start, say("starting_score")) };
  }

  /** @type {(token: string, newSeatId: () => number) => Join} */
  joining(token, newSeatId) {
    const { names, start } = this.checked();
    return new Join(token, names, start, newSeatId());
  }

  /**
   * Only what was changed here, since another phone may have changed the rest.
   * @type {(token: string, seatId: number) => ChangePlayer}
   */
  changing(token, seatId) {
    const { names, start } = this.checked();
    const { wasNames, wasStart } = this.was;
    return new ChangePlayer(
      token,
      seatId,
      same(names, wasNames) ? null : names,
      `${start}` === wasStart ? null : start,
    );
  }
}
