// @ts-check
import { offers } from "../../static/js/twin/faces.js";
import { inNameOrder } from "../../static/js/twin/household.js";
import { letters } from "../../static/js/twin/initials.js";
import { sha256 } from "../../static/js/twin/services/sha256.js";

/** @param {{ names: string[], texts: string[], newcomers: number }} asked */
export default function readAll({ names, texts, newcomers }) {
  const coming = offers([]);
  return {
    letters: names.map((name) => [letters(name, 1), letters(name, 2)]),
    order: inNameOrder(names.map((name) => ({ name }))).map(({ name }) => name),
    offers: Array.from({ length: newcomers }, () => coming.next().value),
    digests: texts.map(sha256),
  };
}
