// @ts-check
// The phone answers a request itself, as the server would have.
import { Refused, say } from "../rules/messages.js";
import { Forbidden, NotFound } from "./http.js";
import { problem } from "./pages.js";
import { resolve } from "./routes.js";
import { views } from "./urls.js";

/** @typedef {import("./http.js").Request} Request */
/** @typedef {import("./http.js").Response} Response */

/**
 * Null for what needs the server. `queued` is for the caller to store; the phone's matches show it already.
 * @param {import("./http.js").Asked} asked
 * @param {import("./http.js").Phone} phone
 * @returns {(Response & { queued: import("./http.js").Queued[] }) | null}
 */
export function answer({ method, path, query, fields, htmx = false, csrf = "" }, phone) {
  const route = resolve(path);
  if (!route || !views[route.name]) return null;
  const sent = { query: new URLSearchParams(query), fields: new URLSearchParams(fields) };
  /** @type {Request} */
  const request = { method: method.toUpperCase(), path, ...sent, htmx, csrf, phone, queued: [] };
  const response = guarded(request, () => views[route.name](request, ...route.values));
  return response && { ...response, queued: request.queued };
}

/** @type {(request: Request, view: () => Response | null) => Response | null} */
function guarded(request, view) {
  if (holdsNoText(request)) return problem(request, 400, say("problem_unreadable"), say("problem_not_text"));
  try {
    return view();
  } catch (error) {
    if (error instanceof Refused) return problem(request, 422, say("problem_refused"), error.message);
    if (error instanceof Forbidden)
      return problem(request, 403, say("problem_forbidden"), error.message, { paste: true });
    if (!(error instanceof NotFound)) throw error;
    return problem(request, 404, say("problem_not_found"), say("problem_ask_for_link"), { paste: true });
  }
}

/** @type {(request: Request) => boolean} The server would refuse it later, when nobody can type it again. */
const holdsNoText = ({ query, fields }) => [...query, ...fields].flat().some((text) => text.includes("\0"));
