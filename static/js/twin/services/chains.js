// @ts-check
// A match and its rematches form a chain, which has one current match. A phone knows only the links that it has copies of.

/** @typedef {import("../match.js").Match} Match */

export const EVENING = 8 * 3600 * 1000;

/**
 * The matches that rematches join to this one, in either direction, and itself.
 * @type {(match: Match, matches: readonly Match[]) => Set<Match>}
 */
export function chainOf(match, matches) {
  const chain = new Set([match]);
  const others = matches.filter(({ uid }) => uid !== match.uid);
  /** @type {(one: Match, other: Match) => boolean} */
  const names = (one, other) => one.rematchOf === other.uid || one.next === other.uid;
  for (const found of chain) {
    for (const other of others) if (names(found, other) || names(other, found)) chain.add(other);
  }
  return chain;
}

/**
 * The newest of its chain, if that was started or played this evening. Otherwise the match itself.
 * @type {(match: Match, matches: readonly Match[], now: Date) => Match}
 */
export function currentMatch(match, matches, now) {
  // One that the server does not have yet is the newer, whatever this phone's clock says.
  const chain = [...chainOf(match, matches)].sort(
    (one, other) => Number(one.isLocal) - Number(other.isLocal) || +one.startedAt - +other.startedAt,
  );
  const later = chain.slice(chain.indexOf(match) + 1);
  /** @type {(each: Match) => boolean} */
  const isTonight = (each) => Math.max(+each.startedAt, Number(each.latest?.madeAt ?? 0)) >= +now - EVENING;
  return later.filter((each) => !each.binnedAt && isTonight(each)).pop() ?? match;
}

/** @type {(change: import("../change.js").Change | null, now: Date) => boolean} */
export function tellsOfNextMatch(change, now) {
  if (!change || !["rematch_started", "started_afresh"].includes(change.told.kind)) return false;
  return +change.madeAt >= +now - EVENING;
}
