// @ts-check
// What a change did to the standings. text/news.js words each kind.
import { broughtBack } from "../../rules/absences.js";
import { at, same, without } from "../../rules/collections.js";
import { Flag } from "../../rules/deals.js";
import { unusualAbove } from "../../rules/seating.js";
import { Format } from "../../rules/settings.js";
import { event } from "../events.js";
import { adjustmentNews, landingNews } from "./adjustment-news.js";

/** @typedef {import("../../rules/scored.js").Scored} Scored */
/** @typedef {import("../../rules/sheet.js").Seat} Seat */
/** @typedef {import("../events.js").Event} Event */
/** @typedef {(before: Scored, after: Scored) => Event | null} Finder */

/** @type {(before: Scored, after: Scored) => Event[]} */
export function findNews(before, after) {
  const ofTheDeal = [unscored, unusual];
  const ofTheMatch = [knockouts, unplayed, ending, uncounted, lead, unreached, overDeck, dealer];
  const ofTheTotals = [...adjustmentNews(before, after), ...landingNews(before, after)];
  return [...ofTheTotals, ...[...ofTheDeal, ...ofTheMatch].flatMap((find) => find(before, after) ?? [])];
}

/** @type {(kind: string, seats: readonly Seat[]) => Event | null} */
const about = (kind, seats) => (seats.length ? event(kind, { names: seats.map((seat) => seat.name) }) : null);

/** @type {Finder} */
function knockouts(before, after) {
  if (before.sheet.rules.format === Format.KNOCKOUT && after.sheet.rules.format === Format.MATCH) {
    return event("knockout_ended");
  }
  const gone = [...without(after.outcome.knockedOut.keys(), before.outcome.knockedOut.keys())];
  return gone.length ? event("knocked_out", { names: gone.map((seat) => at(after.sheet.names, seat)) }) : null;
}

/** @type {Finder} A correction can bring back someone who has missed deals since. */
function unplayed(before, after) {
  const back = [...broughtBack(before.outcome, after.sheet)].flatMap(([seat, missed]) =>
    missed.length ? seat.id : [],
  );
  return about(
    "back_in",
    after.playing.filter((seat) => back.includes(seat.id)),
  );
}

/** @type {Finder} */
function ending(before, after) {
  if (after.winnerIds.size && !same(after.winnerIds, before.winnerIds)) {
    return about(before.over ? "new_winner" : "ended", after.outcome.winners);
  }
  return before.over && !after.over ? event("reopened") : null;
}

/** @type {(scored: Scored, flag: string) => Set<string>} */
const flagged = (scored, flag) => new Set(scored.outcome.flagged(flag).map((row) => row.deal.key));

/** @type {Finder} */
function uncounted(before, after) {
  const [was, now] = [flagged(before, Flag.AFTER_END), flagged(after, Flag.AFTER_END)];
  const dropped = without(now, was).size;
  if (dropped) return event("uncounted", { count: dropped });
  const again = after.sheet.deals.filter(({ key }) => was.has(key) && !now.has(key)).length;
  return again ? event("recounted", { count: again }) : null;
}

/** @type {Finder} The lead is with whoever would be crowned if the match were stopped now. */
function lead(before, after) {
  if (after.over) return null;
  const [known, leaders] = [before.wouldWin, after.wouldWin];
  if (leaders.some((seat) => seat.left)) {
    const [was, now] = [known, leaders].map((seats) => seats.map((seat) => [seat.id, seat.left]));
    return same(was, now) ? null : about("would_win", leaders);
  }
  const [was, now] = [known, leaders].map((seats) => new Set(seats.map((seat) => seat.id)));
  if (same(was, now) || leaders.length >= after.playing.length) return null;
  return about(leaders.length > 1 ? "lead_shared" : "lead_taken", leaders);
}

/** @type {Finder} */
function unreached(before, after) {
  const old = before.sheet.rules.prices;
  const repriced = Object.entries(after.sheet.rules.prices).some(([card, price]) => (old[card] ?? price) !== price);
  const typed = repriced ? after.sheet.deals.filter((deal) => deal.typed).length : 0;
  return typed ? event("unpriced", { count: typed }) : null;
}

/** @type {Finder} */
function overDeck(before, after) {
  const known = flagged(before, Flag.OVER_DECK);
  const numbers = after.outcome.flagged(Flag.OVER_DECK).flatMap((row) => (known.has(row.deal.key) ? [] : row.number));
  return numbers.length ? event("over_deck", { numbers, count: numbers.length }) : null;
}

/** @type {Finder} A deal that waited through a switch may not fit the rules that it arrives under. */
function unscored(before, after) {
  const isNew = after.sheet.deals.length > before.sheet.deals.length && after.sheet.lastKey !== before.sheet.lastKey;
  return isNew && flagged(after, Flag.CANNOT_RESCORE).has(after.sheet.lastKey) ? event("unscored") : null;
}

/** @type {Finder} */
function unusual(before, after) {
  const [deal] = after.sheet.deals.slice(-1);
  if (!deal || before.row(deal.key)) return null;
  // A team's mercy bonus is typed in with its partner's cards.
  const allowed = unusualAbove(deal.dealtIn.size) + 2 * after.sheet.rules.mercyBonus;
  return deal.typedPoints > allowed ? event("unusual") : null;
}

/** @type {Finder} */
function dealer(before, after) {
  const next = after.nextDealer;
  const moved = !same([...before.sheet.names.keys()], [...after.sheet.names.keys()]) && before.nextDealer !== next;
  return moved && next && !after.over ? event("deals_next", { names: [at(after.sheet.names, next)] }) : null;
}
