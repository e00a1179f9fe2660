// @ts-check
// What Python's dicts and sets do by themselves.

/** @type {<K, V>(map: ReadonlyMap<K, V>, key: K) => V} */
export const at = (map, key) => {
  const value = map.get(key);
  if (value === undefined) throw new RangeError(String(key));
  return value;
};

/** @type {(numbers: Iterable<number>) => number} */
export const sum = (numbers) => [...numbers].reduce((total, number) => total + number, 0);

/** @type {<T>(items: Iterable<T>, others: Iterable<unknown>) => Set<T>} */
export const without = (items, others) => {
  const gone = new Set(others);
  return new Set([...items].filter((item) => !gone.has(item)));
};

/** @type {<K, V, W>(map: ReadonlyMap<K, V>, change: (value: V, key: K) => W) => Map<K, W>} */
export const mapValues = (map, change) => new Map([...map].map(([key, value]) => [key, change(value, key)]));

/**
 * With no prototype, so that `in` does not find a card called "constructor".
 * @type {<V>(entries: Iterable<readonly [string, V]>) => Record<string, V>}
 */
export const record = (entries) => Object.assign(Object.create(null), Object.fromEntries(entries));

/**
 * Equal by content: JSON values, Maps and Sets.
 * @type {(one: unknown, other: unknown) => boolean}
 */
export const same = (one, other) => {
  if (!one || !other || typeof one !== "object" || typeof other !== "object") return one === other;
  const [mine, theirs] = [one, other].map(
    (each) => new Map(each instanceof Map || each instanceof Set ? each.entries() : Object.entries(each)),
  );
  const alike = Array.isArray(one) === Array.isArray(other) && mine.size === theirs.size;
  return alike && [...mine].every(([key, value]) => theirs.has(key) && same(value, theirs.get(key)));
};

/**
 * Orders lists of numbers as Python orders tuples of one length.
 * @type {(one: readonly number[], other: readonly number[]) => number}
 */
export const compared = (one, other) => one.map((each, index) => each - other[index]).find(Boolean) ?? 0;
