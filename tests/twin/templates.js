// @ts-check
import { resolve } from "../../static/js/twin/routes.js";
import { render } from "../../static/js/twin/templates.js";

/** @param {{ names: string[], context: object, paths: string[] }} job */
export default ({ names, context, paths }) => ({
  drawn: names.map((name) => `${render(name, context)}`),
  routes: paths.map(resolve),
});
