// @ts-check

/** @typedef {import("../match.js").Match} Match */
/** @typedef {import("../../rules/scored.js").Scored} Scored */
/** @typedef {{ patch: import("./patches.js").Patch, event: import("../events.js").Event }} Edit What a command has decided. */
/** @typedef {{ do: string } & Record<string, any>} Sent A command as it waits and is sent. */

/** Something that the table asks for. However often one token comes, it is carried out once. */
export class Command {
  /** @param {string} token */
  constructor(token) {
    this.token = token;
    /** By this a waiting Undo names its change. */
    this.recordKey = token;
    this.undoable = true;
  }

  /**
   * @abstract
   * @param {Match} _match
   * @param {Scored} _scored
   * @returns {Edit | null} Null if nothing would change.
   */
  decide(_match, _scored) {
    throw new TypeError(`${this.constructor.name} decides nothing`);
  }

  /** @returns {Sent | null} Null for one that has no record of its own. */
  get record() {
    return null;
  }
}
