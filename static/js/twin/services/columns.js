// @ts-check
// Who has a column on the sheet, and what they start on: the first half of scoresheet/services/players.py.
import { checkSeats, checkStart } from "../../rules/checks.js";
import { same } from "../../rules/collections.js";
import { checkDistinct, teamName } from "../../rules/names.js";
import { Format } from "../../rules/settings.js";
import { Seat } from "../../rules/sheet.js";
import { event } from "../events.js";
import { Command } from "./command.js";
import { AboutSeat, playerEdit } from "./players.js";

/** @typedef {import("../copies.js").Player} Player */

/** @type {(id: number, seat: number) => Player} A column with nobody behind it yet. */
export const emptyColumn = (id, seat) => ({
  id,
  name: "",
  seat,
  starting_score: 0,
  left: false,
  stayed_out: false,
  sitting_out: false,
  plays_next: null,
  members: [],
  face: null,
});

/** @type {(match: import("../match.js").Match, column: Seat, newNames: string[]) => void} */
function checkColumn({ seated, scored: { sheet } }, column, newNames) {
  checkDistinct(
    newNames,
    seated.flatMap(({ id, members }) => (id === column.id ? [] : members)),
  );
  checkSeats(sheet.with({ seats: [...sheet.seats.filter((seat) => seat.id !== column.id), column] }));
}

export class Join extends Command {
  /**
   * @param {string} token
   * @param {string[]} names
   * @param {number} startingScore
   * @param {number} seatId Provisional, until the server gives the real one.
   */
  constructor(token, names, startingScore, seatId) {
    super(token);
    this.names = names;
    this.startingScore = startingScore;
    this.seatId = seatId;
  }

  /** @type {Command["decide"]} */
  decide(match, { sheet, over }) {
    const { names, startingScore: start, seatId: id } = this;
    const name = teamName(names);
    checkColumn(match, new Seat({ id, name, startingScore: start }), names);
    checkStart(name, start, sheet.rules);
    const last = Math.max(...match.seated.map((player) => player.seat));
    match.players = [...match.players, { ...emptyColumn(id, last + 1), starting_score: start, voided: true }];
    let joined = event("joined_with_score", { name, start });
    if (over) joined = event("joined_next_match", { name });
    else if (sheet.rules.format === Format.ONE_AND_DONE) joined = event("joined", { name });
    return playerEdit(id, joined, { voided: false, members: names });
  }

  get record() {
    return { do: "Join", names: this.names, starting_score: this.startingScore, seat_id: this.seatId };
  }
}

/** Renames a column in this match, or changes its starting score. Null leaves that as it is. */
export class ChangePlayer extends AboutSeat {
  /**
   * @param {string} token
   * @param {number} seatId
   * @param {string[] | null} names
   * @param {number | null} startingScore
   */
  constructor(token, seatId, names, startingScore) {
    super(token, seatId);
    this.names = names;
    this.startingScore = startingScore;
  }

  /** @type {Command["decide"]} */
  decide(match, scored) {
    const seat = this.seat(scored);
    const names = !this.names || same(this.names, match.members.get(seat.id)) ? [] : this.names;
    const name = names.length ? teamName(names) : seat.name;
    const start = this.startingScore ?? seat.startingScore;
    /** @type {Partial<Player>} */
    const fields = {};
    const parts = [];
    if (names.length) {
      fields.members = names;
      parts.push(event("column_renamed", { old_name: seat.name, new_name: name }));
    }
    if (start !== seat.startingScore) {
      checkStart(name, start, scored.sheet.rules);
      fields.starting_score = start;
      parts.push(event("start_changed", { name, start, old_start: seat.startingScore }));
    }
    checkColumn(match, seat.with({ name, startingScore: start }), names);
    return parts.length ? playerEdit(seat.id, event("player_changed", { name, parts }), fields) : null;
  }

  get record() {
    return { do: "ChangePlayer", seat_id: this.seatId, names: this.names, starting_score: this.startingScore };
  }
}
