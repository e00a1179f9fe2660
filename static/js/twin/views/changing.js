// @ts-check
// Carrying out what a button on the match page asks for, and queueing it for the server.
import { Refused } from "../../rules/messages.js";
import { readTold, TOLD_FIELDS, winnersField } from "../forms/told.js";
import { ascending } from "../lists.js";
import { inALine } from "../presenters/standings.js";
import { Conflict } from "../services/conflicts.js";
import { AskWinner } from "../services/foretelling.js";
import { perform } from "../services/writing.js";
import { CLOSED, done, show } from "./board.js";

/** @typedef {import("../http.js").Request} Request */
/** @typedef {import("../http.js").Response} Response */
/** @typedef {import("../http.js").Visit} Visit */
/** @typedef {import("../services/command.js").Command} Command */

/** @param {Refused} refusal */
export const statusOf = (refusal) => (refusal instanceof Conflict ? 409 : 422);

/**
 * Refused if that would crown someone whom the page did not name. What changes nothing is not queued.
 * @type {(request: Request, visit: Visit, ...commands: Command[]) => void}
 */
export function carryOut(request, { match }, ...commands) {
  const fresh = commands.filter(({ token }) => !match.changeBy(token));
  perform(match, commands, { told: readTold(request.fields), now: request.phone.now() });
  for (const command of fresh) queue(request, match, command);
}

/** @type {(request: Request, match: import("../match.js").Match, carriedOut: Command) => void} */
export function queue(request, match, { token, record }) {
  if (!record || !match.changeBy(token)) return;
  request.queued.push({ match: match.uid, key: token, command: record, winners: ascending(match.scored.winnerIds) });
}

/**
 * For a button with no input to keep: a refusal is told under the standings.
 * @type {(request: Request, visit: Visit, command: Command, panel?: string) => Response}
 */
export function attempt(request, visit, command, panel = CLOSED) {
  try {
    return askingFirst(request, visit, command) ?? done(request, visit, panel);
  } catch (refusal) {
    if (!(refusal instanceof Refused)) throw refusal;
    return show(request, visit, panel, statusOf(refusal), { problem: refusal });
  }
}

/**
 * Makes the change, or gives the panel that says who would win by it.
 * @type {(request: Request, visit: Visit, command: Command) => Response | null}
 */
export function askingFirst(request, visit, command) {
  try {
    carryOut(request, visit, command);
    return null;
  } catch (ask) {
    if (!(ask instanceof AskWinner)) throw ask;
    const names = [...new Set(request.fields.keys())].filter(
      (name) => !["csrfmiddlewaretoken", ...TOLD_FIELDS].includes(name),
    );
    return show(request, visit, "winner", 200, {
      question: ask,
      standings: inALine(ask.after, 12),
      winners: winnersField(ask.after.outcome.winners),
      carried: names.flatMap((name) => request.fields.getAll(name).map((value) => [name, value])),
      action: request.path,
    });
  }
}
