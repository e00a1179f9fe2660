// @ts-check
// The routes that a phone answers itself. Each module's `views` are by the names of scoresheet/urls.py.
import * as actions from "./views/actions.js";
import * as adjustments from "./views/adjustments.js";
import * as board from "./views/board.js";
import * as deals from "./views/deals.js";
import * as home from "./views/home.js";
import * as houseRules from "./views/house-rules.js";
import * as log from "./views/log.js";
import * as newMatch from "./views/new-match.js";
import * as ourRules from "./views/our-rules.js";
import * as players from "./views/players.js";

/** @type {Record<string, import("./http.js").View>} */
export const views = {
  ...actions.views,
  ...adjustments.views,
  ...board.views,
  ...deals.views,
  ...players.views,
  ...houseRules.views,
  ...home.views,
  ...log.views,
  ...newMatch.views,
  ...ourRules.views,
};
