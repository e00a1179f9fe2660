// @ts-check
// The phone's own answer to a link or form. Import this behind `loadTwin`.

/** @type {(url: URL, posted?: URLSearchParams) => import("../twin/http.js").Response | null} */
export const answerHere = () => null;
