// @ts-check
// The panel that gives, corrects and removes penalties and bonuses.
import { Refused } from "../../rules/messages.js";
import { AdjustmentForm } from "../forms/adjustment.js";
import { matchView, Role } from "../http.js";
import { effectOf, fieldsOf, ifNoneWouldCount, newestKeys, openingFields, panelOf } from "../presenters/adjustment.js";
import { findAdjustment, RemoveAdjustment } from "../services/adjustments.js";
import { Conflict } from "../services/conflicts.js";
import { adjustmentMark } from "../services/marks.js";
import { CLOSED, done, show } from "./board.js";
import { askingFirst, statusOf } from "./changing.js";

/** @typedef {import("../http.js").Request} Request */
/** @typedef {import("../http.js").Response} Response */
/** @typedef {import("../http.js").Visit} Visit */

/**
 * Without a key, it is a new one. A GET with the form's fields shows what they would do.
 * @type {(request: Request, visit: Visit, key?: string) => Response}
 */
function adjustment(request, visit, key = "") {
  if (request.method === "POST") return save(request, visit, key);
  const { sheet } = visit.match.scored;
  if (request.query.has("kind")) {
    const form = new AdjustmentForm(request.query);
    return panel(request, visit, key, form.typed, form.seen, form.known);
  }
  if (!key) return panel(request, visit, key, openingFields(sheet));
  const stored = findAdjustment(sheet, key);
  if (stored) return panel(request, visit, key, fieldsOf(stored));
  return show(request, visit, CLOSED, 409, { problem: new Refused("adjustment_gone") });
}

/**
 * What was typed stays on screen if it is refused.
 * @type {(request: Request, visit: Visit, key: string) => Response}
 */
function save(request, visit, key) {
  const [form, token] = [new AdjustmentForm(request.fields), request.phone.newKey()];
  try {
    const command =
      key && request.fields.get("do") === "remove"
        ? new RemoveAdjustment(token, key, form.seen)
        : form.adjusting(token, key || form.newKey(request.fields.get("token") || token, visit.match.scored.sheet));
    return askingFirst(request, visit, command) ?? done(request, visit);
  } catch (refusal) {
    if (!(refusal instanceof Refused)) throw refusal;
    // Once the table has been told what another phone did, saving again goes through.
    const kind = refusal instanceof Conflict ? refusal.kind : "";
    const [seen, known] = [kind === "corrected" ? null : form.seen, kind === "twin" ? null : form.known];
    return panel(request, visit, key, form.typed, seen, known, refusal);
  }
}

/**
 * @param {Request} request
 * @param {Visit} visit
 * @param {string} key
 * @param {Record<string, string>} typed
 * @param {string | null} seen
 * @param {string | null} known
 * @param {Refused | null} refusal
 */
function panel(request, visit, key, typed, seen = null, known = null, refusal = null) {
  const { scored } = visit.match;
  let effect;
  try {
    const command = new AdjustmentForm(new URLSearchParams(typed)).adjusting("", key);
    effect = effectOf(command.checked(scored.sheet), scored);
  } catch (unfinished) {
    if (!(unfinished instanceof Refused)) throw unfinished;
    effect = key ? "" : ifNoneWouldCount(scored);
  }
  const mark = seen ?? adjustmentMark(findAdjustment(scored.sheet, key));
  const shown = { key, action: request.path, seen: mark, known: known ?? newestKeys(scored.sheet), effect, refusal };
  return show(request, visit, "adjustment", refusal ? statusOf(refusal) : 200, { ...shown, ...panelOf(scored, typed) });
}

const view = matchView(Role.SCORER, ["GET", "POST"], adjustment);
export const views = { add_adjustment: view, adjustment: view };
