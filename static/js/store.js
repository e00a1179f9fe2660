// localStorage, with memory behind it for a browser whose storage is full or switched off.

const PREFIX = "cardzo:";
const memory = new Map();

// Whether a reload would lose a deal.
export const fragile = () => [...memory.keys()].some((key) => /^(draft|waiting):/.test(key));
export const isFull = () => fragile() || memory.has("phone");

export function load(key) {
  try {
    return JSON.parse(memory.get(key) ?? localStorage.getItem(PREFIX + key));
  } catch {
    return null;
  }
}

// Copies that nothing waits on, the oldest first. Anything at all may be waiting on the household's, whose path is "/".
export function spareCopies() {
  const keys = storedKeys();
  const needed = keys.filter((key) => /^(waiting|sent):/.test(key)).map((key) => key.replace(/^\w+/, "copy"));
  return keys.filter((key) => key.startsWith("copy:") && !needed.some((other) => other.startsWith(key))).sort((a, b) => load(a)?.at - load(b)?.at);
}

// Returns whether it would outlast a reload. A spare copy makes room for anything else.
export function save(key, value) {
  try {
    localStorage.setItem(PREFIX + key, JSON.stringify(value));
    memory.delete(key);
    return true;
  } catch {
    const spare = spareCopies().find((other) => other !== key && !memory.has(other));
    if (spare) forget(spare);
    if (spare) return save(key, value);
    memory.set(key, JSON.stringify(value));
    return false;
  }
}

export function forget(key) {
  memory.delete(key);
  try {
    localStorage.removeItem(PREFIX + key);
  } catch {}
}

export function storedKeys() {
  const keys = new Set(memory.keys());
  try {
    for (const key of Object.keys(localStorage)) keys.add(key.replace(PREFIX, ""));
  } catch {}
  return [...keys];
}

export const loadAll = (start) => storedKeys().filter((key) => key.startsWith(start)).map(load).filter(Boolean);
