// Adding up prices that the server gave.
import { seatOf, table } from "./board.js";
import { wordsOf } from "./deal-words.js";

export const OWN_HAND = "ownHandCounts";
export const MERCY = "mercy";

export const cardOf = (key) => table.cards.find((card) => card.key === key) ?? { key, name: key, face: "?", price: 0 };
export const sum = (numbers) => numbers.reduce((total, number) => total + number, 0);

export function worth(entry) {
  if (Array.isArray(entry)) return sum(entry.map((key) => cardOf(key).price));
  return (entry === MERCY ? table.mercy : entry) ?? 0;
}

// The deal's row as the sheet will have it, as [seat id, points] in seat order.
export function rowOf({ method, out, dealtIn, entries }) {
  if (table.format === "oneAndDone") return [];
  const { [out]: pool, ...hands } = entries;
  const [holder, ...others] = dealtIn.filter((id) => id !== out && !(id in hands));
  const rescored = table.rescoring && out && (pool === undefined || !others.length);
  if ((rescored ? table.method : method) !== OWN_HAND) return [[out, sum(Object.values(entries).map(worth))]];
  if (pool !== undefined) hands[holder] = pool;
  return table.seats.filter(({ id }) => id in hands).map(({ id }) => [id, worth(hands[id])]);
}

// One total for several hands cannot be shared out, so it scores 0 where each player scores their own hand.
export const needsEachHand = () => table.rescoring && table.method === OWN_HAND && table.format !== "oneAndDone";
export const scoresNothing = ({ out, dealtIn, entries }) => needsEachHand() && out in entries && dealtIn.filter((id) => !(id in entries)).length > 1;

// A right-to-left name must not turn round the words and points beside it.
export const isolated = (name) => (/[\u0590-\u08ff\ufb1d-\ufdff\ufe70-\ufefc]/.test(name) ? `\u2068${name}\u2069` : name);

// A long name must not push the points off the button.
export function shortName(id, most = 18) {
  const { name, short } = seatOf(id);
  const letters = [...([...name].length > most ? (short ?? name) : name)];
  const shown = letters.length > most ? `${letters.slice(0, most - 1).join("")}…` : letters.join("");
  return isolated(shown);
}

export function statedOf(deal) {
  const row = rowOf(deal);
  const scores = row.map(([id, points]) => [shortName(id, row.length > 1 ? 7 : 18), points]);
  return { out: shortName(deal.out), members: seatOf(deal.out).members, scores };
}

export const inWords = (deal) => wordsOf({ stated: statedOf(deal) });
