// @ts-check
// Templates drawn for a request, and the page that says what went wrong: the twin of problems.py.
import { say } from "../rules/messages.js";
import { render } from "./templates.js";
import "./match-tags.js";

/** @typedef {import("./http.js").Request} Request */
/** @typedef {import("./http.js").Response} Response */
/** @typedef {Record<string, unknown>} Context */

/**
 * @param {Request} request
 * @param {string} template
 * @param {Context} context
 */
export const drawn = (request, template, context) =>
  render(template, { ...context, request, csrf_token: request.csrf });

/** @type {(request: Request, template: string, context: Context, status?: number) => Response} */
export const page = (request, template, context, status = 200) => ({
  status,
  text: `${drawn(request, template, context)}`,
});

/** @type {(request: Request, status: number, heading: string, advice: string, context?: Context) => Response} */
export function problem(request, status, heading, advice, context = {}) {
  if (request.htmx) return { status, text: say("problem_in_a_line", { heading, advice }) };
  return page(request, "problem.html", { title: heading, advice, ...context }, status);
}
