// @ts-check
// The routes that a phone answers itself. Each module's `views` are by the names of scoresheet/urls.py.
import * as board from "./views/board.js";
import * as log from "./views/log.js";

/** @type {Record<string, import("./http.js").View>} */
export const views = {
  ...board.views,
  ...log.views,
};
