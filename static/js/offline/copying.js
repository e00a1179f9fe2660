// @ts-check
// Away from a match's page: brings this phone's copies up to date, and forgets those that its links no longer open.
import { copiedPaths, copyOf, HOUSEHOLD, refreshCopy } from "../sync/copies.js";
import { pathOf } from "../sync/records.js";

/** @typedef {{ uid: string, revision: string, state: string, columns: unknown }} Listed */

export async function refreshCopies() {
  if (!(await refreshCopy(HOUSEHOLD))) return;
  const { listed = [] } = /** @type {{ listed?: Listed[] }} */ (copyOf(HOUSEHOLD) ?? {});
  const revisions = new Map(listed.map(({ uid, revision }) => [pathOf(uid), revision]));
  // The matches in play, and the one that a rematch would follow.
  const wanted = listed.filter(({ state, columns }) => state === "playing" || columns).map(({ uid }) => pathOf(uid));
  for (const path of new Set([...wanted, ...copiedPaths()])) {
    const isCurrent = revisions.has(path) && revisions.get(path) === copyOf(path)?.revision;
    if (path !== HOUSEHOLD && !isCurrent) await refreshCopy(path);
  }
}
