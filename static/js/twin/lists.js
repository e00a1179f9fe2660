// @ts-check
// What Python's library does for the presenters.

/**
 * As `itertools.groupby`: neighbours with the same key, together.
 * @template T, K
 * @param {readonly T[]} items
 * @param {(item: T) => K} keyOf
 */
export function runsOf(items, keyOf) {
  /** @type {[K, T[]][]} */
  const runs = [];
  for (const item of items) {
    const [key, last] = [keyOf(item), runs[runs.length - 1]];
    if (last && last[0] === key) last[1].push(item);
    else runs.push([key, [item]]);
  }
  return runs;
}

/** @type {(start: number, stop: number, step?: number) => number[]} */
export const range = (start, stop, step = 1) =>
  Array.from({ length: Math.max(0, Math.ceil((stop - start) / step)) }, (_, index) => start + index * step);

/** @type {(numbers: Iterable<number>) => number[]} */
export const ascending = (numbers) => [...numbers].sort((one, other) => one - other);
