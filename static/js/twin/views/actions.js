// @ts-check
// Undo, ending a match, and going on to the next.
import { Refused } from "../../rules/messages.js";
import { gettext } from "../../text.js";
import { localId } from "../change.js";
import { lastValues } from "../forms/fields.js";
import { rowId } from "../forms/numbers.js";
import { matchView, Role, redirect } from "../http.js";
import { reverse } from "../routes.js";
import { currentMatch } from "../services/chains.js";
import { Abandon, EndNow } from "../services/ending.js";
import { nextToUndo, Undo } from "../services/undo.js";
import { CLOSED, show } from "./board.js";
import { attempt } from "./changing.js";
import { rematch, startAfresh } from "./starting.js";

/** @typedef {import("../http.js").Request} Request */
/** @typedef {import("../http.js").Response} Response */
/** @typedef {import("../http.js").Visit} Visit */

/** @type {(request: Request, visit: Visit) => Response} */
function undo(request, visit) {
  const [{ match }, who] = [visit, { asOwner: visit.isOwner }];
  const id = rowId(lastValues(request.fields).change ?? "");
  if (id === match.beyond?.id && nextToUndo(match, who) === match.beyond) {
    const problem = gettext("Undo cannot go further back with no signal.");
    return show(request, visit, "", 409, { problem });
  }
  // The button may have been drawn while its change still waited.
  const change = match.changes.find((each) => each.id === id || localId(each.token) === id) ?? { id, key: null };
  return attempt(request, visit, new Undo(request.phone.newKey(), change, who), "");
}

/** @type {(request: Request, visit: Visit) => Response | null} Only the server knows of a newer match that has no copy here. */
function current({ phone }, { match }) {
  const newest = currentMatch(match, phone.matches(), phone.now());
  return newest === match && match.hasRematch ? null : enter(newest);
}

/** @type {(request: Request, visit: Visit, start: typeof rematch) => Response} */
function goToNext(request, visit, start) {
  if (visit.match.canFollow) return enter(start(request, visit.match));
  return show(request, visit, CLOSED, 409, { problem: new Refused("ask_for_the_link") });
}

/** @param {import("../match.js").Match} match */
const enter = (match) => redirect(reverse("match", match.uid));

/** @type {(view: (request: Request, visit: Visit) => Response) => import("../http.js").View} */
const button = (view) => matchView(Role.SCORER, ["POST"], view);

export const views = {
  undo: button(undo),
  end: button((request, visit) => attempt(request, visit, new EndNow(request.phone.newKey()))),
  abandon: button((request, visit) => attempt(request, visit, new Abandon(request.phone.newKey()))),
  rematch: button((request, visit) => goToNext(request, visit, rematch)),
  afresh: button((request, visit) => goToNext(request, visit, startAfresh)),
  current: matchView(Role.WATCHER, ["GET"], current),
};
