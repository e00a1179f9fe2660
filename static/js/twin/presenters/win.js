// @ts-check
// The win: the winner's colour, the podium, and a few facts.
import { Feat, highlights, margin } from "../../rules/highlights.js";
import { say } from "../../rules/messages.js";
import { Format } from "../../rules/settings.js";
import { range, runsOf } from "../lists.js";
import { EVENING } from "../services/chains.js";
import { hasFinalRow } from "../summary.js";
import { render } from "../templates.js";
import { result, whyItEnded } from "../text/results.js";
import { fact } from "../text/win.js";
import { lengthOf } from "./labels.js";
import { memo } from "./memo.js";
import { pictureData } from "./picture.js";

/** @typedef {import("../match.js").Match} Match */
/** @typedef {Match["scored"]} Scored */
/** @typedef {{ hero: import("../markup.js").Safe, facts: string[][], picture: import("../markup.js").Safe }} Win */

const MOST_FACTS = 3;
const MOST_STEPS = 4;
const STRIPES = 12;
const MOST_SHARING_A_FACT = 2;
const [LONG, LONGER] = [13, 44];

/** @type {ReturnType<typeof memo<Win>>} */
const wins = memo();

/** @type {(match: Match, scored: Scored) => Win} */
export const winOf = (match, scored) =>
  wins(match, () => ({
    hero: hero(match, scored),
    facts: facts(match, scored).slice(0, MOST_FACTS),
    picture: pictureData(match, scored),
  }));

/**
 * @param {Match} match
 * @param {Scored} scored
 */
function hero(match, scored) {
  const [{ faces }, { winners }, heading] = [match, scored.outcome, result(scored)];
  const facesOf = (/** @type {typeof winners} */ seats) => seats.map((seat) => faces.get(seat.id));
  const hasPoints = scored.sheet.rules.format !== Format.ONE_AND_DONE;
  const steps = onThePodium(scored).map(({ rank, seat, total }) => ({
    rank,
    face: faces.get(seat.id),
    name: seat.name,
    figure: hasPoints ? `${total}` : "",
    note: "",
    url: "",
  }));
  return render("match/_win_hero.html", {
    match,
    colour: winners.length === 1 ? faces.get(winners[0].id)?.css : "",
    winners: winners.map((seat) => seat.id),
    heading,
    length: lengthOf(heading) > LONGER ? "longer" : lengthOf(heading) > LONG ? "long" : "",
    why: whyItEnded(scored, hasFinalRow(match, scored.outcome)),
    steps,
    stripes: winners.length > 1 ? range(0, STRIPES, winners.length).flatMap(() => facesOf(winners)) : [],
    crowd: steps.length ? [] : facesOf(winners.length ? winners : scored.sheet.seats),
  });
}

/**
 * The first three places. Those who share a place stand there together, or not at all.
 * @param {Scored} scored
 */
function onThePodium({ sheet, outcome }) {
  const placed = [];
  const lastPlace = sheet.rules.format === Format.ONE_AND_DONE ? 1 : 3;
  for (const [rank, sharing] of runsOf(outcome.standings, (line) => line.rank)) {
    if (!outcome.winners.length || !rank || rank > lastPlace || placed.length + sharing.length > MOST_STEPS) break;
    placed.push(...sharing);
  }
  return placed;
}

/**
 * Labels and values, the most remarkable first. Final scores tell nothing of any deal.
 * @type {(match: Match, scored: Scored) => string[][]}
 */
function facts(match, scored) {
  const { sheet, outcome } = scored;
  const told = (hasFinalRow(match, outcome) ? margin(outcome) : highlights(sheet, outcome))
    .filter(
      ({ feat, amount, seats }) => seats.length <= MOST_SHARING_A_FACT && (feat !== Feat.DEALS_WON || amount !== 1),
    )
    .map((each) => fact(each, sheet.names));
  const count = minutesPlayed(match, scored);
  return count ? [...told, [say("win_playing_time"), say("win_minutes", { count })]] : told;
}

/**
 * Until the last counted deal was saved. 0 if that is unknown, or was on another evening.
 * @type {(match: Match, scored: Scored) => number}
 */
function minutesPlayed(match, { sheet, outcome }) {
  if (match.imported || !outcome.countedDeals) return 0;
  const saved = match.savedAt(sheet.deals[outcome.countedDeals - 1].key);
  const played = saved ? saved.getTime() - match.startedAt.getTime() : 0;
  return played > 0 && played < EVENING ? Math.floor(played / 60_000) : 0;
}
