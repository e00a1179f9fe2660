// @ts-check
// The addresses of one match, by the name of the route: a template writes `board.routes.undo`.
import { kit } from "../../rules/kit.js";
import { reverse } from "../routes.js";

/** @typedef {Record<string, string> & { ofDeal: (key: string) => string }} Routes */

/** @type {Map<string, Routes>} */
const remembered = new Map();

/** @param {string} uid */
export function routesOf(uid) {
  const routes = remembered.get(uid) ?? reversed(uid);
  remembered.set(uid, routes);
  return routes;
}

/** @type {(uid: string) => Routes} */
function reversed(uid) {
  const names = Object.keys(kit.routes).filter((name) => /^\/m\/<slug:uid>[^<]*$/.test(kit.routes[name]));
  const ofDeal = (/** @type {string} */ key) => reverse("correct_deal", uid, key);
  return Object.assign(Object.fromEntries(names.map((name) => [name, reverse(name, uid)])), { ofDeal });
}
