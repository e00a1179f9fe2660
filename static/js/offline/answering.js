// @ts-check
// The phone's own answer to a link or form. Import this behind `loadTwin`.
import * as phone from "../sync/phone.js";

/** @type {(url: URL, posted?: URLSearchParams) => import("../twin/http.js").Response | null} */
export const answerHere = (url, posted) =>
  phone.answerHere({ method: posted ? "POST" : "GET", path: url.pathname, query: url.searchParams, fields: posted });
