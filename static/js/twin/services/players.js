// @ts-check
// People going, coming back and moving round the table. columns.js has joining and renaming.
import { missedDeals, standIn } from "../../rules/absences.js";
import { without } from "../../rules/collections.js";
import { Refused } from "../../rules/messages.js";
import { isHere } from "../../rules/seating.js";
import { event } from "../events.js";
import { Command } from "./command.js";
import { Answers, AskPeople } from "./questions.js";

/**
 * @param {number} seatId
 * @param {import("../events.js").Event} what
 * @param {Partial<import("../copies.js").Player>} fields
 * @returns {import("./command.js").Edit}
 */
export const playerEdit = (seatId, what, fields) => ({ patch: { players: { [seatId]: fields } }, event: what });

export class AboutSeat extends Command {
  /**
   * @param {string} token
   * @param {number} seatId
   */
  constructor(token, seatId) {
    super(token);
    this.seatId = seatId;
  }

  /** @param {import("../../rules/scored.js").Scored} scored */
  seat(scored) {
    const seat = scored.sheet.seats.find(({ id }) => id === this.seatId);
    if (!seat) throw new Refused("no_such_player");
    return seat;
  }
}

export class SetLeft extends AboutSeat {
  /**
   * @param {string} token
   * @param {number} seatId
   * @param {boolean} left
   * @param {import("./questions.js").Hands | null} [hands] What someone who comes back held meanwhile.
   */
  constructor(token, seatId, left, hands = null) {
    super(token, seatId);
    this.left = left;
    this.hands = hands;
  }

  /** @type {Command["decide"]} */
  decide(_match, scored) {
    const [seat, left, sheet] = [this.seat(scored), this.left, scored.sheet];
    const { id, name } = seat;
    // Their place in this match is settled.
    if (scored.over || (left && seat.left)) {
      if (isHere(seat) !== left) return null;
      return playerEdit(id, event(left ? "left_next_match" : "back_for_next_match", { name }), { plays_next: !left });
    }
    if (seat.left === left) return null;
    if (left) return playerEdit(id, event("left", { name }), { left: true, sitting_out: false, plays_next: null });
    // Nobody gains by being away, so a hand that was not given is the average of the others.
    const missed = missedDeals(sheet, scored.outcome, seat);
    const held = { ...Object.fromEntries(missed.map((row) => [row.deal.key, standIn(row, sheet)])), ...this.hands };
    const question = new AskPeople(sheet, new Map(), new Map([[seat, missed]]));
    const [patch, parts] = question.answered(new Answers(new Map(), new Map([[id, held]])));
    return { patch, event: event("came_back", { name, parts }) };
  }

  get record() {
    return { do: "SetLeft", seat_id: this.seatId, left: this.left, hands: this.hands };
  }
}

export class SetSittingOut extends AboutSeat {
  /**
   * @param {string} token
   * @param {number} seatId
   * @param {boolean} sittingOut
   */
  constructor(token, seatId, sittingOut) {
    super(token, seatId);
    this.sittingOut = sittingOut;
  }

  /** @type {Command["decide"]} */
  decide(_match, scored) {
    const { id, name, sittingOut } = this.seat(scored);
    const sits = this.sittingOut;
    if (sittingOut === sits) return null;
    if (sits && without(scored.dealtInNext, [id]).size < 2) throw new Refused("needed_to_play", { name });
    return playerEdit(id, event(sits ? "sits_out" : "plays_again", { name }), { sitting_out: sits });
  }

  get record() {
    return { do: "SetSittingOut", seat_id: this.seatId, sitting_out: this.sittingOut };
  }
}

export class SetDealer extends AboutSeat {
  /** @type {Command["decide"]} */
  decide(_match, scored) {
    const { id, name } = this.seat(scored);
    if (scored.nextDealer === id) return null;
    if (!scored.dealtInNext.has(id)) throw new Refused("cannot_deal", { name });
    return { patch: { match: { dealer_id: id } }, event: event("dealer_chosen", { name }) };
  }

  get record() {
    return { do: "SetDealer", seat_id: this.seatId };
  }
}

export class MoveSeat extends AboutSeat {
  /**
   * @param {string} token
   * @param {number} seatId
   * @param {number} step How many seats along.
   */
  constructor(token, seatId, step) {
    super(token, seatId);
    this.step = step;
  }

  /** @type {Command["decide"]} */
  decide(match, scored) {
    const seat = this.seat(scored);
    const place = scored.sheet.seats.indexOf(seat) + this.step;
    if (place < 0 || place >= scored.sheet.seats.length) return null;
    const seats = scored.sheet.seats.filter((each) => each !== seat);
    seats.splice(place, 0, seat);
    const stored = new Map(match.players.map((player) => [player.id, player.seat]));
    const moved = seats.flatMap(({ id }, index) => (stored.get(id) === index ? [] : [[id, { seat: index }]]));
    const order = seats.map((each) => each.name);
    return { patch: { players: Object.fromEntries(moved) }, event: event("seats_moved", { order }) };
  }

  get record() {
    return { do: "MoveSeat", seat_id: this.seatId, step: this.step };
  }
}
