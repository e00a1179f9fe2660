// @ts-check
// What a deal on the pad would do, by the twin's replay. Each gives nothing while the twin cannot tell.
import { matchUrl, seatOf, table } from "../board.js";
import { emit } from "../dom.js";
import { isMine } from "../outbox.js";
import { alike, Deal } from "../rules/deals.js";
import { Refused } from "../rules/messages.js";
import { Scored } from "../rules/scored.js";
import { reachable } from "../server.js";
import { shortName } from "../sums.js";
import { gettext, listed, ngettext } from "../text.js";
import { Conflict } from "../twin/services/conflicts.js";
import { AddDeal } from "../twin/services/deals.js";
import { replayNow } from "./drawing.js";
import { isHeldUp, isStopped } from "./holding.js";
import { queueOf } from "./records.js";
import { doubted } from "./replaying.js";

/**
 * @typedef {object} Entered a deal as the pad has it
 * @property {string} key
 * @property {string} method
 * @property {number | null} out
 * @property {number[]} dealtIn
 * @property {Record<string, import("../rules/deals.js").Entry>} entries
 * @property {number[]} [satOut]
 * @property {string} [after]
 * @property {string} [rules]
 */

const PATIENCE = 1500;

/** @type {{ before?: Scored, entered?: string, after?: Scored }} The pad asks several times for each key that is pressed. */
let latest = {};

/** @type {(entered: Entered) => Deal} */
const asDeal = ({ key, method, out, dealtIn, entries }) =>
  new Deal({
    key,
    method,
    out,
    dealtIn: new Set(dealtIn),
    entries: new Map(Object.entries(entries).map(([seat, entry]) => [Number(seat), entry])),
  });

/** It comes after a deal that is being asked about, so the totals before it are not known. @param {Entered} deal */
const isUnforeseeable = ({ key }) =>
  queueOf(matchUrl).some((each) => each.key === key) ? isHeldUp({ match: matchUrl, key }) : isStopped(matchUrl);

/** @param {Entered} deal */
function foretold(deal) {
  const before = replayNow()?.match.scored;
  if (!before) return null;
  const entered = JSON.stringify([deal.key, deal.method, deal.out, deal.dealtIn, deal.entries]);
  if (latest.before !== before || latest.entered !== entered) {
    const { sheet } = before;
    // A card that another phone has just taken out of the game has no price.
    const isPriced = Object.values(deal.entries).every(
      (entry) => !Array.isArray(entry) || entry.every((card) => card in sheet.rules.prices),
    );
    const adds = isPriced && !before.over && !before.row(deal.key);
    latest = {
      before,
      entered,
      after: adds ? new Scored(sheet.with({ deals: [...sheet.deals, asDeal(deal)] })) : before,
    };
  }
  return { before, after: latest.after ?? before };
}

/** @param {Entered} deal */
export function winners(deal) {
  const told = foretold(deal);
  if (told)
    return told.before.over || (told.after.over && isUnforeseeable(deal))
      ? []
      : told.after.outcome.winners.map(({ id }) => id);
}

/** @param {Entered} deal */
export function whoWins(deal) {
  const ids = winners(deal) ?? [];
  const names = listed(ids.map((id) => shortName(id)));
  if (ids.length > 1) return gettext("%(names)s share the win", { names });
  return names && ngettext("%(names)s wins", "%(names)s win", seatOf(ids[0]).members, { names });
}

/**
 * What it does to one total, such as "Anna 416 → 580, and wins".
 * @type {(deal: Entered, id: number, isWhole: boolean) => string}
 */
export function effect(deal, id, isWhole) {
  const told = foretold(deal);
  if (!told || isUnforeseeable(deal)) return "";
  const landing = told.after.row(deal.key)?.landings.get(id);
  const [from, total] = [told.before, told.after].map(({ outcome }) => outcome.totals.get(id) ?? 0);
  const to = landing === undefined ? total : table.target;
  const totals = from === to ? from : `${from}\u00a0→\u00a0${to}`;
  const values = { change: `${shortName(id)} ${totals}`, target: table.target, total: landing };
  const { members } = seatOf(id);
  if (landing !== undefined) {
    return ngettext("%(change)s, and goes back to %(total)s", "%(change)s, and go back to %(total)s", members, values);
  }
  if (isWhole && `${winners(deal)}` === `${id}`) {
    return ngettext("%(change)s, and wins", "%(change)s, and win", members, values);
  }
  if (!table.target || to < table.target) return values.change;
  return ngettext("%(change)s, and reaches %(target)s", "%(change)s, and reach %(target)s", members, values);
}

/**
 * The server is about to ask about this deal, so it does not count for a moment: it might seem to win the match.
 * @type {(deal: Entered, scored: Scored) => void}
 */
function doubtIfOvertaken(deal, { sheet }) {
  const last = sheet.deals[sheet.deals.length - 1];
  const isDouble = last && !isMine(last.key) && alike(last, asDeal(deal), sheet.rules);
  if (!reachable || !(isDouble || deal.after !== table.last || deal.rules !== table.rules)) return;
  doubted.add(deal.key);
  setTimeout(() => doubted.delete(deal.key) && emit("queue"), PATIENCE);
}

/**
 * What the scorer can put right on the pad. A clash with another phone is the server's to ask about.
 * @param {Entered} deal
 */
export function mistakeIn(deal) {
  const match = replayNow()?.match;
  if (!match) return;
  try {
    new AddDeal(asDeal(deal), { satOut: deal.satOut }).decide(match, match.scored);
  } catch (error) {
    if (!(error instanceof Refused)) throw error;
    if (!(error instanceof Conflict)) return { kind: "input", message: error.message, seat: error.seat };
  }
  doubtIfOvertaken(deal, match.scored);
}
