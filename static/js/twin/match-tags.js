// @ts-check
// The tags and filters of the match's templates: the twin of templatetags/words.py and win.py.
import { say } from "../rules/messages.js";
import { runsOf } from "./lists.js";
import { eveningOf } from "./presenters/tally.js";
import { winOf } from "./presenters/win.js";
import { filters, tags } from "./tags.js";
import { logLine, undoName } from "./text/events.js";
import { newsLine } from "./text/news.js";

/** @typedef {import("./match.js").Change} Change */

const RESULTS = ["ended", "new_winner", "knocked_out"];

/** @type {(change: Change | null) => string} */
const news = (change) => (change?.event ? newsLine(change.event.news ?? []) : (change?.news ?? ""));

/**
 * The news in runs, each with whether the win itself shows it already.
 * @param {Change | null} change
 */
function newsAtTheEnd(change) {
  if (!change?.event) return [[false, news(change)]];
  return runsOf(change.event.news ?? [], (each) => RESULTS.includes(each.kind)).map(([isResult, run]) => [
    isResult,
    newsLine(run),
  ]);
}

/** @type {(request: unknown, visit: import("./http.js").Visit) => boolean} */
const canFollow = (_, visit) => visit.isOwner || visit.match.canFollow;

Object.assign(tags, { win_of: winOf, evening_of: eveningOf, can_follow: canFollow });
Object.assign(filters, {
  logged: (/** @type {Change | null} */ change) => (change ? logLine(change.told) : ""),
  news,
  news_at_the_end: newsAtTheEnd,
  undo_label: (/** @type {Change} */ change) => say("undo", { what: undoName(change.told) }),
  undoes: (/** @type {Change} */ change) => Boolean(undoName(change.told)),
});
