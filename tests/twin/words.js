// @ts-check
import { logLine, undoName } from "../../static/js/twin/text/events.js";
import { newsLine } from "../../static/js/twin/text/news.js";
import { verdict } from "../../static/js/twin/text/results.js";

/** @typedef {import("../../static/js/twin/events.js").Event} Event */

/** @param {{ events: Event[], news: Event[][], summaries: Parameters<typeof verdict>[0][] }} job */
export default ({ events, news, summaries }) => [
  ...events.map(logLine),
  ...events.map(undoName),
  ...news.map(newsLine),
  ...summaries.map(verdict),
];
