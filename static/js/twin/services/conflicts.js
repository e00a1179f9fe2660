// @ts-check
import { Refused } from "../../rules/messages.js";

/** The match is no longer as this phone saw it. `kind` tells the page which ways forward to offer. */
export class Conflict extends Refused {
  /**
   * @param {string} code
   * @param {string} kind
   * @param {import("../../rules/messages.js").Values} [values]
   */
  constructor(code, kind, values = {}) {
    super(code, values);
    this.kind = kind;
  }
}
