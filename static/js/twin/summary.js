// @ts-check

/**
 * Whether the first row holds a whole match's totals. Correcting it into a deal ends that.
 * @param {import("./match.js").Match} match
 * @param {import("../rules/replay.js").Outcome} outcome
 */
export const hasFinalRow = (match, outcome) =>
  Boolean(match.finalScores && outcome.countedDeals && outcome.rows[0].deal.out === null);
