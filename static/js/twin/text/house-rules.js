// @ts-check
// The rules screen and the switch of method, in words.
import { say } from "../../rules/messages.js";
import { Method } from "../../rules/settings.js";

/** @type {Record<string, string>} The boxes that get a tile, each with the code of a name that fits on one. */
export const TILE_NAMES = { classic: "tile_classic", flip: "tile_flip", noMercyBoxed: "tile_no_mercy" };

/** @param {string} method */
export const switchTo = (method) => say(method === Method.OWN_HAND ? "switch_to_lowest" : "switch_to_highest");

/** @param {string} method */
export const wouldScore = (method) => say(method === Method.OWN_HAND ? "would_score_own" : "would_collect");

/**
 * Such as "Wild value: 100".
 * @type {(setting: import("../../rules/settings.js").Setting, value: any) => string}
 */
export const setTo = (setting, value) => say("rules_set_to", { rule: setting.label, value: setting.show(value) });
