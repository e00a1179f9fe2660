// @ts-check
// A request that the phone answers itself, and what its views share: the twin of access.py and of Django's shortcuts.
import { say } from "../rules/messages.js";

/** @typedef {import("./match.js").Match} Match */
/** @typedef {import("./household.js").Household} Household */

/**
 * What a phone holds. Its matches have their waiting commands applied already.
 * @typedef {object} Phone
 * @property {Household | null} household
 * @property {(uid: string) => Match | null | undefined} match
 * @property {() => Match[]} matches
 * @property {(match: Match) => void} add
 * @property {() => string} newKey
 * @property {() => number} newSeatId
 * @property {() => string} newUid
 * @property {() => Date} now
 */

/**
 * @typedef {object} Asked
 * @property {string} method
 * @property {string} path
 * @property {URLSearchParams} [query]
 * @property {URLSearchParams} [fields]
 * @property {boolean} [htmx] Whether it wants the page's parts, and not the whole page.
 * @property {string} [csrf] The token for the answer's forms, which may be sent once the signal is back.
 */

/** @typedef {{ match: string, key: string, command: Record<string, unknown>, winners: number[] }} Queued */
/** @typedef {Required<Asked> & { phone: Phone, queued: Queued[] }} Request A view that writes adds to `queued`. */
/** @typedef {{ status: number, text?: string, json?: unknown, redirect?: string }} Response */
/** @typedef {(request: Request, ...args: string[]) => Response | null} View Null means that it needs the server. */

export const Role = Object.freeze({ WATCHER: 1, SCORER: 2, OWNER: 3 });

export class NotFound extends Error {}
export class Forbidden extends Error {}

export class Visit {
  /**
   * @param {Match} match
   * @param {Phone} phone
   */
  constructor(match, phone) {
    this.match = match;
    this.phone = phone;
    this.role = match.role;
  }

  get canScore() {
    return this.role >= Role.SCORER && !this.match.binnedAt;
  }

  get isOwner() {
    return this.role === Role.OWNER;
  }
}

/**
 * Turns `view(request, visit, ...)` into a view of a uid. Only the server knows a match that the phone has no copy of.
 * @param {number} needs A `Role`.
 * @param {string[]} methods
 * @param {(request: Request, visit: Visit, ...args: string[]) => Response | null} view
 * @returns {View}
 */
export function matchView(needs, methods, view) {
  return (request, uid, ...args) => {
    const match = request.phone.match(uid);
    if (!match) return null;
    if (match.role < needs) {
      throw new Forbidden(
        needs === Role.SCORER ? say("access_needs_link_to_score") : say("access_needs_household_link"),
      );
    }
    return methods.includes(request.method)
      ? view(request, new Visit(match, request.phone), ...args)
      : { status: 405, text: "" };
  };
}

/** @type {(address: string) => Response} */
export const redirect = (address) => ({ status: 302, redirect: address });
