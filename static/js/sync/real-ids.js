// @ts-check
// The store, for what may name a seat or a match that was made on this phone. The server gives those their real ids.
// The new names are stored in one write and applied on every read, so neither a crash nor another tab leaves half of them.
import * as store from "../store.js";

const MOST = 200;
const MADE_HERE = /\b(\d{15}|[0-9a-f]{16})\b/g;

/** @type {() => [string, string | number][]} */
const renamings = () => store.load("renamed") ?? [];

/** @type {<Value>(value: Value) => Value} */
export function withRealIds(value) {
  const real = new Map(renamings());
  if (!value || !real.size) return value;
  return JSON.parse(JSON.stringify(value).replace(MADE_HERE, (id) => `${real.get(id) ?? id}`));
}

/** @param {Record<string, string | number>} renamed */
export function learnRealIds(renamed = {}) {
  const news = Object.entries(renamed).filter(([id, real]) => id !== `${real}`);
  if (news.length) store.save("renamed", [...new Map([...renamings(), ...news])].slice(-MOST));
  if (news.length) rewrite();
}

/** Only the latest new names are kept, so what is stored takes them on for good. */
function rewrite() {
  for (const key of store.storedKeys().filter((each) => /^(waiting|sent|draft):/.test(each))) {
    const [before, after] = [store.load(key), load(key)];
    const moves = withRealIds(key) !== key;
    if (after && (moves || JSON.stringify(before) !== JSON.stringify(after))) save(key, after);
    if (moves) store.forget(key);
  }
}

/** @type {typeof store.load} */
export const load = (key) => withRealIds(store.load(withRealIds(key)) ?? store.load(key));

/** @type {typeof store.save} */
export const save = (key, value) => store.save(withRealIds(key), value);

/** @type {typeof store.forget} */
export const forget = (key) => store.forget(withRealIds(key));

/** @param {string} start */
export const loadAll = (start) => withRealIds(store.loadAll(withRealIds(start)));

// A crash may have come between storing a match's new name and moving its records.
if (renamings().length) rewrite();
