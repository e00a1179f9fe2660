// @ts-check
// The log of a match's changes, as far back as the phone's copy goes.
import { matchView, Role } from "../http.js";
import { page } from "../pages.js";

const PER_PAGE = 100;

/**
 * As Django's paginator reads it: what is no number is the first page, and one out of range the last.
 * @type {(text: string | null, pages: number) => number}
 */
function pageNumber(text, pages) {
  if (!/^\s*[-+]?\d+\s*$/.test(text ?? "")) return 1;
  return Number(text) >= 1 && Number(text) <= pages ? Number(text) : pages;
}

const log = matchView(Role.WATCHER, ["GET"], (request, { match }) => {
  const pages = Math.max(1, Math.ceil((match.changes.length + match.olderChanges) / PER_PAGE));
  const number = pageNumber(request.query.get("page"), pages);
  if (match.olderChanges && match.changes.length < number * PER_PAGE) return null;
  const changes = [...match.changes].reverse().slice((number - 1) * PER_PAGE, number * PER_PAGE);
  const paging = {
    hasNext: number < pages,
    hasPrevious: number > 1,
    hasOtherPages: pages > 1,
    nextPageNumber: number + 1,
    previousPageNumber: number - 1,
  };
  return page(request, "match/log.html", { match, page: Object.assign(changes, paging) });
});

export const views = { log };
