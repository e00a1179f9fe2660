// @ts-check
// What the "How we play" page needs to know of a table's settings. The sentences are in its templates.
import { record } from "../../rules/collections.js";
import { kit } from "../../rules/kit.js";
import { range } from "../lists.js";
import { ownInBrief } from "../text/own-rules.js";

/** @typedef {import("../../rules/sheet.js").Sheet} Sheet */

const BLANK_DEALS = 20;
const FEWEST_COLUMNS = 6; // spare ones are for latecomers
const MOST_COLUMNS = 10; // that leave room to write on one page

/** @param {Sheet} sheet */
export function ourRules(sheet) {
  const { rules } = sheet;
  const { edition, settings, ownCards, tableRules } = rules;
  const [house, numbers] = [departures(rules), settings.numberCards];
  const plain = edition.cards.filter(({ price }) => !price).map(({ key }) => rules.prices[key]);
  // The play of such a box is not known, even of a card that shares its name with one of Classic's.
  const byLeaflet = Boolean(edition.doubt);
  const family = [`our_rules/families/${edition.family}.html`].find((page) => page in kit.templates);
  const priced = [null, ...edition.sides].flatMap((side) => edition.cards.filter((card) => card.side === side));
  return {
    edition,
    howToPlay: byLeaflet ? "our_rules/_leaflet.html" : (family ?? "our_rules/families/classic.html"),
    changesToPlay: Object.keys(house).flatMap((key) => (settings[key].section === "play" ? house[key] : [])),
    table: record(Object.keys(settings).map((key) => [key, rules.get(key)])),
    house,
    differences: Object.keys(house).length + ownCards.length + tableRules.length,
    ownInBrief: ownInBrief(rules),
    ownCards,
    ownCopies: ownCards.reduce((sum, card) => sum + card.copies, 0) * Number(rules.get("decks")),
    ownWords: tableRules,
    backTo: rules.backTo,
    lowestWins: rules.lowestWins,
    mixedMethods: sheet.deals.some((deal) => deal.method !== rules.method),
    cards: rules.cards,
    numberCards: {
      label: numbers.label,
      worth: numbers.show(rules.get("numberCards")),
      points: plain.length ? [...new Set([Math.min(...plain), Math.max(...plain)])] : [],
    },
    prices: priced.flatMap(({ key, name, effect, side, price }) =>
      price
        ? { name, effect: byLeaflet ? "" : effect, points: rules.prices[key], side, departure: house[price] ?? null }
        : [],
    ),
    deckWorth: rules.deckWorth,
    sideWorths: record(edition.sides.map((side) => [side, rules.sideWorth(side)])),
    worthIsABound: edition.uncounted.some(([, keys]) => keys.length > 1),
    blankPages: blankPages(sheet),
    blankDeals: range(1, Math.max(rules.dealLimit, BLANK_DEALS) + 1),
  };
}

/**
 * By setting. One that has no say in this format departs from nothing.
 * @param {Sheet["rules"]} rules
 */
function departures(rules) {
  const idle = new Set(["edition", "rescoreHands", ...rules.idle]);
  const changed = Object.values(rules.settings).filter(
    (each) => !idle.has(each.key) && rules.get(each.key) !== each.default,
  );
  return record(
    changed.map((each) => [
      each.key,
      { label: each.label, ours: each.show(rules.get(each.key)), default: each.show(each.default) },
    ]),
  );
}

/**
 * The column headings of each page of the blank score sheet.
 * @param {Sheet} sheet
 */
function blankPages({ seats }) {
  const names = range(0, Math.max(seats.length, FEWEST_COLUMNS)).map((place) => seats[place]?.name ?? "");
  const each = Math.ceil(names.length / Math.ceil(names.length / MOST_COLUMNS));
  return range(0, names.length, each).map((first) => names.slice(first, first + each));
}
