// @ts-check
// What has been drawn of a match is kept until the match changes.

/** @typedef {import("../match.js").Match} Match */

/**
 * A match changes in place, and each change gives it a new `scored` or version.
 * @template T
 * @returns {(match: Match, make: () => T) => T}
 */
export function memo() {
  /** @type {WeakMap<Match, { scored: Match["scored"], version: number, value: T }>} */
  const kept = new WeakMap();
  return (match, make) => {
    const { scored, version } = match;
    const known = kept.get(match);
    if (known?.scored === scored && known.version === version) return known.value;
    const value = make();
    kept.set(match, { scored, version, value });
    return value;
  };
}
