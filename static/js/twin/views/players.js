// @ts-check
// The panels for people who come, go and move.
import { Refused } from "../../rules/messages.js";
import { fairStart, isHere } from "../../rules/seating.js";
import { ColumnForm } from "../forms/column.js";
import { lastValues } from "../forms/fields.js";
import { readHands } from "../forms/house-rules.js";
import { inNameOrder } from "../household.js";
import { matchView, NotFound, Role } from "../http.js";
import { missedHands } from "../presenters/questions.js";
import { MoveSeat, SetDealer, SetLeft, SetSittingOut } from "../services/players.js";
import { CLOSED, done, show } from "./board.js";
import { askingFirst, attempt, statusOf } from "./changing.js";

/** @typedef {import("../http.js").Request} Request */
/** @typedef {import("../http.js").Response} Response */
/** @typedef {import("../http.js").Visit} Visit */
/** @typedef {import("../services/command.js").Command} Command */

/** @type {Map<string, (token: string, seat: number) => [Command, string]>} Each one's command, and the panel that follows. */
const BUTTONS = new Map();
BUTTONS.set("leave", (token, seat) => [new SetLeft(token, seat, true), CLOSED]);
BUTTONS.set("sit", (token, seat) => [new SetSittingOut(token, seat, true), CLOSED]);
BUTTONS.set("play", (token, seat) => [new SetSittingOut(token, seat, false), CLOSED]);
BUTTONS.set("deal", (token, seat) => [new SetDealer(token, seat), CLOSED]);
BUTTONS.set("up", (token, seat) => [new MoveSeat(token, seat, -1), "players"]);
BUTTONS.set("down", (token, seat) => [new MoveSeat(token, seat, 1), "players"]);

/**
 * What was typed stays on screen if it is refused.
 * @type {(request: Request, visit: Visit, panel: string, read: (form: ColumnForm) => Command, context: object) => Response}
 */
function saveColumn(request, visit, panel, read, context) {
  const form = new ColumnForm(request.fields);
  try {
    return askingFirst(request, visit, read(form)) ?? done(request, visit);
  } catch (refusal) {
    if (!(refusal instanceof Refused)) throw refusal;
    return show(request, visit, panel, statusOf(refusal), { ...context, ...form.typed, ...form.was, refusal });
  }
}

/** @type {(request: Request, visit: Visit) => Response} */
function join(request, visit) {
  const { phone } = request;
  const { household, members, scored } = visit.match;
  const columns = [...members.values()];
  const seated = new Set(columns.flat().map((name) => household?.present(name)));
  const known = inNameOrder(household?.people.filter((person) => !person.hidden && !seated.has(person)) ?? []);
  const shown = { known, noStart: scored.over };
  if (request.method === "POST") {
    return saveColumn(request, visit, "join", (form) => form.joining(phone.newKey(), () => phone.newSeatId()), shown);
  }
  const team = Math.min(...columns.map((names) => names.length || 1));
  const start = fairStart(scored.sheet, scored.outcome);
  return show(request, visit, "join", 200, { ...shown, names: Array(team).fill(""), start });
}

/** @type {(request: Request, visit: Visit, seatId: string) => Response} */
function player(request, visit, seatId) {
  const { scored, members } = visit.match;
  const seat = scored.sheet.seats.find(({ id }) => id === Number(seatId));
  if (!seat) throw new NotFound();
  const [names, start, here] = [members.get(seat.id), seat.startingScore, isHere(seat)];
  const shown = {
    seat,
    missed: seat.left && !scored.over ? missedHands(seat, scored, request.fields) : [],
    canReturn: scored.over ? !here : seat.left,
    canLeave: here || !(scored.over || seat.left),
  };
  const stored = { ...shown, names, start, wasNames: names, wasStart: start };
  if (request.method === "GET") return show(request, visit, "player", 200, stored);
  const [token, pressed] = [request.phone.newKey(), lastValues(request.fields).do];
  if (pressed === "return") {
    try {
      return attempt(request, visit, new SetLeft(token, seat.id, false, readHands(request.fields, seat)));
    } catch (handRefusal) {
      if (!(handRefusal instanceof Refused)) throw handRefusal;
      return show(request, visit, "player", 422, { ...stored, handRefusal });
    }
  }
  const button = BUTTONS.get(pressed);
  if (button) return attempt(request, visit, ...button(token, seat.id));
  return saveColumn(request, visit, "player", (form) => form.changing(token, seat.id), shown);
}

export const views = {
  players: matchView(Role.SCORER, ["GET"], (request, visit) => show(request, visit, "players")),
  add_player: matchView(Role.SCORER, ["GET", "POST"], join),
  player: matchView(Role.SCORER, ["GET", "POST"], player),
};
