// @ts-check
// What this tab has set up for its next match, so that a reload or Back keeps the names and the rules.

const KEY = "cardzo:next-match";

/**
 * `seats` holds each name with its team, `rules` the form's field, and `brief` the lines that describe those rules.
 * @typedef {{ household?: string, seats?: string[][], inTeams?: boolean, rules?: string, brief?: string[] }} NextMatch
 */

/** @returns {NextMatch} */
export function recall() {
  try {
    return JSON.parse(sessionStorage.getItem(KEY) ?? "{}");
  } catch {
    return {};
  }
}

/** @param {NextMatch | null} changes Null forgets it all. */
export function remember(changes) {
  try {
    sessionStorage.setItem(KEY, JSON.stringify(changes ? { ...recall(), ...changes } : {}));
  } catch {
    // With storage switched off the form still works, and a reload empties it.
  }
}

const briefLines = () => [...document.querySelectorAll("#brief > *")];

export const shownBrief = () => briefLines().map((line) => line.textContent ?? "");

/** @param {string[]} brief */
export function showBrief(brief) {
  for (const [index, line] of briefLines().entries()) line.textContent = brief[index];
}
