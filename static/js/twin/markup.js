// @ts-check
// Markup, which a template prints as it is. Any other text is escaped.

export class Safe {
  /** @param {string} html */
  constructor(html) {
    this.html = html;
  }

  toString() {
    return this.html;
  }
}

/** @param {string} html */
export const safe = (html) => new Safe(html);

/** @type {Record<string, string>} */
const ENTITIES = { "&": "&amp;", "<": "&lt;", ">": "&gt;", '"': "&quot;", "'": "&#x27;" };

/** @param {unknown} text */
export const escaped = (text) => (text instanceof Safe ? text.html : `${text}`.replace(/[&<>"']/g, (c) => ENTITIES[c]));

/**
 * As Django's `format_html`.
 * @param {string} pattern
 * @param {unknown[]} values
 */
export const formatHtml = (pattern, ...values) => safe(pattern.replace(/\{\}/g, () => escaped(values.shift())));
