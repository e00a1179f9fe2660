// @ts-check
// What a change did to the standings. The declaration has each plain kind's sentence.

import { words } from "../../rules/declared.js";
import { joined, say } from "../../rules/messages.js";
import { whyUncounted } from "./adjustments.js";
import { isolated, subject } from "./names.js";
import { namesWin } from "./results.js";

/** @typedef {import("../events.js").Event} Event */

// A notice has few lines, so long names come after what happened.
const MOST_LETTERS_FIRST = 16;
/** @type {Record<string, string>} */
const NAMES_LAST = {
  total_moved: "news_total_moved_names_last",
  landed: "news_landed_names_last",
  landed_earlier: "news_landed_earlier_names_last",
  not_landed: "news_not_landed_names_last",
};

/** @param {Event[]} news */
export const newsLine = (news) => joined(news.map(sentence));

/** @param {Event} item */
function sentence(item) {
  const { kind } = item;
  const { aboutPlayers, aboutWinners, others } = words().news;
  const names = item.names ?? [item.name];
  if (kind in NAMES_LAST && [...names.join("")].length > MOST_LETTERS_FIRST) {
    return say(NAMES_LAST[kind], { ...item, ...subject(names) });
  }
  if (kind in aboutPlayers) return say(aboutPlayers[kind], { ...item, ...subject(item.names) });
  if (kind === "total_moved") return say("news_total_moved", { ...item, name: isolated(item.name) });
  if (kind === "not_counted") return whyUncounted(item.why, item.name);
  if (kind in aboutWinners) return say(aboutWinners[kind], { result: namesWin(item.names) });
  return say(others[kind], item);
}
