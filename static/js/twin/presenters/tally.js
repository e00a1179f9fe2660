// @ts-check
// Tonight's wins of the people at this table: from the household's copy, and from the matches on the phone.
import { at } from "../../rules/collections.js";
import { fold } from "../../rules/names.js";
import { Face } from "../faces.js";

/** @typedef {import("../match.js").Match} Match */
/**
 * As presenters/tally_copy.py gives them. A match that gives no win has no columns.
 * @typedef {{ name: string, won: boolean, face: [number, string, boolean], people: string[], beganWith: string[] }} Column
 * @typedef {object} Game
 * @property {string} uid
 * @property {number} version
 * @property {number | null} household
 * @property {number | string} chain The same for matches that rematches join.
 * @property {number} startedAt
 * @property {boolean} imported
 * @property {Column[]} columns
 * @typedef {{ since: number, games: Game[] }} Evenings
 */

// A match that starts after midnight still belongs to the evening before.
const DAY_STARTS = 5;

/**
 * When the evening of this moment began, where the phone is.
 * @param {Date | number} moment
 */
export function startOfEvening(moment) {
  const start = new Date(moment);
  if (start.getHours() < DAY_STARTS) start.setDate(start.getDate() - 1);
  return start.setHours(DAY_STARTS, 0, 0, 0);
}

/**
 * Everyone in this match, and whoever won before a rematch and has gone. A team has wins of its own.
 * @param {import("../http.js").Request} request
 * @param {import("../http.js").Visit} visit
 */
export function eveningOf({ phone }, { match }) {
  /** @type {Evenings} */
  const { since, games: copied } = phone.household?.evenings ?? { since: 0, games: [] };
  const start = startOfEvening(match.startedAt);
  const isTonight = start === startOfEvening(phone.now());
  // Of an older evening the phone knows only some matches, and no tally is better than a wrong one.
  if (start < since) return { tally: [], isTonight };
  const [here, ...others] = gamesKnown(match, phone.matches(), copied);
  const atThisTable = new Set(here.columns.flatMap((column) => column.people.map(fold)));
  const sharesPeople = (/** @type {Game} */ game) =>
    game.columns.some((column) => column.people.some((name) => atThisTable.has(fold(name))));
  const ours = others
    .filter((game) => game.household === here.household)
    .filter((game) => game.chain === here.chain || (!game.imported && sharesPeople(game)))
    .sort((one, other) => other.startedAt - one.startedAt);
  return { tally: tallyOf([here, ...ours]), isTonight };
}

/**
 * Each match of the evening once, this one first. The phone's own copy counts unless the household's is newer.
 * @type {(match: Match, held: Match[], copied: Game[]) => Game[]}
 */
function gamesKnown(match, held, copied) {
  const start = startOfEvening(match.startedAt);
  const games = new Map(copied.map((game) => [game.uid, game]));
  /** @type {(uid: string) => Game["chain"]} */
  const chainOf = (uid) => {
    const earlier = held.find((each) => each.uid === uid)?.rematchOf;
    return games.get(uid)?.chain ?? (earlier ? chainOf(earlier) : uid);
  };
  for (const each of held) {
    if (each.uid === match.uid || each.version < (games.get(each.uid)?.version ?? 0)) continue;
    // Asking for its state replays it, so the date comes first.
    const counts = startOfEvening(each.startedAt) === start && !each.binnedAt && each.state === "finished";
    games.set(each.uid, gameOf(each, chainOf(each.uid), counts ? seatedIn(each) : []));
  }
  const here = gameOf(match, chainOf(match.uid), seatedIn(match));
  const others = [...games.values()].filter((game) => game.uid !== match.uid);
  return [here, ...others.filter((game) => startOfEvening(game.startedAt) === start)];
}

/** @type {(match: Match, chain: Game["chain"], columns: Column[]) => Game} */
function gameOf({ uid, version, householdId, startedAt, imported }, chain, columns) {
  return { uid, version, household: householdId, chain, startedAt: startedAt.getTime(), imported, columns };
}

/** @type {(match: Match) => Column[]} */
function seatedIn({ scored, faces, members, changes }) {
  return scored.outcome.standings.map(({ seat }) => {
    const { colour, mark, isPair } = at(faces, seat.id);
    const reseatings = changes.map((change) => change.undoable && change.before.players?.[seat.id]?.members);
    return {
      name: seat.name,
      won: scored.winnerIds.has(seat.id),
      face: [colour, mark, isPair],
      people: members.get(seat.id) ?? [],
      beganWith: reseatings.find(Boolean) || [],
    };
  });
}

/**
 * Most wins first, and empty until someone has won.
 * @param {Game[]} games This match first.
 */
function tallyOf(games) {
  const [[here], nowIs] = [games, followingRenames(games)];
  const peopleOf = (/** @type {Column} */ column) => column.people.map(fold).map((name) => nowIs.get(name) ?? name);
  const teamOf = (/** @type {Column} */ column) => JSON.stringify([...new Set(peopleOf(column))].sort());
  const winners = games.flatMap((game) => game.columns.filter((column) => column.won).map(teamOf));
  const listed = new Set();
  const tally = [];
  for (const game of games) {
    for (const column of game.columns) {
      const belongs = game === here || (column.won && game.chain === here.chain);
      if (!belongs || peopleOf(column).every((name) => listed.has(name))) continue;
      for (const name of peopleOf(column)) listed.add(name);
      const count = winners.filter((team) => team === teamOf(column)).length;
      tally.push({ name: column.name, face: new Face(...column.face), count });
    }
  }
  return tally.some((each) => each.count) ? tally.sort((one, other) => other.count - one.count) : [];
}

/**
 * Typing "Benny" over Ben's seat makes a new person, who keeps his wins unless Ben plays again.
 * @param {Game[]} games
 */
function followingRenames(games) {
  /** @type {Map<string, string>} */
  const nowIs = new Map();
  const seatedSince = new Set();
  for (const { columns } of [...games].sort((one, other) => other.startedAt - one.startedAt)) {
    for (const name of columns.flatMap((column) => column.people)) seatedSince.add(fold(name));
    for (const column of columns) {
      const [began, people] = [column.beganWith.map(fold), column.people.map(fold)];
      const gone = began.filter((name) => !seatedSince.has(name));
      const come = people.filter((name) => !began.includes(name));
      if (gone.length === 1 && come.length === 1) nowIs.set(gone[0], nowIs.get(come[0]) ?? come[0]);
    }
  }
  return nowIs;
}
