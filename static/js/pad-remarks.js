// @ts-check
// What the pad points out before Save. None of it stops a tap, and the server checks each deal whatever was said.
import { seatOf, table } from "./board.js";
import { emit } from "./dom.js";
import { ALL, handsEntered, holders, missing, opponents } from "./draft.js";
import { isMine } from "./outbox.js";
import { advice } from "./pad-view.js";
import { load, save } from "./store.js";
import { MERCY, sum, worth } from "./sums.js";
import { gettext } from "./text.js";

/**
 * @typedef {import("./pad-keys.js").Draft} Draft
 * @typedef {(draft: Draft, entries: Record<string, unknown>) => string | false} Remark
 */

const JUST_SAVED = 60_000;

/** @type {Remark} */
function anotherPhone(draft) {
  if (draft.kind !== "new") return false;
  const values = { number: table.deals, deal: table.lastWords };
  const overtaken = draft.number <= table.deals && draft.after !== table.last && table.last !== draft.key;
  if (overtaken) return gettext("Deal %(number)s came from another phone: %(deal)s.", values);
  const justBefore = draft.began - table.lastAt < JUST_SAVED && !isMine(table.last);
  return justBefore && gettext("Another phone has just saved deal %(number)s: %(deal)s.", values);
}

/** @type {Remark} */
function nextKeyReplaces(draft) {
  const entry = draft.hands[draft.tab];
  if (draft.mode === "total") return Array.isArray(entry) && gettext("A digit replaces the tapped cards.");
  return typeof entry === "number" && gettext("A card replaces the typed %(points)s.", { points: entry });
}

/** @type {Remark} */
function tabReplaces(draft, entries) {
  if (!handsEntered(draft)) return false;
  if (draft.tab === ALL) return gettext("All hands counts instead of the single hands.");
  if (!(ALL in draft.hands) || missing(draft).length) return false;
  const held = Object.values(entries).filter((entry) => entry !== MERCY);
  const values = { all: worth(draft.hands[ALL]), hands: sum(held.map(worth)) };
  return (
    values.all !== values.hands &&
    gettext("These hands come to %(hands)s, and replace the %(all)s of All hands.", values)
  );
}

/** @type {Remark} */
function unusuallyHigh(draft, entries) {
  const points = sum(Object.values(entries).filter((held) => typeof held === "number"));
  const mercies = opponents(draft).map((/** @type {number} */ id) => entries[id] !== MERCY && (draft.mercy[id] ?? 0));
  const high = points - sum(mercies) * table.mercy > table.unusual;
  return high && gettext("%(points)s is far above the usual 0 to 200. Save it if it is right.", { points });
}

/** @type {Remark} */
const matchIsOver = (draft) =>
  draft.kind === "stored" && table.over && gettext("The match is over. A change here can reopen it.");

/** @type {Remark} */
const partnersHand = (draft) =>
  seatOf(draft.out).members > 1 &&
  table.format !== "oneAndDone" &&
  gettext("Leave out the hand of the partner who did not go out.");

advice.remarks = (draft, { entries }) => {
  /** @type {(...remarks: Remark[]) => string[]} */
  const made = (...remarks) => remarks.flatMap((remark) => remark(draft, { ...entries }) || []);
  // An error says what is wrong with the entry, so only news of another phone adds to it.
  if (draft.error) return made(anotherPhone);
  const cautions = made(anotherPhone, unusuallyHigh, nextKeyReplaces, tabReplaces);
  // A small phone has room for two, and these reminders are true all evening.
  return cautions.length > 1 ? cautions : [...cautions, ...made(matchIsOver, partnersHand)];
};

// The phone remembers which deal it was shown with, so it stays for that deal, through a reload too, and no other.
advice.tip = (draft) => {
  const typingAll = draft.kind === "new" && draft.tab === ALL && draft.mode === "total" && !draft.asking;
  // With one hand left, the total is that hand, and can be rescored as it is.
  if (!typingAll || !table.lastWasTotal || holders(draft).length < 2) return "";
  // The pad is still open for a moment after its own deal has reached the sheet.
  if (!load("handsTip") && !draft.saving) save("handsTip", draft.key);
  if (load("handsTip") !== draft.key) return "";
  return gettext(
    "One total is fine! With each hand entered, Cardzo can also redo the scores if you switch to Lowest wins.",
  );
};

emit("redraw-pad");
