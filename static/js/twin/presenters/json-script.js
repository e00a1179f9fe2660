// @ts-check
import { formatHtml, safe } from "../markup.js";

/**
 * As Django's `json_script`. No name can end the element early.
 * @param {unknown} data
 * @param {string} id
 */
export function jsonScript(data, id) {
  const json = JSON.stringify(data).replace(/[<>&]/g, (char) => `\\u00${char.charCodeAt(0).toString(16)}`);
  return formatHtml('<script id="{}" type="application/json">{}</script>', id, safe(json));
}
