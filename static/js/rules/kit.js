// @ts-check
// What the server has declared for the phone, in the reader's language: see scoresheet/kit.

/**
 * A list has the language's plural forms. An untranslated plural has English's two.
 * @typedef {string | string[] | { one: string, many: string }} Wording
 *
 * @typedef {object} Kit
 * @property {string} language
 * @property {any} declaration editions, settings and limits
 * @property {Record<string, Wording>} sentences by code
 * @property {string} thousands what stands between them
 * @property {Record<string, any[]>} templates
 * @property {Record<"face" | "icon" | "time" | "writeTokens", string>} snippets the markup of those tags
 * @property {Record<string, string>} icons
 * @property {{ colours: number[], emoji: string[] }} faces
 * @property {Record<string, string>} routes as Django's `path` has them, by name
 */

export const kit = /** @type {Kit} */ ({});

/** @param {Kit} data */
export const useKit = (data) => Object.assign(kit, data);
