// @ts-check
// Deals as the pad sends them. A refusal goes back as JSON, since the pad keeps its own input.
import { Refused } from "../../rules/messages.js";
import { lastValues } from "../forms/fields.js";
import { correction, dealCommands } from "../forms/pad.js";
import { matchView, NotFound, Role } from "../http.js";
import { dealState, refusalState } from "../presenters/pad.js";
import { RemoveDeal } from "../services/corrections.js";
import { done } from "./board.js";
import { attempt, carryOut, statusOf } from "./changing.js";

/** @typedef {import("../http.js").Request} Request */
/** @typedef {import("../http.js").Response} Response */
/** @typedef {import("../http.js").Visit} Visit */

/** @type {(request: Request, visit: Visit, key: string, read: () => import("../services/command.js").Command[]) => Response} */
function answer(request, visit, key, read) {
  try {
    carryOut(request, visit, ...read());
  } catch (refusal) {
    if (!(refusal instanceof Refused)) throw refusal;
    return { status: statusOf(refusal), json: refusalState(refusal, visit.match, visit.match.scored, key) };
  }
  return done(request, visit, "");
}

/**
 * It queues nothing, as the pad has stored the deal's record already.
 * @type {(request: Request, visit: Visit) => Response}
 */
function add(request, visit) {
  const read = () => dealCommands(request.fields, visit.match.scored);
  return answer({ ...request, queued: [] }, visit, request.fields.get("token") ?? "", read);
}

/**
 * The deal as JSON, and its correction from the pad. The plain form needs the server.
 * @type {(request: Request, visit: Visit, key: string) => Response | null}
 */
function correct(request, visit, key) {
  const { scored, deals } = visit.match;
  const stored = deals.get(key);
  if (!stored) throw new NotFound();
  if (!request.htmx) return null;
  if (request.method === "POST") {
    return answer(request, visit, key, () => [correction(request.fields, scored, request.phone.newKey(), stored)]);
  }
  const row = scored.row(key);
  if (!row) throw new Refused("just_removed");
  return { status: 200, json: dealState(row) };
}

/** @type {(request: Request, visit: Visit, key: string) => Response} */
function remove(request, visit, key) {
  if (!visit.match.deals.has(key)) throw new NotFound();
  const command = new RemoveDeal(request.phone.newKey(), key, lastValues(request.fields).seen);
  return request.htmx ? answer(request, visit, key, () => [command]) : attempt(request, visit, command);
}

export const views = {
  add_deal: matchView(Role.SCORER, ["POST"], add),
  correct_deal: matchView(Role.SCORER, ["GET", "POST"], correct),
  remove_deal: matchView(Role.SCORER, ["POST"], remove),
};
