// @ts-check
// Starting a match on the phone, and queueing its StartMatch.
import { Flag } from "../../rules/deals.js";
import { chainOf, currentMatch } from "../services/chains.js";
import { checkTable, nextSheet, secondThoughts, startedMatch } from "../services/starting.js";
import { SwitchBack } from "../services/switch-back.js";
import { checkNotBinned, perform } from "../services/writing.js";
import { queue } from "./changing.js";

/** @typedef {import("../http.js").Request} Request */
/** @typedef {import("../match.js").Match} Match */
/** @typedef {import("../../rules/house-rules.js").HouseRules} HouseRules */

/**
 * The table's next match. A later tap, on any match of the chain, leads to the same one.
 * @type {(request: Request, match: Match) => Match}
 */
export function rematch(request, match) {
  checkNotBinned(match);
  const matches = request.phone.matches();
  const current = currentMatch(match, matches, request.phone.now());
  if (current === match || current.state !== "playing") return follow(request, current, nextSheet(current), current);
  const update = !current.scored.outcome.lines.length && secondThoughts(current, chainOf(current, matches));
  return update ? follow(request, current, ...update) : current;
}

/**
 * A new match under the method just chosen, leaving the old sheet as it was before the switch.
 * @type {(request: Request, match: Match) => Match}
 */
export function startAfresh(request, match) {
  const { phone } = request;
  checkNotBinned(match);
  const current = currentMatch(match, phone.matches(), phone.now());
  if (current !== match && !match.scored.outcome.flagged(Flag.CANNOT_RESCORE).length) return rematch(request, match);
  const [sheet, back] = [nextSheet(match), new SwitchBack(phone.newKey())];
  perform(match, [back], { now: phone.now() });
  queue(request, match, back);
  return follow(request, current, sheet, match, true);
}

/**
 * Starts the match after `current`, on the word of `source`.
 * @type {(request: Request, current: Match, sheet: import("../../rules/sheet.js").Sheet, source: Match, afresh?: boolean) => Match}
 */
function follow(request, current, { seats, rules, dealer }, source, afresh = false) {
  const members = new Map([...current.members, ...source.members]);
  const columns = seats.map(({ id, name }) => (members.get(id)?.length ? (members.get(id) ?? []) : [name]));
  return startMatch(request, columns, rules, {
    previous: current,
    called: seats.map(({ name }) => name),
    dealer: seats.findIndex(({ id }) => id === dealer),
    afresh,
  });
}

/**
 * @param {Request} request
 * @param {string[][]} columns Each is one name, or a team's.
 * @param {HouseRules} rules
 * @param {{ previous?: Match | null, called?: string[], dealer?: number, afresh?: boolean }} [rematch] `called` has the
 *   columns' names, and `dealer` is a column's place.
 */
export function startMatch({ phone, queued }, columns, rules, rematch = {}) {
  const { previous = null, called = [], dealer = -1, afresh = false } = rematch;
  const key = phone.newKey();
  const seated = columns.map((names, place) => ({ seat_id: phone.newSeatId(), names, name: called[place] }));
  /** @type {import("../services/starting.js").StartMatch} */
  const command = {
    do: "StartMatch",
    uid: phone.newUid(),
    household: previous ? previous.householdId : (phone.household?.id ?? null),
    columns: seated,
    settings: { ...rules.chosen },
    dealer: seated[dealer]?.seat_id ?? null,
    rematch_of: previous?.uid ?? null,
    afresh,
  };
  checkTable(command);
  const match = startedMatch({ key, command, playedAt: Number(phone.now()) }, phone.household, previous);
  phone.add(match);
  queued.push({ match: match.uid, key, command, winners: [] });
  return match;
}
