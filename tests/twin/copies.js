// @ts-check
// A stored copy on a phone: moved on by a board's state, or with waiting records on top.
import { Match } from "../../static/js/twin/match.js";
import { nextToUndo } from "../../static/js/twin/services/undo.js";
import { applyWaiting } from "../../static/js/twin/services/waiting.js";

/** @param {{ copy: unknown, state?: any, records?: any[] }[]} cases */
export default function tryAll(cases) {
  return cases.map(({ copy, state, records = [] }) => {
    const match = Match.fromCopy(copy);
    const advanced = state ? match.advance(state) : null;
    const verdicts = records.map((record) => applyWaiting(match, record));
    const totals = match.scored.outcome.standings.map(({ seat, total }) => [seat.name, total]);
    return { advanced, verdicts, totals, undo: nextToUndo(match)?.id ?? null, copy: match.toCopy() };
  });
}
