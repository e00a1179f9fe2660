// @ts-check
// What Home lists: the household's copy of it, brought up to date by the matches that the phone holds.
import { at } from "../../rules/collections.js";
import { fold } from "../../rules/names.js";
import { isHere } from "../../rules/seating.js";
import { Role } from "../http.js";

/** @typedef {import("../match.js").Match} Match */
/**
 * As presenters/home_copy.py gives them.
 * @typedef {object} Line
 * @property {string} name
 * @property {number} total
 * @property {boolean} won
 * @property {[colour: number, mark: string, isPair: boolean]} face
 * @property {boolean} left
 * @property {boolean} stayedOut
 *
 * @typedef {object} Listed
 * @property {string} uid
 * @property {number} version
 * @property {string} title
 * @property {string} edition
 * @property {boolean} imported
 * @property {number} startedAt
 * @property {number} touchedAt
 * @property {string[][] | null} columns Who would play again, if it may be the household's latest.
 * @property {string} state
 * @property {number} deals
 * @property {string} format
 * @property {Line[]} standings
 *
 * @typedef {{ startedAt: number, standings: { name: string, won: boolean }[] }} Result
 * @typedef {{ now?: number, listed?: Listed[], unlisted?: Result[], title?: string, isSettled?: boolean }} Copied
 */

const MOST_IN_PLAY = 5;
const MOST_PAST = 10;
const FIRST_DEAL_TAKES = 3_600_000;

/** @type {(phone: import("../http.js").Phone) => Copied} */
export const copied = (phone) => /** @type {Copied} */ (phone.household?.copy ?? {});

/** @param {import("../http.js").Phone} phone */
export function recent(phone) {
  const { now = 0, listed = [], unlisted = [] } = copied(phone);
  const known = new Map(listed.map((each) => [each.uid, each]));
  const isOurs = (/** @type {Match} */ match) => match.belongsTo(phone.household ?? { id: match.householdId });
  const held = phone.matches().filter((match) => isOurs(match) || match.role < Role.OWNER);
  for (const match of held) {
    const before = known.get(match.uid);
    // The server lists all that is worth listing, as far as it knew.
    const isNews = before ? match.version >= before.version : Number(match.startedAt) >= now * 1000;
    if (!isNews && !match.isLocal && !match.latest?.key) continue;
    if (match.binnedAt || !isWorthListing(match, held, phone.now())) known.delete(match.uid);
    else known.set(match.uid, listedFrom(match, isOurs(match)));
  }
  const all = [...known.values()].sort((one, other) => other.startedAt - one.startedAt);
  const playing = all.filter(({ state }) => state === "playing").sort((one, other) => other.touchedAt - one.touchedAt);
  const past = all.filter(({ state }) => state !== "playing");
  const earlier = unlisted.filter(({ startedAt }) => !past.some((each) => each.startedAt === startedAt));
  return { all, playing: playing.slice(0, MOST_IN_PLAY), past: past.slice(0, MOST_PAST), earlier };
}

/**
 * As review/unplayed.py: a match with no deal is left out once the table has gone on to another.
 * @type {(match: Match, held: Match[], now: Date) => boolean}
 */
function isWorthListing(match, held, now) {
  if (match.deals.size || match.title || match.note) return true;
  const peopleOf = (/** @type {Match} */ each) => [...each.members.values()].flat().map(fold);
  const newer = held.filter((each) => each.householdId === match.householdId && each.startedAt > match.startedAt);
  const hasMovedOn = newer.some((each) => peopleOf(each).some((name) => peopleOf(match).includes(name)));
  const justStarted = Number(now) - Number(match.startedAt) <= FIRST_DEAL_TAKES && !hasMovedOn;
  return match.state === "playing" && (!newer.length || justStarted);
}

/** @type {(match: Match, isOurs: boolean) => Listed} */
function listedFrom(match, isOurs) {
  const { uid, version, title, imported, state, scored, faces, members } = match;
  const { rules, seats } = scored.sheet;
  const here = seats.filter(isHere);
  return {
    ...{ uid, version, title, imported, state, edition: rules.edition.key, format: rules.format },
    startedAt: Number(match.startedAt),
    touchedAt: Number(match.latest?.madeAt ?? match.startedAt),
    columns: isOurs ? (here.length > 1 ? here : seats).map(({ id }) => at(members, id)) : null,
    deals: scored.outcome.countedDeals,
    standings: scored.outcome.standings.map(({ seat, total }) => {
      const { colour, mark, isPair } = at(faces, seat.id);
      const { name, left, stayedOut } = seat;
      return { name, total, left, stayedOut, won: scored.winnerIds.has(seat.id), face: [colour, mark, isPair] };
    }),
  };
}
