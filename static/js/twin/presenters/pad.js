// @ts-check
// What the pad is told.

import { at, sum } from "../../rules/collections.js";
import { worths } from "../../rules/deals.js";
import { unusualAbove } from "../../rules/seating.js";
import { ascending } from "../lists.js";
import { AskWinner } from "../services/foretelling.js";
import { dealMark, rulesMark, storedMark } from "../services/marks.js";
import { dealInBrief } from "../text/deals.js";
import { cardLabels } from "./labels.js";

/** @typedef {import("../match.js").Match} Match */
/** @typedef {Match["scored"]} Scored */
/** @typedef {Scored["outcome"]["rows"][number]} Row */
/** @typedef {Row["deal"]} Deal */

/**
 * @param {Match} match
 * @param {Scored} scored
 * @param {Map<number, import("./labels.js").Column>} columns
 */
export function tableState(match, scored, columns) {
  const [{ sheet, outcome }, { latest }] = [scored, match];
  const { rules, deals, lastKey } = sheet;
  const labels = cardLabels(rules.ownCards);
  const last = deals[deals.length - 1];
  return {
    local: true,
    revision: revisionOf(match),
    version: match.version,
    deals: deals.length,
    last: lastKey,
    lastWords: last ? dealInBrief(last, sheet) : "",
    lastWasTotal: Boolean(last) && isOneTypedTotal(last),
    lastAt: latest?.after.deals?.[lastKey] === undefined ? 0 : latest.madeAt.getTime(),
    over: scored.over,
    winners: ascending(scored.winnerIds),
    dealLimit: rules.dealLimit,
    rules: rulesMark(rules),
    method: rules.method,
    rescoring: rules.rescore,
    unusual: unusualAbove(scored.playing.length),
    format: rules.format,
    target: rules.target,
    mercy: rules.edition.hasMercy ? rules.mercyBonus : null,
    sides: rules.edition.sides,
    cards: Object.entries(rules.cards).map(([key, { name, face, side }]) => ({
      key,
      name,
      face: labels.get(key) ?? face,
      price: rules.prices[key],
      side,
    })),
    seats: sheet.seats.map(({ id, name, left, stayedOut }) => {
      const { short, face } = at(columns, id);
      return {
        id,
        name,
        short: short || null,
        colour: face.css,
        mark: face.mark,
        pair: face.isPair,
        total: outcome.totals.get(id),
        playing: scored.playing.some((seat) => seat.id === id),
        resting: scored.sittingOut.has(id),
        left,
        fallen: outcome.knockedOut.has(id),
        staysOut: stayedOut,
        dealt: deals.some((deal) => deal.dealtIn.has(id)),
        members: match.members.get(id)?.length || 1,
      };
    }),
  };
}

/**
 * The same for the same copy and waiting commands. It is never the server's, so a poll that gets through has news.
 * @param {Match} match
 */
function revisionOf(match) {
  const history = JSON.stringify([match.revision, match.changes.map(({ token, after }) => [token, after])]);
  let digest = 0;
  for (let place = 0; place < history.length; place++)
    digest = (Math.imul(digest, 0x01000193) ^ history.charCodeAt(place)) >>> 0;
  return `local-${match.version}-${digest.toString(36)}`;
}

/** @param {Deal} deal */
const isOneTypedTotal = (deal) => deal.out !== null && typeof deal.entries.get(deal.out) === "number";

/** @param {Row} row */
export const dealState = ({ deal, number, flags }) => ({
  key: deal.key,
  number,
  seen: dealMark(deal),
  method: deal.method,
  out: deal.out,
  dealtIn: ascending(deal.dealtIn),
  entries: Object.fromEntries(deal.entries),
  flags: [...flags],
});

/**
 * @param {import("../../rules/messages.js").Refused & { kind?: string, same?: string, arrived?: Deal[] }} refusal
 * @param {Match} match
 * @param {Scored} scored
 * @param {string} key That of the deal that was refused.
 */
export function refusalState(refusal, match, scored, key) {
  const { message, code, kind = "input", seat, same = "", arrived = [] } = refusal;
  const row = scored.row(key);
  return {
    message,
    code,
    kind,
    seat,
    last: scored.sheet.lastKey,
    arrived: arrived.map((deal) => [deal.out, sum(worths(deal, scored.sheet.rules).values())]),
    first: arrived[0]?.key ?? "",
    same,
    winners: refusal instanceof AskWinner ? ascending(refusal.after.winnerIds) : null,
    stored: row ? dealState(row) : null,
    seen: storedMark(row),
    version: match.version,
  };
}
