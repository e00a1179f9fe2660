// @ts-check
// The match page: whole for a visit, and in parts for a script.
import { Refused } from "../../rules/messages.js";
import { matchView, Role, redirect } from "../http.js";
import { drawn } from "../pages.js";
import { boardOf } from "../presenters/board.js";
import { reverse } from "../routes.js";
import { render, safe } from "../templates.js";

/** @typedef {import("../http.js").Request} Request */
/** @typedef {import("../http.js").Response} Response */
/** @typedef {import("../http.js").Visit} Visit */

export const CLOSED = "closed";

/**
 * `panel` names a template to open under the standings. With none, an open panel is left as it is.
 * @type {(request: Request, visit: Visit, panel?: string, status?: number, context?: object) => Response}
 */
export function show(request, visit, panel = "", status = 200, context = {}) {
  const board = boardOf(visit);
  const known = { ...context, visit, match: visit.match, board, panel };
  const undo = visit.isOwner ? board.undo : board.guestsUndo;
  let parts = `${drawn(request, "match/_parts.html", { ...known, undo })}`;
  const opened = panel === CLOSED ? "" : panel;
  if (panel || !request.htmx) {
    parts += `<div id="panel">${opened && drawn(request, `match/panels/${opened}.html`, known)}</div>`;
  }
  parts += board.state;
  if (request.htmx) return { status, text: parts };
  const { match, poll, sheet } = board.routes;
  const page = { panel: opened, over: board.scored.over, title: visit.match.title, parts: safe(parts) };
  return { status, text: `${render("match/page.html", { ...page, match, poll, sheet })}` };
}

/**
 * The answer to a write that worked.
 * @type {(request: Request, visit: Visit, panel?: string) => Response}
 */
export const done = (request, visit, panel = CLOSED) =>
  request.htmx ? show(request, visit, panel) : redirect(reverse("match", visit.match.uid));

/**
 * The match with its older deals, from the number in `from` on.
 * @type {(request: Request, visit: Visit) => Response}
 */
function sheet(request, visit) {
  const first = Number(request.query.get("from") ?? 1);
  if (!Number.isInteger(first) || first < 1) throw new Refused("board_no_such_deal");
  return show(request, visit, "", 200, { sheet: boardOf(visit).sheetFrom(first) });
}

export const views = {
  match: matchView(Role.WATCHER, ["GET"], (request, visit) => show(request, visit, CLOSED)),
  sheet: matchView(Role.WATCHER, ["GET"], sheet),
  menu: matchView(Role.WATCHER, ["GET"], (request, visit) => show(request, visit, "menu")),
  stop: matchView(Role.SCORER, ["GET"], (request, visit) => show(request, visit, "stop")),
};
