// @ts-check
// One write to a match: a stored one from the copy, or one that waits on this phone.
import { sha256 } from "./services/sha256.js";

/** @typedef {import("./events.js").Event} Event */
/** @typedef {import("./services/patches.js").Patch} Patch */

/**
 * @typedef {object} CopiedChange
 * @property {number} id
 * @property {string} token Its `tokenMark`.
 * @property {number} at
 * @property {boolean} undoable False once undone.
 * @property {Event} event One from release 1.0 has its news as `said`.
 * @property {Patch} before
 * @property {Patch} after
 */

const DEAL_TOKEN = /^[\w-]+\.\d+\.[0-9a-f]{8}$/;
const FIRST_LOCAL_ID = 10 ** 14;

/** @type {(token: string) => string} */
const digest = (token) => sha256(token).slice(0, 12);

/** @type {(token: string) => string} By this a phone knows a change of its own. */
export const tokenMark = (token) => (DEAL_TOKEN.test(token) ? token : digest(token));

/** @type {(mark: string) => number} The same at every replay, and far above any stored id. */
export const localId = (mark) => FIRST_LOCAL_ID + Number.parseInt(digest(mark), 16);

export class Change {
  /**
   * @param {CopiedChange} copy
   * @param {string | null} [key] Names it to the server while it waits.
   */
  constructor(copy, key = null) {
    const { said, ...told } = copy.event;
    this.copy = copy;
    this.key = key;
    this.id = copy.id;
    this.token = copy.token;
    this.madeAt = new Date(copy.at);
    this.undoable = copy.undoable;
    this.before = copy.before;
    this.after = copy.after;
    /** @type {Event} Its event, or its stored sentences in the shape of one. */
    this.told = told;
    this.event = said === undefined ? this.told : null;
    /** @type {string} Only of a change with no event. */
    this.news = said ?? "";
  }

  get pk() {
    return this.id;
  }

  undone() {
    return new Change({ ...this.copy, undoable: false }, this.key);
  }
}
