// @ts-check
// Who sits behind a column, and the face that it wears. A phone knows people only by their names.
import { same } from "../../rules/collections.js";
import { fold, teamName } from "../../rules/names.js";
import { atOneTable, Face, offers } from "../faces.js";

/** @typedef {import("../match.js").Match} Match */
/** @typedef {import("../copies.js").Player} Player */

/**
 * Puts these people behind the column. Whoever is new to the household is added to it.
 * @param {Match} match
 * @param {Player} player
 * @param {string[]} members
 * @returns {Partial<Player>} The fields that undo it.
 */
export function reseat(match, player, members) {
  const { name: column, members: former } = player;
  const colours = [...match.faces.values()].map((face) => face.colour);
  match.household?.addNewcomers(members, match.uid, colours);
  match.household?.reseat(match.uid, members, former);
  if (!same(members.map(fold), former.map(fold))) player.face = null;
  Object.assign(player, { members, name: teamName(members) });
  // A team from a file may have a name of its own.
  return fold(column) === fold(teamName(former)) ? { members: former } : { members: former, name: column };
}

/**
 * A guest's phone does not know people's own faces. There each seat keeps its face, and a new one gets any that is free.
 * @param {Match} match
 */
export function giveFaces(match) {
  const { seated } = match;
  const spare = offers([...match.faces.values()].map(({ colour, mark }) => [colour, mark]));

  /** @param {Player} player */
  function ownFaces({ name, members, face }) {
    const people = members.flatMap((member) => match.household?.present(member) ?? []);
    people.sort((one, other) => name.indexOf(one.name) - name.indexOf(other.name));
    if (people.length === members.length) return people.map((person) => person.face);
    if (face) return [new Face(...face)];
    return members.map(() => spare.next().value).map(({ colours, emoji }) => new Face(colours[0], emoji));
  }

  const faces = atOneTable(seated.map((player) => [player.name, ownFaces(player)]));
  match.players = match.players.map((player) => {
    if (player.voided) return player;
    const { colour, mark, isPair } = faces[seated.indexOf(player)];
    return { ...player, face: [colour, mark, player.face?.[1] === mark ? player.face[2] : isPair] };
  });
}

/** @type {(match: Match, patch: import("./patches.js").Patch) => boolean} */
export function wouldSeatTwice(match, { players = {} }) {
  if (!Object.values(players).some((fields) => fields.members?.length)) return false;
  const names = match.seated.flatMap(({ id, members }) => players[id]?.members ?? members);
  const people = names.map((name) => match.household?.present(name) ?? fold(name));
  return new Set(people).size < people.length;
}
